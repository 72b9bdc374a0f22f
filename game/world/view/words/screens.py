"""The labels, captions and messages of the screens themselves."""

from game.core.notation import number, percent, sentences
from game.core.text import tr, tr_in, tr_n
from game.world.rules.atlas import NAMES, YEAR
from game.world.rules.history import series
from game.world.rules.state import World
from game.world.view.words.joining import beside, labelled
from game.world.view.words.names import date, signed

MOST_STARS = 3


def you() -> str:
    # Translators: A tiny tag on the player’s country.
    return tr("YOU")


def whose(stat: int, nation: int) -> str:
    """The title of a chart."""
    return (
        # Translators: This and the next three are titles of charts.
        tr("{nation}’s army", nation=NAMES[nation]),
        tr("{nation}’s economy", nation=NAMES[nation]),
        tr("{nation}’s stability", nation=NAMES[nation]),
        tr("{nation}’s territory", nation=NAMES[nation]),
    )[stat]


def day_of_year(day: int) -> str:
    # Translators: On a chart’s axis. Keep it short.
    return tr("Day {day}", day=day)


def pause_label(paused: bool) -> str:
    # Translators: “Play” lets the days pass, and “Pause” stops them. Each must fit a small button.
    return tr_in("clock", "Play") if paused else tr("Pause")


def country(nation: int, army: int) -> str:
    # Translators: A country on the map, for screen readers. {army} is a number.
    return tr("{nation}, army {army}", nation=NAMES[nation], army=army)


def territory(count: int) -> str:
    # Translators: How many territories a nation holds.
    return tr("Territory {count}", count=count) if count else tr("Territory 0, occupied")


def inspect(nation: int) -> str:
    return tr("Inspect {nation}", nation=NAMES[nation])


def opinion(value: int, nation: int) -> str:
    # Translators: A button. {opinion} is a number with its sign.
    return tr("Opinion {opinion} with {nation}: see why", opinion=signed(value), nation=NAMES[nation])


def caption(world: World, stat: int, nation: int, extremes: tuple[int, int] | None) -> str:
    """Describes a chart in words, for screen readers too. `extremes` is None until the replay finds them."""
    values = series(world, nation, stat)
    figures = {"first": values[0][1], "last": values[-1][1], "date": date(world.day)}
    if extremes is None:
        # Translators: Describes a chart. {first} and {last} are numbers; {date} reads “Day 40 • 2031”.
        course = tr("{first} at the start, {last} on {date}.", **figures)
    else:
        course = tr(
            "{first} at the start, {last} on {date}; lowest {low}, highest {high}.",
            low=extremes[0],
            high=extremes[1],
            **figures,
        )
    return labelled(whose(stat, nation), course)


def entries(found: int, held: int, since: int) -> str:
    # Translators: Entries of the chronicle that match a filter. {date} reads “Day 40 • 2031”.
    return tr_n(
        "{found} of {n} entry since {date}",
        "{found} of {n} entries since {date}",
        held,
        found=found,
        date=date(since),
    )


def stars(count: int) -> str:
    return "★" * min(count, MOST_STARS) + "☆" * (MOST_STARS - count)


def stars_earned(count: int, out_of: int = MOST_STARS) -> str:
    return tr_n("{count} of {n} star", "{count} of {n} stars", out_of, count=count)


def best_score(score: int | None) -> str:
    return tr("No score yet") if score is None else tr("Best score {score}", score=number(score))


def button(job: str) -> str:
    """Returns the label of a button that is created in code and not in the HTML."""
    return {
        "why": tr("Why?"),
        "share": tr("Share"),
        "result-link": tr("Copy result link"),
        "again": tr("Try again"),
        "new": tr("New World"),
        "scenarios": tr("All scenarios"),
        # Translators: Opens the next scenario.
        "next-scenario": tr("Next"),
        "new-mandate": tr("Another Mandate"),
        "pause": tr("Resume"),
        # Translators: Shows the next of several who are waiting.
        "envoy": tr("Next envoy"),
        # Translators: Names the mode that replays a decision another way.
        "whatif-news": tr("What if?"),
        # Translators: Declines to pay.
        "decline": tr("Not now"),
        "postpone": tr("Decide later"),
        "return": tr("Back to the map"),
        "today": tr("Back to Today"),
        "friend": tr("Friend’s replay"),
    }[job]


def pay(gold: int) -> str:
    return tr("Pay {gold} Gold", gold=number(gold))


def seed(value: int) -> str:
    # Translators: The number from which a world’s luck follows.
    return tr("Seed {seed}", seed=value)


def term_button(world: World) -> str:
    if world.is_over:
        return tr_in("of a term", "Result")
    return tr("Briefing") if world.mode.stars else tr("Mandate")


def order_hint() -> str:
    # Translators: “Opinion” is a button.
    return tr("Press Opinion to see what each order would do.")


def in_sandbox() -> str:
    return tr("This is the Sandbox. It has no goals, and it never ends.")


def replay_guidance() -> str:
    return tr("A replay. Click a country to inspect it.")


def paused_at(day: int) -> str:
    # Translators: {date} reads “Day 40 • 2031”.
    return tr("Your world is paused at {date}.", date=date(day))


def new_world(setup: str) -> str:
    # Translators: Before the name of the game that has just begun.
    return labelled(tr("A new world"), setup)


def attacked(headline: str) -> str:
    # Translators: Someone has declared war on the player.
    return sentences([tr("You are attacked!"), headline])


def no_envoy() -> str:
    return tr("No envoy is waiting.")


def hear_envoy(left: str, others: int) -> str:
    # Translators: Further envoys are waiting.
    more = tr_n("{n} more is waiting", "{n} more are waiting", others) if others else ""
    return beside(tr("Hear the envoy"), left, more)


def own_best(score: int) -> str:
    return tr("Your best score so far: {score}", score=number(score))


def no_record() -> str:
    # Translators: A game continued from a What if? comparison earns no best score.
    return tr("You went back and changed a choice, so this game sets no record.")


def scenario(place: int) -> str:
    return tr("Scenario {number}", number=place)


def seat_and_length(world: World) -> str:
    nation = NAMES[world.player or 0]
    # Translators: The nation that a scenario gives the player, and its length.
    return tr_n("{nation} · {n} day", "{nation} · {n} days", world.last_day, nation=nation)


def writing_history(done: int) -> str:
    # Translators: Progress in making a CSV file.
    return tr("Making the file: {percent}", percent=percent(done))


def history_failed(reason: object) -> str:
    return sentences([tr("The history file could not be made."), str(reason)])


def downloaded(days: int, whole: bool) -> str:
    if whole:
        return tr_n("Downloaded {n} row.", "Downloaded {n} rows.", days * len(NAMES))
    return tr_n(
        "Downloaded the first {n} year, which is all that fits in one file.",
        "Downloaded the first {n} years, which is all that fits in one file.",
        days // YEAR,
    )
