"""What each step asks, its hints, and how an attempt went."""

from collections.abc import Sequence
from typing import NamedTuple

from game.balls.rules.state import SECOND
from game.balls.view.words.rivals import rival_name, rival_summary, rival_title
from game.core.text import tr, tr_n
from game.lab import solutions
from game.lab.reports import BattleReport
from game.lab.steps import LADDER, STEPS, LabStep
from game.lab.words.rivals import weakness


class StepHint(NamedTuple):
    text: str
    code: str = ""
    """Python code to show under the text."""


class StepText(NamedTuple):
    title: str
    idea: str
    goal: str
    hints: tuple[StepHint, ...]
    """The hints, which are shown one at a time."""


def starter() -> str:
    # Translators: a comment above the starter's code. Keep it to one short line; turn is the function's name.
    called = tr("The game calls turn once a second.")
    # Translators: a comment in the starter's code, above the line to edit. Keep it to one short line.
    once = tr("This sends only once. Change it!")
    code = solutions.solution(0).replace("    if ", f"    # {once}\n    if ")
    return f"# {called}\n{code}"


def step_text(step: LabStep) -> StepText:
    if step in LADDER:
        rung = step.setups[0].rung
        return StepText(
            rival_title(rung), rival_summary(rung), _beat_rival(step), (StepHint(weakness(rung)),)
        )
    number = [each.id for each in STEPS].index(step.id)
    first_eight = (_send, _target, _loop, _in_flight, _defend, _combine, _powers, _general)
    told = (*first_eight, _forecast, _surplus, _timing, _value)[number](step)
    whole = StepHint(tr("Here is a whole bot that passes this step."), solutions.solution(number + 1))
    return told._replace(hints=(*told.hints, whole))


def heading(step: LabStep) -> str:
    if step in LADDER:
        return step_text(step).title
    # Translators: one of the Bot Lab's lessons.
    return tr("Step {number}: {title}", number=STEPS.index(step) + 1, title=step_text(step).title)


def result(step: LabStep, battles: Sequence[BattleReport]) -> str:
    if any(battle.failure for battle in battles):
        return tr("Not yet: fix the error, and run your bot again.")
    if len(step.setups) > 1:
        return _series(step, battles)
    if step.passed(battles):
        return tr("Step complete!")
    return _shortfall(step, battles[0]) if battles else ""


def _series(step: LabStep, battles: Sequence[BattleReport]) -> str:
    won, games = sum(battle.outcome == "won" for battle in battles), len(battles)
    if step.passed(battles) and step in LADDER:
        # Translators: A rival is a computer opponent.
        return tr_n(
            "Rival beaten! Your bot won {won} of {n} battle.",
            "Rival beaten! Your bot won {won} of {n} battles.",
            games,
            won=won,
        )
    if step.passed(battles):
        return tr_n(
            "Step complete! Your bot won {won} of {n} battle.",
            "Step complete! Your bot won {won} of {n} battles.",
            games,
            won=won,
        )
    return tr_n(
        "Not yet: your bot won {won} of {n} battle, and needs {needed}.",
        "Not yet: your bot won {won} of {n} battles, and needs {needed}.",
        games,
        won=won,
        needed=step.wins,
    )


def _shortfall(step: LabStep, battle: BattleReport) -> str:
    if step.flawless and battle.losses:
        return tr("Not yet: the enemy took one of your regions.")
    if battle.ticks >= step.seconds * SECOND:
        return tr("Not yet: the time ran out.")
    if step.setups[0].map and step.setups[0].map.goal.orders and not battle.losses:
        return tr("Not yet: your bot ran out of orders, and the enemy still has a region.")
    return tr("Not yet: your bot lost the battle.")


def _win_in(step: LabStep) -> str:
    return tr_n(
        "Take every red region within {n} second.", "Take every red region within {n} seconds.", step.seconds
    )


def _send(step: LabStep) -> StepText:
    return StepText(
        tr("Send troops"),
        # Translators: keep what stands between backticks as it is: it is Python.
        tr(
            "In code, a region is called a `ball`. Your bot sends troops only in the first second. "
            "Make it send whenever `ball.troops > 10`."
        ),
        _win_in(step),
        (
            StepHint(tr("The `if` line decides when to send. `view.seconds == 1` is true only once.")),
            StepHint(
                tr("Change the `if` line to this, and keep the spaces in front of it."), solutions.ENOUGH
            ),
        ),
    )


