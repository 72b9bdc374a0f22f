import pytest

from game.world.rules.atlas import LEADERS, NAMES, NEIGHBOURS, PAIRS
from game.world.rules.state import NEUTRAL, Setup
from game.world.simulation import RULES
from game.world.view.words.headlines import headline
from game.world.view.words.names import date
from tests.world.worlds import figures


def test_the_nations_and_their_leaders():
    assert ", ".join(map(" ".join, zip(NAMES, LEADERS, strict=True))) == (
        "Asteria Mira Sol, Borealis Anton Vale, Cyrenia Nadia Korr, Damar Rafi Deren, "
        "Eldoria Elena Voss, Faron Tomas Grey, Gallia Sana Rook, Helion Ivo Maren, "
        "Ilyria Lea Quill, Jandor Marek Sorn, Kestrel Ari Pell, Lunara Niko Vale, "
        "Meridia Samira Dune, Norvane Oren Pike, Orinth Cleo Hart, Pacifica Jules Arden"
    )


def test_only_nations_that_share_an_edge_are_neighbours():
    assert len(PAIRS) == 24
    assert [list(NEIGHBOURS[at]) for at in (0, 3, 4, 5, 15)] == [
        [1, 4],
        [2, 7],
        [0, 5, 8],
        [1, 4, 6, 9],
        [11, 14],
    ]


def test_starting_figures_fill_their_ranges():
    worlds = [RULES.start(Setup(seed)) for seed in range(80)]
    ranges = {
        "army": (35, 100),
        "economy": (30, 100),
        "stability": (40, 95),
        "gold": (80, 200),
        "materials": (60, 160),
    }
    for name, ends in ranges.items():
        values = [figures(world, at, name)[0] for world in worlds for at in range(16)]
        assert (min(values), max(values)) == ends
    borders = [border for world in worlds for border in world.borders]
    assert {border.opinion for border in borders} == set(range(-15, 16))
    assert {border.relation for border in borders} == {NEUTRAL}
    assert {nation.territory for world in worlds for nation in world.nations} == {1}


def test_the_seed_decides_the_world():
    assert RULES.start(Setup(4)) == RULES.start(Setup(4))
    assert RULES.start(Setup(4)).nations != RULES.start(Setup(5)).nations


def test_the_opening_news():
    assert [headline(news) for news in reversed(RULES.start(Setup(1)).chronicle)] == [
        "The world order begins. Choose a nation and shape the balance.",
        "Neutral borders are tense; alliances can turn a war.",
    ]


@pytest.mark.parametrize(
    ("day", "name"),
    [(1, "Day 1 • 2030"), (365, "Day 365 • 2030"), (366, "Day 1 • 2031"), (1096, "Day 1 • 2033")],
)
def test_the_calendar_rolls_over(day, name):
    assert date(day) == name
