"""The rules of Country Balls. They use whole numbers only, and know nothing of the screen."""

from typing import TypeAlias

from game.balls.rules import migrations, play
from game.balls.rules.actions import Action, Event, pack_action, unpack_action
from game.balls.rules.check import agrees, check, check_setup
from game.balls.rules.goals import standing
from game.balls.rules.refusals import refusal
from game.balls.rules.setup import Setup
from game.balls.rules.state import SECOND, TICK_MS, State
from game.core.rules import Rules
from game.core.session import Session

Game: TypeAlias = Session[Setup, State, Action, Event]

RULES: Rules[Setup, State, Action, Event] = Rules(
    name="balls",
    version=3,
    tick_ms=TICK_MS,
    max_ticks=4 * 3600 * SECOND,
    setup_type=Setup,
    check_setup=check_setup,
    numbered_setup=migrations.numbered_setup,
    upgrade_setup=migrations.upgrade_setup,
    former_setup_text=migrations.former_setup_text,
    state_type=State,
    schema=3,
    migrations=migrations.SAVE_MIGRATIONS,
    check=check,
    agrees=agrees,
    checksum=migrations.checksum,
    start=play.start,
    refusal=refusal,
    apply=play.apply,
    step=play.step,
    finished=lambda state: state.result is not None,
    leads_on=lambda setup, state: bool(setup.match and not setup.match.after(state.result == "victory").over),
    standing=standing,
    pack_action=pack_action,
    unpack_action=unpack_action,
)
