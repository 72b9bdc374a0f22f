"""What the battle screen says: the HUD, the balls' labels, hints and results.

Translators: In a battle of Country Balls. A region is a round base that holds troops, and {ball} is its
number. Words in capitals are buttons, and must match them. Space is tight.
"""

from enum import StrEnum
from typing import Literal, NamedTuple

from game.balls.rules.setup import Setup, SetupMode
from game.balls.rules.state import PLAYER, SECOND, Side, State
from game.balls.view.words import together
from game.balls.view.words.names import ball_name, building, clock, opposition, speed_sign, winning_time
from game.balls.view.words.rivals import rival_summary
from game.core.challenges import TryResult, win
from game.core.notation import listed
from game.core.text import tr, tr_in, tr_n


class HudText(NamedTuple):
    regions: str
    hint: str
    clock: str
    alliance: str


class Message(NamedTuple):
    """The line of text beside the board."""

    text: str = ""
    tone: Literal["note", "lesson", "remark", "alarm"] = "note"
    control: str = ""
    """The `data-do` of the button that it is about."""


class Banner(NamedTuple):
    tone: Literal["paused", "victory", "defeat"]
    title: str
    line: str


class Misclick(StrEnum):
    """Why a gesture gave no order."""

    NOT_OWN = "not-own"
    SOURCE_LOST = "source-lost"
    NOT_DRAGGED = "not-dragged"


def misclick(kind: Misclick, setup: Setup) -> str:
    if setup.match and kind is not Misclick.SOURCE_LOST:
        drag = kind is Misclick.NOT_DRAGGED
        return tr("To send troops, drag from your region.") if drag else tr("Start from one of your regions.")
    if kind is Misclick.NOT_OWN:
        return tr("Start from one of your regions. They have a white border.")
    return tr("You lost that region before its troops could leave.")


def regions(state: State, side: Side) -> str:
    held, balls = state.owners.count(side), len(state.owners)
    if state.setup.match:
        return together.regions(state)
    if state.setup.mode is SetupMode.LEVEL:
        return tr("Level {level} | Regions: {held}/{all}", level=state.setup.level, held=held, all=balls)
    if state.setup.skirmish:
        return tr("Skirmish | Regions: {held}/{all}", held=held, all=balls)
    return tr("Regions: {held}/{all}", held=held, all=balls)


def hud_text(state: State, side: Side, dragging: bool) -> HudText:
    mode, time = state.setup.mode, clock(state.tick) + speed_sign(state.speed)
    if match := state.setup.match:
        counted = match.after(state.result == "victory") if state.result else match
        return HudText(together.score(state.setup, counted), "", time, "")
    classic = mode in (SetupMode.LEVEL, SetupMode.SKIRMISH)
    hint = tr("Drag your ball to send troops") if classic and not dragging else ""
    # Translators: An order is one sending of troops. {time} is the clock.
    orders = tr_n("{n} order · {time}", "{n} orders · {time}", state.orders, time=time)
    return HudText(
        regions(state, side),
        # Translators: The power that doubles production for five seconds.
        tr("BLITZKRIEG ACTIVE!") if state.blitzing(side) else hint,
        f"{opposition(state.setup)} · {time}" if classic else orders,
        # Translators: The two enemy sides. Drawn in a corner of the board.
        tr("Red and yellow are allies") if mode is SetupMode.LEVEL else "",
    )


def ball_label(state: State, ball: int, *more: str) -> str:
    two_players = state.setup.match is not None
    return listed([ball_name(ball, state.owners[ball], state.troops(ball), two_players), *more])


def ball_traits(state: State, ball: int, marked: bool) -> list[str]:
    """Returns the parts of a ball's label that never change, such as "factory" and "goal"."""
    # Translators: The ball that the mission is about.
    return building(state.board.kinds[ball]) + [tr_in("trait of a ball", "goal")] * marked


def roads_from(state: State, ball: int) -> str:
    # Translators: {balls} is a list of balls’ numbers.
    return tr(
        "Roads to {balls}", balls=listed(str(other + 1) for other in sorted(state.board.neighbours[ball]))
    )


def sending(troops: int, captures: bool | None = None) -> str:
    """Returns the label of a drag. `captures` is None if the drag is not aimed at a ball to attack."""
    if not troops:
        return tr("Too few troops to send")
    if captures is None:
        # Translators: On a drag. {troops} is a number.
        return tr("Send {troops}", troops=troops)
    if captures:
        # Translators: That many troops would capture the target.
        return tr("Send {troops} · captures", troops=troops)
    # Translators: That many troops would not capture the target.
    return tr("Send {troops} · not enough", troops=troops)


def halving(troops: int) -> str:
    # Translators: An Air Strike would halve that many troops.
    return tr("Halve {troops}", troops=troops)


