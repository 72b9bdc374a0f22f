"""The text about What if's two worlds. The question's is in `decisions`, and the answer's in `findings`."""

from game.core.notation import sentences
from game.core.text import tr, tr_n
from game.world.rules import whatif_orders
from game.world.rules.atlas import NAMES, YEAR
from game.world.rules.order_types import BANS, Order, OrderType
from game.world.view.words.decisions import decision, parties, side_title
from game.world.view.words.joining import beside, labelled
from game.world.view.words.names import date
from game.world.whatif import moments
from game.world.whatif.pair import Pair
from game.world.whatif.question import Fork, TermRunning, WhatIfQuestion


def letter(side: int) -> str:
    return "AB"[side]


def period(fork: Fork) -> str:
    question = fork.question
    # Translators: Two dates such as “Day 40 • 2031”, and the world’s seed.
    return tr(
        "From {first} to {last}, seed {seed}",
        first=date(question.moment.decided),
        last=date(fork.last_day),
        seed=question.log.setup.seed,
    )


def role(fork: Fork, side: int) -> str:
    question = fork.question
    if side:
        # Translators: Heads world B, the history with the other decision.
        return tr("With the change")
    if not question.moment.is_past:
        # Translators: Heads world A, before the menu of its decision.
        return tr("Compared with")
    lived = not question.shown and fork.last_day <= question.log.today
    # Translators: Heads world A, the history that was played.
    return tr("As it happened") if lived else tr("With the real choice")


def horizon(days: int, days_left: int) -> str:
    if days > days_left:
        # Translators: A choice of how far to look ahead, beside “90 days”: to the end of the term.
        return tr("To the end")
    years, rest = divmod(days, YEAR)
    return tr_n("{n} day", "{n} days", days) if rest else tr_n("{n} year", "{n} years", years)


def luck(future: int) -> str:
    return (
        # Translators: In a menu: which of the runs the two maps show.
        tr("On the maps: simulation {number}", number=future)
        if future
        else tr("On the maps: this game’s luck")
    )


def parting(pair: Pair) -> str:
    if pair.parted is None:
        return tr("The two worlds never differ.")
    # Translators: “They” are the two worlds. {date} reads “Day 40 • 2031”.
    return tr("They first differ on {date}.", date=date(pair.parted))


def spread(count: int, day: int) -> str:
    if not count:
        # Translators: {date} reads “Day 40 • 2031”. “Both” are the two worlds.
        return tr("On {date} the stats and borders of all 16 nations are the same in both.", date=date(day))
    # Translators: {date} reads “Day 40 • 2031”. They differ between the two worlds.
    return tr_n(
        "On {date}, {n} of 16 nations differs.", "On {date}, {n} of 16 nations differ.", count, date=date(day)
    )


def border(first: int, second: int) -> str:
    return tr("{nation} and {other}", nation=NAMES[first], other=NAMES[second])


def at_war(nation: int) -> str:
    # Translators: The key to bars on a timeline: days that the nation spends at war.
    return tr("{nation} at war", nation=NAMES[nation])


def timeline_label() -> str:
    # Translators: Only screen readers say this.
    return tr("Day shown in both worlds")


def map_label(side: int, day: int) -> str:
    # Translators: {letter} is A or B. {date} reads “Day 40 • 2031”.
    return tr("Map of world {letter} on {date}", letter=letter(side), date=date(day))


def later_orders(pair: Pair, side: int) -> str:
    branch = pair.branches[side]
    if not branch.repeated + len(branch.skipped):
        return tr("There are no later orders to repeat in this time.")
    # Translators: Orders that the player gave after the decision are given again.
    repeated = tr_n("{n} later order is repeated.", "{n} later orders are repeated.", branch.repeated)
    if not branch.skipped:
        return repeated
    return sentences(
        [
            repeated,
            # Translators: Counts the player’s later orders that cannot be given in this world.
            tr_n(
                "{n} cannot be given in this world, and is skipped.",
                "{n} cannot be given in this world, and are skipped.",
                len(branch.skipped),
            ),
        ]
    )


def skipped(day: int, order: Order) -> str:
    return labelled(date(day), decision(order))


def news_count(count: int) -> str:
    if not count:
        # Translators: No event so far.
        return tr("Nothing so far.")
    return tr_n("{n} event so far.", "{n} events so far.", count)


def small_print(fork: Fork) -> list[str]:
    """What else a reader needs to know about how the two worlds were run."""
    question, said = fork.question, []
    for order in dict.fromkeys(filter(None, map(question.choice, (0, 1)))):
        if order.verb in BANS:
            said.append(_ban(order))
    if question.log.today < fork.last_day:
        today = date(question.log.today)
        # Translators: {date} reads “Day 40 • 2031”.
        said.append(
            tr("Your game has only reached {date}, so you give no orders after that day.", date=today)
        )
    if fork.world.has_end and fork.last_day > fork.world.last_day:
        said.append(tr("Both worlds stop on the game’s last day."))
    return said


def _ban(order: Order) -> str:
    days, names = whatif_orders.BAN_DAYS[order.verb], parties(order)
    if order.verb is OrderType.NO_WAR:
        # Translators: It does not attack that nation.
        return tr_n(
            "{nation} does not attack {other} for {n} day. It may still attack others, and be attacked.",
            "{nation} does not attack {other} for {n} days. It may still attack others, and be attacked.",
            days,
            **names,
        )
    if order.verb is OrderType.NO_ALLIANCE:
        return tr_n(
            "{nation} and {other} do not become allies for {n} day.",
            "{nation} and {other} do not become allies for {n} days.",
            days,
            **names,
        )
    return tr_n(
        "For {n} day, the war between {nation} and {other} ends only if one side wins or you order it.",
        "For {n} days, the war between {nation} and {other} ends only if one side wins or you order it.",
        days,
        **names,
    )


def replaying(day: int) -> str:
    # Translators: {date} reads “Day 40 • 2031”.
    return tr("Replaying the game up to {date}…", date=date(day))


def trouble(error: ValueError) -> str:
    if isinstance(error, TermRunning):
        return closed()
    # Translators: “Its”: a link’s.
    return str(error) or tr("This link cannot be opened, because its orders do not fit its game.")


def closed() -> str:
    # Translators: “What if?” is the name of this mode.
    return tr("What if? opens when this game is over, so that you cannot peek ahead.")


def turning_rule() -> str:
    # Translators: Explains three turning points.
    moved = tr_n(
        "Your nation changed most in the {n} day after these decisions.",
        "Your nation changed most in the {n} days after these decisions.",
        moments.SWING_DAYS,
    )
    # Translators: “They” are the decisions.
    apart = tr_n("They are at least {n} day apart.", "They are at least {n} days apart.", moments.APART_DAYS)
    first = tr(
        "Your own wars are picked first. Next come treaties and answers to envoys, then other "
        "orders, and then other nations’ wars."
    )
    return sentences([moved, apart, first])


def game_title(question: WhatIfQuestion, side: int) -> str:
    """Names a game that is played on from one of the worlds, for My games."""
    return beside(side_title(question, side), date(question.moment.decided))


def link_title() -> str:
    return tr("Share this comparison")


def from_today(day: int) -> str:
    # Translators: A button: compare two histories that part today. {date} reads “Day 40 • 2031”.
    return tr("From today, {date}", date=date(day))


def screen_title() -> str:
    return tr("What if?")


def way_back() -> str:
    return tr("Back to the game")
