"""What a match of two players says.

Translators: Two people play Country Balls on one screen. {side} is Blue, Red or Green: keep it the subject.
A match is up to three battles. A region is a round base that holds troops. {time} is like 1:05.
"""

from game.balls.rules.setup import Match, Setup
from game.balls.rules.state import PLAYER, RED, Side, State
from game.balls.view.words.names import faction_name
from game.balls.view.words.rivals import rival_name
from game.core.notation import listed, percent
from game.core.text import isolated, tr, tr_n


def title() -> str:
    return tr("Two players")


def battle_number(match: Match) -> str:
    return tr("Battle {number} of 3", number=len(match.earlier) + 1)


def score(setup: Setup, match: Match) -> str:
    if setup.versus:
        ours, theirs = faction_name(PLAYER), faction_name(RED)
    else:
        # Translators: The two allied players, in a score such as "Your team 1–0 Turtle".
        ours, theirs = tr("Your team"), rival_name(setup.rung)
    return f"{ours} {match.earlier.count(True)}–{match.earlier.count(False)} {theirs}"


def describe(setup: Setup, match: Match) -> str:
    if setup.mission:
        from game.balls.view.words.tour import mission_title  # Only the World Tour loads its wording.

        map = [mission_title(setup.mission)]
    elif setup.map:
        map = [isolated(setup.map.name) or tr("Custom map")]
    else:
        map = [tr("Skirmish {seed}", seed=setup.seed), tr_n("{n} region", "{n} regions", setup.balls)]
    # Translators: In a list of labels. {rival} is the name of a computer opponent, such as Turtle.
    allied = [] if setup.versus else [tr("allied against {rival}", rival=rival_name(setup.rung))]
    return listed([title(), *map, *allied, *handicaps(setup), battle_number(match)])


def handicaps(setup: Setup) -> list[str]:
    return [
        # Translators: {percent} is like 150%.
        tr("{side} has {percent} production", side=faction_name(one.side), percent=percent(one.percent))
        for one in setup.advantages
    ]


def regions(state: State) -> str:
    return " · ".join(
        tr("{label}: {text}", label=faction_name(side), text=state.owners.count(side))
        for side in state.setup.people
    )


def ending(state: State, match: Match) -> tuple[str, str]:
    """Returns the title of a finished battle's banner, and the line with the score."""
    won, side = state.result == "victory", faction_name(PLAYER if state.result == "victory" else RED)
    after = match.after(won)
    if state.setup.versus:
        both = tr("{side} wins the battle!", side=side), tr("{side} wins the match!", side=side)
    elif won:
        both = tr("You win the battle!"), tr("You win the match!")
    else:
        both = tr("You lost the battle"), tr("You lost the match")
    return both[after.over], score(state.setup, after)


def won_by(side: Side, time: str) -> str:
    return tr("{side} won in {time}", side=faction_name(side), time=time)


def aim(setup: Setup, match: Match) -> str:
    """Returns the line that is shown before a battle begins."""
    if match.earlier:
        return tr("You have swapped starting places.")
    if setup.versus:
        return tr("Take all the other player’s regions. Win two battles to win the match.")
    return tr("Take every enemy region together. Win two battles to win the match.")


def buttons() -> tuple[str, str]:
    return tr("NEW MATCH"), move_on(over=False)


def move_on(over: bool) -> str:
    return tr("Rematch") if over else tr("Next battle")


def start(begun: bool) -> str:
    return tr("Resume") if begun else tr("Start")


def device(keys: bool) -> str:
    # Translators: Under a player’s name: what they play with.
    return tr("Keys") if keys else tr("Mouse")


def who_has_what(mouse: Side, keys: Side) -> str:
    return tr(
        "{side} has the mouse, and {other} the keys.", side=faction_name(mouse), other=faction_name(keys)
    )


def is_out() -> str:
    return tr("You are out, but your ally can still win.")