def power_status(state: State, side: Side, ready: int, aiming: bool = False) -> str:
    if side not in state.setup.powers:
        # Translators: Under a power’s button: this map has no powers.
        return tr("Not allowed")
    if state.tick < ready:
        # Translators: Seconds until a power is ready.
        return tr("{seconds}s", seconds=-((state.tick - ready) // SECOND))
    # Translators: Under the AIR STRIKE button.
    target = tr("SELECT TARGET")
    # Translators: Under a power’s button: it can be used.
    return target if aiming else tr("Ready")


def powers_ready(state: State, side: Side) -> list[str]:
    """Announces each of the side's powers that became ready again on this tick."""
    powers = state.powers[side]
    blitzkrieg = [tr("Blitzkrieg ready.")] if state.tick == powers.blitz_ready else []
    return blitzkrieg + ([tr("Air Strike ready.")] if state.tick == powers.strike_ready else [])


def aiming(begun: bool) -> str:
    return tr("Air Strike: select a target.") if begun else tr("Air Strike canceled.")


def sent(target: int) -> str:
    return tr("Troops sent to region {ball}.", ball=target + 1)


def how_to_start() -> str:
    return tr("Choose one of your regions, then choose where to send its troops.")


def waiting_for_press() -> str:
    return tr("The clock starts with your first press.")


def you() -> str:
    # Translators: A small tag that points at the player’s regions before a battle starts.
    return tr("YOU")


def pause_button(paused: bool) -> str:
    return tr("RESUME") if paused else tr("PAUSE")


def lesson(state: State) -> Message:
    """Returns the next hint of level 1. Each hint goes away once the player has followed it."""
    powers = state.powers[PLAYER]
    if not state.orders:
        return Message(
            tr("Drag from your region to another, or tap both. Half of your troops there will go."), "lesson"
        )
    if state.owners.count(PLAYER) < 2 and state.tick < 12 * SECOND:
        return Message(
            tr("Take every region. Factories make more troops, and fortresses are harder to take."), "lesson"
        )
    if not powers.blitz_ready:
        text = tr("Press BLITZKRIEG to make troops twice as fast for 5 seconds.")
        return Message(text, "lesson", "blitzkrieg")
    if not powers.strike_ready:
        text = tr("Press AIR STRIKE, then a red or yellow region, to halve its troops.")
        return Message(text, "lesson", "air-strike")
    return Message()


def skirmish_note(state: State) -> Message:
    if rung := state.setup.rung:
        return Message(rival_summary(rung))
    if state.map.opponent.powers:
        return Message(
            tr(
                "Seed {seed} made this map. Your enemies have Blitzkrieg and Air Strike too.",
                seed=state.setup.seed,
            )
        )
    return Message(tr("Seed {seed} made this map.", seed=state.setup.seed))


def paused() -> Banner:
    return Banner("paused", tr("PAUSED"), tr("Tap PAUSE button to resume"))


def banner(state: State) -> Banner | None:
    mode = state.setup.mode
    if state.result is None:
        return None
    if state.setup.match:
        return Banner("victory" if state.celebrated else "defeat", *together.ending(state, state.setup.match))
    if state.result == "defeat":
        classic = mode in (SetupMode.LEVEL, SetupMode.SKIRMISH)
        return Banner("defeat", tr("DEFEAT"), tr("Use RESTART button below") if classic else "")
    if state.setup.next_rung:
        return Banner("victory", tr("RIVAL BEATEN!"), tr("Tap Next Rival to continue"))
    if state.setup.skirmish and state.setup.rung:
        return Banner("victory", tr("TOP RIVAL BEATEN!"), tr("Tap Next Map to continue"))
    title, line = {
        SetupMode.LEVEL: (
            tr("LEVEL {level} COMPLETE!", level=state.setup.level),
            tr("Tap Next Level to continue"),
        ),
        SetupMode.SKIRMISH: (tr("SKIRMISH WON!"), tr("Tap Next Map to continue")),
        SetupMode.MISSION: (tr("MISSION COMPLETE!"), ""),
        SetupMode.CUSTOM: (tr("VICTORY!"), ""),
    }[mode]
    return Banner("victory", title, line)


def buttons(setup: Setup) -> tuple[str, str]:
    """Returns the labels of the button beside RESTART and of the button that appears after a victory."""
    return {
        SetupMode.LEVEL: (tr("RETRY LEVEL"), tr("Next Level")),
        SetupMode.SKIRMISH: (tr("NEW MAP"), tr("Next Rival") if setup.next_rung else tr("Next Map")),
        SetupMode.MISSION: (tr("WORLD TOUR"), tr("Next Mission")),
        SetupMode.CUSTOM: (tr("EDIT MAP"), tr("Play Again")),
    }[setup.mode]


def daily_buttons() -> tuple[str, str]:
    # Translators: Both lead to the page named Today, which has the daily challenges.
    return tr("TODAY"), tr("Back to Today")


def today() -> str:
    return tr("Today")


def share() -> str:
    return tr("Share")


def time_taken(state: State, best_before: TryResult | None = None) -> str:
    time = winning_time(won := win(state.tick, state.speed))
    if best_before is None:
        # Translators: How long the battle took.
        return tr("Time {time}", time=time)
    if won.compare(best_before) > 0:
        return tr("Time {time} · New best!", time=time)
    # Translators: {best} is the best time so far.
    return tr("Time {time} · Best {best}", time=time, best=winning_time(best_before))
