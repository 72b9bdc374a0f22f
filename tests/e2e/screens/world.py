"""The screens of World."""

from game.core.session import Session
from game.world.rules.state import Setup
from game.world.simulation import RULES as WORLD
from game.world.term.rules import envoys
from tests.e2e.screens.steps import Screen, click, escape, fill, press, resume, see, watch
from tests.samples import sessions


def _with_an_envoy(tab):
    session = Session(WORLD, sessions("world")[1].setup)
    while not envoys.waiting(session.state):
        session.step()
    tab.resume(session)


SCREENS = [
    Screen("world new", lambda tab: tab.resume(Session(WORLD, Setup(2030)))),
    Screen("world nation", resume("world", 0), press("country", 5)),
    Screen("world border", press("border")),
    Screen("world history", escape, press("history")),
    Screen("world help", escape, press("help")),
    Screen("world seed", escape, press("seed")),
    Screen("world mandate", escape, press("mandate")),
    Screen("world moments", escape, press("whatif")),
    Screen(
        "world what if",
        press("whatif-today"),
        click(".q-header .w-segments button"),
        see(".q-findings li[data-verdict]"),
    ),
    Screen("world term", _with_an_envoy),
    Screen("world envoy", press("envoy")),
    Screen("world ending", resume("world", 1)),
    Screen("world after its ending", escape),
    Screen("world scenario ending", resume("world", 2)),
    Screen("world replay", watch("world", 0)),
    Screen("world replay rewound", fill("#timeline input", "3"), press("country", 2)),
    Screen("world scenarios", "#/world/scenarios"),
    Screen("world scenario", press("scenario")),
]
