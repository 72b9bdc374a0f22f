from collections import Counter
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core import codec, digits
from game.core.dice import Dice
from game.core.errors import BadData
from game.core.pacer import Pacer


def test_dice_depend_on_seed_purpose_and_tick_alone():
    def rolls(*key):
        dice = Dice(*key)
        return tuple(dice.below(1000) for _ in range(5))

    assert rolls(1, "war", 2) == rolls(1, "war", 2)
    assert len({rolls(1, "war", 2), rolls(2, "war", 2), rolls(1, "trade", 2), rolls(1, "war", 3)}) == 4


def test_dice_are_even_across_ticks():
    faces = Counter(Dice(7, "die", tick).between(1, 6) for tick in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())


def test_a_shuffle_keeps_every_item():
    shuffled = Dice(1, "deal").shuffled(range(20))
    assert sorted(shuffled) == list(range(20)) != shuffled


@given(st.integers(0, 5 * 2 * 64 - 1))
def test_digits_round_trip(number):
    assert digits.join(digits.split(number, (5, 2, 64)), (5, 2, 64)) == number


def test_a_number_too_large_for_its_digits_is_refused():
    with pytest.raises(BadData):
        digits.split(10, (5, 2))


@pytest.mark.parametrize("hertz", [30, 60, 90, 144])
def test_any_refresh_rate_gives_the_same_ticks(hertz):
    pacer = Pacer(50)
    assert sum(pacer.ticks(1000 / hertz) for _ in range(10 * hertz)) + pacer.ticks(1) == 200


def test_a_long_gap_does_not_make_the_game_leap():
    assert Pacer(50).ticks(60_000) == 5


class Colour(IntEnum):
    BLUE = 1


@dataclass
class Piece:
    colour: Colour
    at: tuple[int, int]
    mood: Literal["calm", "angry"] = "calm"
    path: list[int] | None = None
    _cache: dict = field(default_factory=dict)


def test_the_codec_round_trips_and_leaves_caches_out():
    text = codec.dumps(Piece(Colour.BLUE, (1, 2), "angry", [3], {"a": 1}))
    assert text == '{"colour":1,"at":[1,2],"mood":"angry","path":[3]}'
    assert codec.read(Piece, codec.parse(text)) == Piece(Colour.BLUE, (1, 2), "angry", [3])


@pytest.mark.parametrize(
    "change",
    [{"colour": 2}, {"colour": True}, {"at": [1]}, {"at": [1, 2.0]}, {"mood": []}, {"path": ["1"]}, {"x": 1}],
)
def test_the_codec_refuses_the_wrong_shape(change):
    assert codec.read(Piece, {"colour": 1, "at": [1, 2]}).mood == "calm"
    with pytest.raises(BadData):
        codec.read(Piece, {"colour": 1, "at": [1, 2]} | change)


def test_deep_nesting_is_refused_before_parsing_and_brackets_in_strings_do_not_count():
    with pytest.raises(BadData, match="nested"):
        codec.parse("[" * 100_000)
    assert codec.parse('["\\"' + "[" * 100 + '"]') == ['"' + "[" * 100]
