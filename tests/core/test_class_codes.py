"""Pupils' codes, and the note that a link carries for a class."""

import json
import random
import string
import textwrap
from pathlib import Path
from urllib.parse import quote

import pytest

from game import GAMES
from game.core import class_codes, codec, limits, link_search, links, tokens
from game.core.class_codes import ClassNote, code_for, note_of, number_of, token_of, with_note
from game.core.errors import BadData, NewerData
from tests.samples import mid_game

GOLDEN = json.loads((Path(__file__).parents[1] / "golden/class-notes-1.json").read_text("utf-8"))
CLASS = "5e1f07ab"
NOTE = ClassNote(CLASS, (code_for(CLASS, 3), ""), "0badcafe", "なぜ？", '=1+1\n<b>"Because"</b> 🙂')
SITE = "https://school.example/three-fronts/"


def test_every_code_of_a_class_is_different_and_gives_back_its_number():
    assert [number_of(CLASS, code_for(CLASS, n)) for n in range(limits.CODES)] == [*range(limits.CODES)]
    with pytest.raises(BadData, match="5000 codes"):
        code_for(CLASS, limits.CODES)


def test_one_wrong_missing_or_swapped_character_is_always_refused():
    chance = random.Random(1)
    for _ in range(40):
        class_id = f"{chance.getrandbits(32):08x}"
        code = code_for(class_id, chance.randrange(40)).replace("-", "")
        typed = {code[:at] + one + code[at + 1 :] for at in range(6) for one in string.printable}
        typed |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(5)}
        wrong = [one for one in typed if class_codes.tidy(one) != class_codes.tidy(code)]
        assert len(wrong) > 400
        assert {number_of(class_id, one) for one in wrong} == {None}


def test_another_class_s_code_is_all_but_always_refused():
    """One in 23 to the power of 6, for each of 5,000 numbers, is about one in 30,000."""
    chance = random.Random(2)
    classes = [f"{chance.getrandbits(32):08x}" for _ in range(400)]
    tried = [number_of(CLASS, code_for(other, number)) for other in classes for number in range(35)]
    assert len(tried) - tried.count(None) <= 3


@pytest.mark.parametrize(
    "typed", ["01258v", " 012 – 58V ", "OlZ-SBU", "o-I-z-s-b-u", "０１２ー５８Ｖ", "О١2.5Вv", "D12\u200b58V"]
)
def test_case_spaces_dashes_and_look_alikes_are_forgiven(typed):
    assert class_codes.tidy(typed) == "012-58V"


@pytest.mark.parametrize("game", GAMES)
def test_a_game_reads_the_same_with_a_note_and_the_plain_link_comes_back(game):
    record = mid_game(game).record("Ana\nBen", "Week 1")
    plain = links.fragment(record)
    noted = with_note(plain, NOTE)
    assert (links.decode(token_of(noted)), note_of(token_of(noted))) == (record, NOTE)
    assert note_of(token_of(plain)) == ClassNote()
    assert with_note(noted, ClassNote()) == with_note(plain, ClassNote()) == plain
    assert with_note(noted, ClassNote("other")) == with_note(plain, ClassNote("other"))


@pytest.mark.parametrize(
    "mangle",
    [
        lambda link: "\r\n> ".join(textwrap.wrap(link, 60, break_on_hyphens=False)),
        lambda link: "=\r\n".join(textwrap.wrap(link, 70, break_on_hyphens=False)),
        lambda link: "https://filter.example/?url=" + quote(link, safe="") + "&data=1",
        lambda link: link.replace("-", "-2D").replace("_", "-5F").replace("#", "-23").replace("/", "_"),
        lambda link: f"({link}).Thanks",
    ],
)
def test_the_note_survives_mail_programs_and_filters(mangle):
    for sample in GOLDEN["links"]:
        assert link_search.first(mangle(SITE + sample["link"])).route.token == token_of(sample["link"])


def test_a_changed_note_is_damaged_and_a_newer_link_inside_one_is_newer(monkeypatch):
    token = token_of(GOLDEN["links"][0]["link"])
    with pytest.raises(BadData, match="damaged"):
        note_of(token[:10] + ("A" if token[10] != "A" else "B") + token[11:])
    monkeypatch.setattr(tokens, "VERSION", tokens.VERSION - 1)
    with pytest.raises(NewerData):
        note_of(token)


def test_the_longest_question_and_answer_leave_room_in_a_link_and_longer_ones_are_refused():
    assignment, result = (with_note(sample["link"], ClassNote()) for sample in GOLDEN["links"][:2])
    question, answer = "問" * limits.QUESTION_CHARACTERS, "答" * limits.ANSWER_CHARACTERS
    assert len(SITE + with_note(assignment, ClassNote(CLASS, question=question))) <= 500
    longest = ClassNote(CLASS, NOTE.codes, NOTE.sign_in, question, answer)
    assert len(SITE + with_note(result, longest)) <= limits.LINK_CHARACTERS
    with pytest.raises(BadData, match="question can have at most 120"):
        with_note(assignment, ClassNote(question=question + "?"))
    with pytest.raises(BadData, match="answer can have at most 300"):
        with_note(result, ClassNote(answer=answer + "."))


def test_released_codes_and_notes_read_the_same():
    for class_id, number, code in GOLDEN["codes"]:
        assert (code_for(class_id, number), number_of(class_id, code)) == (code, number)
    for sample in GOLDEN["links"]:
        assert note_of(token_of(sample["link"])) == codec.read(ClassNote, sample["note"])
        assert with_note(sample["link"], ClassNote()) == sample["plain"]