def _target(step: LabStep) -> StepText:
    return StepText(
        tr("Choose a target"),
        tr("`view.others[0]` is now a huge fortress. Attack the region with the fewest troops instead."),
        _win_in(step),
        (
            StepHint(
                tr(
                    "`min` finds the smallest item in a list. "
                    "`key` names the function that gives each item’s size."
                ),
                "min([-5, 2, 9], key=abs)  # 2",
            ),
            StepHint(tr("This function gives a region’s size. Add it above `turn`."), solutions.SIZE),
            StepHint(_new_choice(), solutions.WEAKEST),
        ),
    )


def _loop(step: LabStep) -> StepText:
    return StepText(
        tr("Use every region"),
        tr("You have several regions, but only the first one fights. A loop lets each of them send."),
        _win_in(step),
        (
            StepHint(
                tr("A `for` loop runs the indented lines under it once for each item in a list."),
                "for ball in view.mine:\n    print(ball.troops)",
            ),
            StepHint(
                tr("Put this in place of `ball = view.mine[0]`, and indent the lines below it."),
                solutions.EACH,
            ),
        ),
    )


def _in_flight(step: LabStep) -> StepText:
    return StepText(
        tr("Count troops on the way"),
        tr(
            "All your regions attack the same target. "
            "Skip a target when enough troops are already on their way."
        ),
        _within_orders(step),
        (
            StepHint(
                tr(
                    "A swarm is a group of marching troops. "
                    "`ball.incoming` lists the swarms on their way to a region. "
                    "Each has `owner` and `troops`."
                ),
                "print(target.incoming)",
            ),
            StepHint(
                tr("These functions say whether a target needs more troops. Add them above `turn`."),
                f"{solutions.COMING}\n\n\n{solutions.IS_WANTED}",
            ),
            StepHint(_new_choice(), solutions.WANTED),
        ),
    )


def _defend(step: LabStep) -> StepText:
    return StepText(
        tr("Defend your regions"),
        tr("This enemy strikes back. Watch its swarms, and send help to a region before they arrive."),
        tr_n("Keep all your regions for {n} second.", "Keep all your regions for {n} seconds.", step.seconds),
        (
            StepHint(
                tr(
                    "A region is in danger when more enemies are coming than it can stop. "
                    "Add these functions."
                ),
                solutions.DANGER,
            ),
            StepHint(_add_and_call("defend(view)"), solutions.DEFEND),
            StepHint(
                tr("A region under attack should keep its troops. Change the last `if` to this."),
                solutions.STAY,
            ),
        ),
    )


def _combine(step: LabStep) -> StepText:
    return StepText(
        tr("Combine your forces"),
        tr("No region can take this fortress alone. One order can send from a whole list of regions."),
        _within_orders(step),
        (
            StepHint(
                tr("Send from a list of regions, and each one sends half of its troops."),
                "view.send(view.mine, target)",
            ),
            StepHint(
                tr("A fortress is harder to take. This tells you roughly how many troops you need."),
                "target.troops * target.defence",
            ),
            StepHint(_add_and_call("combine(view)"), solutions.COMBINE),
        ),
    )


def _powers(step: LabStep) -> StepText:
    return StepText(
        tr("Use your powers"),
        tr(
            "This enemy outnumbers you. Air Strike halves its troops, and Blitzkrieg doubles your production."
        ),
        _win_in(step),
        (
            StepHint(
                tr("A power has to recharge, so ask whether it is ready."),
                "if view.air_strike_ready:\n    view.air_strike(view.enemies[0])",
            ),
            StepHint(_add_and_call("use_powers(view)"), solutions.POWERS),
        ),
    )


def _general(step: LabStep) -> StepText:
    return StepText(
        # Translators: the General is the computer's opponent on Normal and Hard.
        tr("Beat the General"),
        tr(
            "The General takes your empty regions while your troops are far away. "
            "Attack regions that are close."
        ),
        # Translators: Skirmish is a mode, and Normal a difficulty.
        tr_n(
            "Win {wins} of {n} Skirmish battle on Normal.",
            "Win {wins} of {n} Skirmish battles on Normal.",
            len(step.setups),
            wins=step.wins,
        ),
        (
            StepHint(
                tr("Marching troops cannot defend. This tells you how many seconds a march would take."),
                "view.march_time(ball, target)",
            ),
            StepHint(
                tr("Attack the nearest region instead of the weakest. Add this function."), solutions.MARCH
            ),
            StepHint(_new_choice(), solutions.NEAREST),
        ),
    )


