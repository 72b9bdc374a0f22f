"""The screens of World."""

from game.core.session import Session
from game.world.rules.state import Setup
from game.world.simulation import RULES as WORLD
from game.world.summit.measure import bots
from game.world.term.rules import envoys
from tests.e2e.screens.steps import NAME, Screen, click, escape, fill, press, resume, see, watch
from tests.samples import sessions


def _with_an_envoy(tab):
    session = Session(WORLD, sessions("world")[1].setup)
    while not envoys.waiting(session.state):
        session.step()
    tab.resume(session)


def _summit(until_round):
    def step(tab):
        session = bots.play(3, bots.mixed_teams(3, 4), 3, until_round, [f"{NAME} {n}" for n in "1234"])
        for order in bots.round_orders(session.state, bots.mixed_teams(3, 4)):
            session.act(order)
        tab.resume(session)

    return step


def _dialog(name, *steps, changed="dialog h2", next_press="dialog .w-close"):
    return Screen(name, *steps, changed=changed, next_press=next_press)


_NAME, _ORDER, _LAST_CHOICE = ".w-identity h3", ".w-orders [aria-disabled=false]", ".w-choices > :last-child"

SCREENS = [
    Screen(
        "world new",
        lambda tab: tab.resume(Session(WORLD, Setup(2030))),
        changed=".w-map",
        next_press="[data-do=whatif]",
    ),
    Screen("world country", press("country", 5), changed=".w-stats", next_press="[data-do=choose]"),
    Screen("world chosen", press("choose"), changed=".w-command h4", next_press=_ORDER),
    Screen("world neighbor", press("country", 6), changed=_NAME, next_press=_ORDER),
    Screen(
        "world order",
        click(".w-toward .w-orders :nth-child(4)"),
        changed=".w-toward .w-relation",
        next_press=_ORDER,
    ),
    Screen("world nation", resume("world", 0), press("home"), changed=_NAME, next_press=_ORDER),
    _dialog("world border", press("border")),
    _dialog("world why", escape, press("why")),
    _dialog("world history", escape, press("history"), next_press="[data-do=stat]"),
    _dialog("world help", escape, press("help"), next_press="summary"),
    _dialog("world seed", escape, press("seed"), changed="dialog input", next_press=_LAST_CHOICE),
    _dialog("world mandate", escape, press("mandate"), changed=".w-levels", next_press=_LAST_CHOICE),
    _dialog("world moments", escape, press("whatif"), next_press="[data-do=whatif-today]"),
    Screen(
        "world what if",
        press("whatif-today"),
        click(".q-header .w-segments button"),
        see(".q-findings li[data-verdict]"),
        changed=".q-answer",
        next_press="[data-do=horizon]",
    ),
    Screen("world term", _with_an_envoy, changed=".w-term-title", next_press=".w-envoy"),
    _dialog("world envoy", press("envoy"), next_press=_LAST_CHOICE),
    _dialog(
        "world envoy figures", click(".w-sheet summary"), changed=".w-sections h3", next_press=_LAST_CHOICE
    ),
    _dialog("world goals", escape, press("mandate"), next_press=_LAST_CHOICE),
    _dialog("world ending", resume("world", 1), next_press=_LAST_CHOICE),
    Screen("world after its ending", escape, changed=".w-term-title", next_press="[data-do=new]"),
    _dialog("world scenario ending", resume("world", 2), changed=".w-stars", next_press=_LAST_CHOICE),
    Screen("world replay", watch("world", 0), changed=".w-date", next_press="#timeline input"),
    Screen(
        "world replay rewound",
        fill("#timeline input", "3"),
        press("country", 2),
        changed=_NAME,
        next_press="#timeline input",
    ),
    Screen("world scenarios", "#/world/scenarios", changed=".s-total", next_press="[data-do=scenario]"),
    _dialog("world scenario", press("scenario"), next_press=_LAST_CHOICE),
    Screen("world first steps", press("begin"), changed=".w-guide", next_press=".w-term [data-do=order]"),
    Screen("world next event", press("run"), changed=".w-term-title", next_press=".w-envoy"),
    Screen("world summit", "#/world/summit", changed=".m-numbers", next_press=".m-begin button"),
    Screen("world summit begun", click(".m-begin button"), changed=".m-round", next_press="[data-do=next]"),
    _dialog("world summit cover", press("next"), next_press="[data-do=uncover]"),
    _dialog("world summit brief", press("uncover"), changed=".m-secret", next_press="[data-do=give]"),
    _dialog("world summit order", press("give"), changed=".m-chosen", next_press="[data-do=done]"),
    _dialog("world summit slips", escape, press("slips"), next_press=".m-slip-fields input"),
    _dialog("world summit rules", escape, press("rules"), next_press=".m-rules summary"),
    Screen("world summit talk", _summit(2), changed=".m-round", next_press="[data-do=next]"),
    _dialog("world summit last round", press("recall")),
    Screen("world summit reveal", escape, press("next"), changed=".m-summary", next_press="[data-do=next]"),
    Screen("world summit ending", _summit(3), changed=".m-ending h2", next_press=".m-after button"),
]
