"""The labels and short messages on a Summit's screen.

Translators: A Summit is a game in which teams lead nations, and give secret orders in rounds. A brief tells a
team its position and goals. A slip is a piece of paper with a team’s orders. {nation} is an invented name.
"""

from collections.abc import Iterable

from game.core.notation import listed
from game.core.text import isolated, tr, tr_in, tr_n
from game.world.rules.atlas import NAMES
from game.world.rules.summit_state import ROUND_WEEKS
from game.world.view.words.names import signed

Confirmation = tuple[str, str, str]
"""A question, its explanation, and the button that says yes."""


def label(name: str) -> str:
    return {
        "title": tr("Summit"),
        # Translators: Leads back to the form that begins a Summit.
        "set-up": tr("Set-up"),
        "continue": tr("Continue"),
        "news": tr("The news"),
        "map": tr("World map"),
        "brief": tr("Brief and orders"),
        "ready": tr("Orders are in"),
        "pass": tr("Pass the device around"),
        "reveal": tr("Reveal the orders"),
        "weeks": tr_n("Let {n} week pass", "Let {n} weeks pass", ROUND_WEEKS),
        "skip": tr("Skip ahead"),
        "computer": tr("Computer"),
        "choose": tr("Choose up to two orders."),
        "take-back": tr("Take back"),
        "slip": tr("Each round, write up to two of these numbers on a slip. For no orders, write 0."),
        "wrong-number": tr("That number is not on this team’s brief."),
        "no-clock": tr("No clock"),
        "start": tr("Start"),
        "pause": tr("Pause"),
        "time-up": tr("Time is up"),
        "met": tr("Secret goal met"),
        "missed": tr("Secret goal missed"),
    }[name]


def team_for(nation: int) -> str:
    # Translators: Labels the box for a team’s name. {nation} is the nation that it leads.
    return tr("Team for {nation}", nation=NAMES[nation])


def team_number(number: int) -> str:
    return tr("Team {number}", number=number)


def same_name(name: str) -> str:
    return tr("Two teams are called {name}. Rename one.", name=isolated(name))


def length(count: int) -> str:
    return tr_n("Allow about {n} minute.", "Allow about {n} minutes.", count)


def minutes(count: int) -> str:
    return tr_n("{n} minute", "{n} minutes", count)


def pass_to(team: str) -> str:
    return tr("Pass the device to {team}. Nobody else may look.", team=team)


def army(size: int) -> str:
    return tr("Army {army}", army=size)


def opinion(figure: int) -> str:
    return tr("Opinion {opinion}", opinion=signed(figure))


def no_orders(nation: int) -> str:
    return tr("{nation} gives no orders.", nation=NAMES[nation])


def early_reveal(teams: Iterable[str]) -> Confirmation:
    text = tr(
        "These teams have not finished their orders: {teams}. You cannot undo this.", teams=listed(teams)
    )
    return tr("Reveal the orders now?"), text, tr("Reveal")


def print_warning() -> Confirmation:
    text = tr("The print preview shows every secret goal, so turn the projector off first.")
    return tr("Print the briefs and slips?"), text, tr("Print")


def seed(number: int) -> str:
    return tr("Seed {seed}", seed=number)


def points(count: int) -> str:
    return tr_n("{n} point", "{n} points", count)


def score_parts() -> list[str]:
    """Names the fields of a TeamScore."""
    goals = [tr("Secret goal"), tr("Sea wall")]
    return [*goals, tr("Economy"), tr("Gold"), tr_in("land", "Territory"), tr("Broken word")]