def _forecast(step: LabStep) -> StepText:
    return StepText(
        tr("Forecast a region"),
        tr("A region changes while your troops march. Work out what they will find when they land."),
        _within_orders(step),
        (
            StepHint(
                tr(
                    "`forecast` lands each swarm in turn, and returns who will own the region "
                    "and with how many troops. Add these functions."
                ),
                solutions.FORECAST,
            ),
            StepHint(
                tr("A region’s price is the troops that it takes to win it. Add this function."),
                solutions.PRICE,
            ),
            StepHint(
                tr(
                    "This function attacks only what it can pay for. Add it, and put `{code}` "
                    "in place of everything inside the loop in `turn`.",
                    code=solutions.CALL_ATTACK,
                ),
                solutions.attack_function(9),
            ),
        ),
    )


def _surplus(step: LabStep) -> StepText:
    return StepText(
        tr("Spend only surplus"),
        tr("Half can be too little or too much. Keep what a region needs to hold, and send the rest."),
        tr_n(
            "Take every red region within {n} second, and lose none of yours.",
            "Take every red region within {n} seconds, and lose none of yours.",
            step.seconds,
        ),
        (
            StepHint(
                tr("An order can send 25, 50, 75 or 100 percent of a region’s troops."),
                "view.send(ball, target, 75)",
            ),
            StepHint(
                tr(
                    "This function finds the most that a region can send and still hold. Add it above `turn`."
                ),
                solutions.SURPLUS,
            ),
            StepHint(_in_attack("percent ="), solutions.SPARE),
        ),
    )


def _timing(step: LabStep) -> StepText:
    return StepText(
        tr("Land just after the enemy"),
        tr("You cannot afford this factory. Let the enemy pay for it, and land while few troops are left."),
        tr(
            "Take the factory and hold it for {hold} seconds, all within {seconds} seconds.",
            hold=step.setups[0].map.goal.seconds if step.setups[0].map else 0,
            seconds=step.seconds,
        ),
        (
            StepHint(
                tr("If your troops land first, they pay for the enemy. Compare these two times."),
                "view.march_time(ball, target)\ntarget.incoming[-1].lands_in",
            ),
            StepHint(
                tr("This function says whether your troops would land too soon. Add it above `turn`."),
                solutions.TOO_SOON,
            ),
            StepHint(tr("In `attack`, put this at the start of the `for` loop."), solutions.NOT_YET),
        ),
    )


def _value(step: LabStep) -> StepText:
    return StepText(
        tr("Choose by gain for cost"),
        tr("The nearest region is not always the best buy. Divide what each gains by what it costs."),
        _beat_rival(step),
        (
            StepHint(
                tr(
                    "The gain is the region’s production, and twice that if the enemy loses it too. "
                    "The cost is its price, and some more for each second of marching."
                )
            ),
            StepHint(tr("This function picks the best buy. Add it above `turn`."), solutions.VALUE),
            StepHint(_in_attack("target ="), solutions.BEST),
        ),
    )


def _beat_rival(step: LabStep) -> str:
    # Translators: Skirmish is a mode. {rival} is a bare name, such as Turtle. If it would need an article
    # or a case, write "opponent: {rival}".
    return tr_n(
        "Win {wins} of {n} Skirmish battle against {rival}.",
        "Win {wins} of {n} Skirmish battles against {rival}.",
        len(step.setups),
        wins=step.wins,
        rival=rival_name(step.setups[0].rung),
    )


def _in_attack(start: str) -> str:
    # Translators: {code} is Python, and so is all that stands between backticks.
    return tr("In `attack`, put this in place of the line that begins with `{code}`.", code=start)


def _new_choice() -> str:
    return tr("In `turn`, put this in place of the line that begins with `target =`.")


def _within_orders(step: LabStep) -> str:
    assert step.setups[0].map
    # Translators: {seconds} is 20 or 45. Each send is one order.
    return tr_n(
        "Take every red region with only {n} order, within {seconds} seconds.",
        "Take every red region with only {n} orders, within {seconds} seconds.",
        step.setups[0].map.goal.orders,
        seconds=step.seconds,
    )


def _add_and_call(call: str) -> str:
    # Translators: {code} is Python, and so is all that stands between backticks.
    return tr("Add this function, and put `{code}` in `turn`, above the loop.", code=call)
