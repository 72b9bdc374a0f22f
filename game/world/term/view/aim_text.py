"""The aims of a Mandate or a scenario in words, while the term runs."""

from game.core.notation import number, sentences
from game.core.text import tr, tr_in, tr_n
from game.world.rules.atlas import NAMES
from game.world.rules.scenario import Aim
from game.world.rules.state import World
from game.world.term.rules import aims, days
from game.world.term.rules.aims import AimProgress
from game.world.view.words import names
from game.world.view.words.joining import labelled
from game.world.view.words.names import signed
from game.world.view.words.reasons import Line


def label(aim: AimProgress) -> str:
    if aim.nation is None:
        return {
            # Translators: A nation’s figures are Army, Economy, Stability and Territory. They must fit narrow
            # columns.
            Aim.ECONOMY: tr("Economy"),
            Aim.STABILITY: tr("Stability"),
            # Translators: A noun.
            Aim.ALLIES: tr("Allies"),
            Aim.ARMY: tr("Army"),
            Aim.TERRITORY: tr_in("land", "Territory"),
            Aim.GOLD: tr("Gold"),
            Aim.RANK: tr_in("in the ranking", "Rank"),
            Aim.WAR_DAYS: tr("Days at war"),
            Aim.INFLUENCE: tr("Influence"),
        }[aim.aim]
    name = NAMES[aim.nation]
    return {
        Aim.ECONOMY: tr("{nation}’s Economy", nation=name),
        Aim.STABILITY: tr("{nation}’s Stability", nation=name),
        Aim.ALLIES: tr("{nation}’s allies", nation=name),
        Aim.ARMY: tr("{nation}’s Army", nation=name),
        Aim.TERRITORY: tr("{nation}’s Territory", nation=name),
        Aim.GOLD: tr("{nation}’s Gold", nation=name),
        Aim.RANK: tr("{nation}’s rank", nation=name),
        Aim.WAR_DAYS: tr("{nation}’s days at war", nation=name),
        # Translators: How well the player’s nation gets on with that one.
        Aim.OPINION: tr("Opinion with {nation}", nation=name),
        # Translators: Beside “yes” or “no”.
        Aim.ALLIED: tr("Allied with {nation}", nation=name),
    }[aim.aim]


def advice(aim: AimProgress) -> str:
    """Returns a tip on how to meet the aim, or "" if there is no general one."""
    if aim.aim is Aim.RANK:
        # Translators: “History” is a button.
        return tr("History shows the ranking.")
    if aim.aim in (Aim.ALLIES, Aim.ALLIED, Aim.OPINION) and (aim.nation is None or aim.aim is not Aim.ALLIES):
        return "" if aim.at_most else tr("Trade raises opinion, and a high opinion helps you make allies.")
    if aim.nation is not None or aim.at_most:
        return ""
    return {
        # Translators: “Invest” is a button.
        Aim.ECONOMY: tr("Press Invest. Trade if you need Materials."),
        Aim.INFLUENCE: tr("Keep an ally, and save your Gold for the answers that earn the most Influence."),
        Aim.STABILITY: tr("Raise your Economy and stay out of wars."),
        # Translators: Advice: “it” is the Army.
        Aim.ARMY: tr("Recruit to raise it."),
        Aim.TERRITORY: tr("Reach a score of 100 in a war.") if aim.start < aim.goal else tr("Lose no land."),
    }.get(aim.aim, "")


def _yes_or_no(figure: int) -> str:
    return tr_in("allied", "yes") if figure > 0 else tr_in("allied", "no")


def figure(aim: AimProgress) -> str:
    if aim.aim is Aim.ALLIED:
        return _yes_or_no(aim.now)
    now, goal = number(aim.now), number(aim.goal)
    if aim.aim is Aim.RANK and aim.at_most:
        # Translators: The present rank, and the aim: to be among the first {goal}. Keep it short.
        return tr("{now} (top {goal})", now=now, goal=goal)
    # Translators: The present figure, and the most that the aim allows. Keep it short.
    return tr("{now} (max {goal})", now=now, goal=goal) if aim.at_most else f"{now}/{goal}"


def on_bar(aim: AimProgress) -> tuple[str, str]:
    """Returns the label and the figure that the bar under the map shows."""
    name, now = label(aim), figure(aim)
    if aim.aim is Aim.RANK and aim.at_most and aim.nation is None:
        # Translators: A goal: to be among the first {goal} nations in the ranking. Keep it short.
        name = tr("Be in the top {goal}", goal=number(aim.goal))
        # Translators: The nation’s present place in the ranking. Keep it short.
        now = tr("Rank {place}", place=number(aim.now))
    return labelled("★\u00a0" + tr("Bonus"), name) if aim.bonus else name, now


def in_order(world: World) -> list[AimProgress]:
    """Returns the aims as they will be judged, with the bonuses last."""
    return sorted(aims.progress(days.as_judged(world)), key=lambda aim: aim.bonus)


def tally(world: World) -> str:
    progress = aims.progress(days.as_judged(world))
    met, count = (sum(aim.met for aim in progress if not aim.bonus), sum(not aim.bonus for aim in progress))
    if aims.needs_every_aim(world):
        needed = count
    elif progress[Aim.TERRITORY].now:
        needed = aims.NEEDED
    else:
        return tr("Goals met: {met}. You have no land.", met=met)
    return tr("Goals met: {met}. You need {needed}.", met=met, needed=needed)


