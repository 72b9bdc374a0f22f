"""What the games bring to the teacher's page, and a pupil's assignments in each part of the site."""

from game.balls.rules import RULES as BALLS
from game.balls.rules.new_game import mission_setup
from game.balls.tour.mission_sets import MissionAnswers, MissionSet
from game.core import links
from game.lab import hand_ins
from game.lab.progress import Bot, StepWork
from game.lab.solutions import solution
from game.territory.course.worksheets import Answers, Worksheet
from game.world.content.scenarios import SCENARIOS
from game.world.simulation import RULES as WORLD
from tests.e2e.screens.steps import NAME, TITLE, Screen, choose, click, escape, fill, press, see

_MISSIONS = MissionSet(TITLE, ("biscay", "north-sea"))
_WRONG = Answers(Worksheet(TITLE, puzzles=("s-026", "c-125")), NAME, ("0", ""))
_STEPS = hand_ins.LabAssignment(TITLE, ("send", "target"), solutions=False)
_HANDED = hand_ins.made_from(
    _STEPS, NAME, Bot(NAME, solution(1)), StepWork({"send": solution(1)}, {"send": 2})
)
_LINKS = ".class-handout:not([hidden]) [data-do=copy]"


def sign_out(tab):
    tab.python("from game.shell import pupils; pupils.sign_out()")
    tab.wait_until_ready()


def sign_in(tab):
    fill(".who input", NAME)(tab)
    click(".who button")(tab)
    tab.page.locator(".who").wait_for(state="detached")
    tab.wait_until_ready()


def wait_for_the_end(tab):
    """Lets the game run to its end with no orders, and opens it again there."""
    tab.python(
        "from game.balls.bots import opponents\n"
        "from game.balls.bots.turns import advance\n"
        "host.page.battle.pressed()\n"
        "game = host.session\n"
        "bots = opponents(game.state)\n"
        "while not game.finished: advance(game, bots)\n"
        "host.page._ended()"
    )


def end_the_scenario(tab):
    tab.python("while not host.session.finished: host.session.step()\nhost.flush()\nhost.go()")


def _kind(name, field):
    steps = choose("[name=kind]", name), see(field)
    return Screen(f"offer {name}", *steps, changed="[name=kind]", next_press=field)


SCREENS = [
    Screen("offer next step", "#/", sign_out, "#/class", changed=".class-next", next_press="[data-do=codes]"),
    Screen("offer form", press("close-codes"), changed="[name=title]", next_press="[name=kind]"),
    _kind("missions", "[value=biscay]"),
    Screen(
        "offer missions link",
        click("[value=biscay]"),
        click("[value=north-sea]"),
        fill("[name=title]", TITLE),
        press("assign"),
        see(".class-task-list"),
        changed="[name=link]",
        next_press=_LINKS,
    ),
    _kind("map", "[name=map]"),
    _kind("scenario", "[name=scenario]"),
    _kind("mandate", "[name=nation]"),
    _kind("lab-steps", "[value=send]"),
    _kind("best-bot", "[name=against]"),
    Screen(
        "offer lab hand-ins",
        fill("[name=results]", _HANDED.fragment()),
        press("mark"),
        see(".classroom:not([aria-busy]) [data-do=run-code]"),
        changed=".class-code p",
        next_press="[data-do=run-code]",
    ),
    Screen(
        "offer lab marked",
        press("run-code"),
        see(".classroom:not([aria-busy]) .class-one .class-mistakes li"),
        changed=".class-code p",
        next_press="[data-do=tournament]",
    ),
    Screen("offer lab review", _HANDED.fragment(), changed=".lab-task h2", next_press="[data-do=run]"),
    Screen(
        "offer lab pupil", _STEPS.fragment, sign_in, changed=".lab-assignment p", next_press="[data-do=run]"
    ),
    Screen(
        "offer lab hand in",
        press("hand-in"),
        changed="dialog[open] h2",
        next_press="dialog[open] [data-do=copy]",
    ),
    Screen(
        "offer projected",
        escape,
        "#/",
        sign_out,
        "#/class",
        fill("[name=results]", f"#/territory/answers/{links.pack(_WRONG)}"),
        press("mark"),
        see(".classroom:not([aria-busy]) [data-do=project]"),
        press("project"),
        see("[data-do=turn-board]"),
        changed=".class-projector canvas",
        next_press="[data-do=turn-board]",
    ),
    Screen(
        "offer projected answer",
        press("turn-board"),
        changed=".class-projector canvas",
        next_press="[data-do=turn-board]",
    ),
    Screen(
        "offer missions review",
        escape,
        f"#/balls/answers/{links.pack(MissionAnswers(_MISSIONS, NAME, ('', '')))}",
        see(".balls-work li li"),
        changed=".balls-work [role=status]",
        next_press="header a",
    ),
    Screen(
        "offer pupil missions",
        f"#/balls/work/{links.pack(_MISSIONS)}",
        sign_in,
        see(".balls-work li li"),
        changed=".balls-work [role=status]",
        next_press="[data-do=play]",
    ),
    Screen(
        "offer pupil mission ending",
        links.fragment(links.invitation(BALLS, mission_setup("biscay"), True, TITLE)),
        sign_in,
        wait_for_the_end,
        changed=".balls-overlay h2",
        next_press="[data-do=retry]",
    ),
    Screen(
        "offer pupil scenario ending",
        links.fragment(links.invitation(WORLD, SCENARIOS[0], True, TITLE)),
        sign_in,
        end_the_scenario,
        see("[data-do=result-link]"),
        changed="dialog[open] h2",
        next_press="[data-do=result-link]",
    ),
]