def time_left(world: World) -> str:
    if world.is_over:
        # Translators: The player’s time in office.
        return tr("The game is over")
    if days.is_before_extra_day(world):
        return tr("Last day: these numbers count")
    return names.days_left(world.last_day + 1 - world.day)


def demand(aim: AimProgress) -> str:
    """Returns the aim as a sentence. An unusual aim from a link gets its label and a number instead."""
    if said := _own_demand(aim) if aim.nation is None else _demand_about(aim, NAMES[aim.nation]):
        return said
    goal = number(aim.goal)
    if aim.at_most:
        # Translators: After the name of a figure and a colon.
        return labelled(label(aim), tr("{goal} or less.", goal=goal))
    # Translators: After the name of a figure and a colon.
    return labelled(label(aim), tr("{goal} or more.", goal=goal))


def _own_demand(aim: AimProgress) -> str:
    goal = aim.goal
    match aim.aim, aim.at_most:
        case Aim.ECONOMY, False:
            # Translators: This and the following are aims, put to the player as commands.
            return tr("Have an Economy of {goal} or more.", goal=goal)
        case Aim.INFLUENCE, False:
            return tr("Earn {goal} Influence or more.", goal=goal)
        case Aim.STABILITY, False:
            return tr("Have a Stability of {goal} or more.", goal=goal)
        case Aim.ARMY, False:
            return tr("Have an Army of {goal} or more.", goal=goal)
        case Aim.TERRITORY, False:
            return tr_n("Hold at least {n} territory.", "Hold at least {n} territories.", goal)
        case Aim.ALLIES, False:
            return tr_n("Have at least {n} ally.", "Have at least {n} allies.", goal)
        case Aim.ALLIES, True if not goal:
            return tr("Have no ally.")
        case Aim.RANK, True:
            # Translators: Among the sixteen nations.
            return tr("Rank in the top {goal}.", goal=goal)
        case Aim.WAR_DAYS, True if not goal:
            return tr("Never be at war.")
        case Aim.WAR_DAYS, True:
            return tr_n("Spend at most {n} day at war.", "Spend at most {n} days at war.", goal)
    return ""


def _demand_about(aim: AimProgress, name: str) -> str:
    goal = aim.goal
    match aim.aim, aim.at_most:
        case Aim.TERRITORY, False:
            return tr_n(
                "{nation} must hold at least {n} territory.",
                "{nation} must hold at least {n} territories.",
                goal,
                nation=name,
            )
        case Aim.TERRITORY, True:
            return tr_n(
                "{nation} must hold at most {n} territory.",
                "{nation} must hold at most {n} territories.",
                goal,
                nation=name,
            )
        case Aim.WAR_DAYS, True if not goal:
            return tr("{nation} must never be at war.", nation=name)
        case Aim.ALLIED, False if goal == 1:
            return tr("Have an alliance with {nation}.", nation=name)
        case Aim.OPINION, False:
            # Translators: Opinion is how well two nations get on. {goal} has its sign.
            return tr("Have an opinion of {goal} or more with {nation}.", goal=signed(goal), nation=name)
    return ""


def hint(aim: AimProgress) -> str:
    return sentences([demand(aim), advice(aim)])


def _reached(aim: AimProgress) -> str:
    if aim.aim is Aim.ALLIED:
        return _yes_or_no(aim.now)
    if aim.aim is Aim.WAR_DAYS:
        return names.days(aim.now)
    return signed(aim.now) if aim.aim is Aim.OPINION else number(aim.now)


def marked(aim: AimProgress, text: str) -> str:
    return labelled("★ " + tr("Bonus"), text) if aim.bonus else text


def aims_ahead(world: World) -> list[Line]:
    """Returns a line for each aim, with what it asks and today's figure."""
    lines = []
    for aim in in_order(world):
        # Translators: Beside an aim: its present figure, or “yes” or “no”.
        now = tr("Now: {figure}", figure=_reached(aim))
        if aim.aim is Aim.WAR_DAYS:
            # Translators: Days spent at war.
            now = tr_n("{n} day so far", "{n} days so far", aim.now)
        lines.append(Line(marked(aim, demand(aim)), now))
    return lines


def rule(world: World) -> str:
    if world.mode.stars:
        return tr("Meet all the main goals on the last day to win a star. Each bonus then adds one more.")
    if world.mode.influence:
        return tr("Meet all the main goals on the last day to win. Each bonus then adds to your score.")
    return tr(
        "To win, meet {needed} of these goals on the last day and still hold some land.", needed=aims.NEEDED
    )


def outcome(aim: AimProgress) -> str:
    """How an aim ended."""
    verdict = "✓ " + tr_in("an aim is", "Met") if aim.met else "✕ " + tr_in("an aim is", "Missed")
    if aim.aim is Aim.ALLIED:
        return labelled(verdict, demand(aim))
    if aim.aim is Aim.WAR_DAYS:
        result = tr_n("Result: {n} day at war.", "Result: {n} days at war.", aim.now)
    else:
        # Translators: The final figure of an aim.
        result = tr("Result: {figure}.", figure=_reached(aim))
    return labelled(verdict, sentences([demand(aim), result]))
