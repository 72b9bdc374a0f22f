"""Makes the Bot Lab's assignments, and marks hand-ins from what running them found. It runs no code itself.

Translators: For a teacher who sets and marks work in the Bot Lab. A step is one of its lessons.
"""

from dataclasses import replace
from functools import partial

from game.balls.rules import RULES
from game.core import class_codes, codec, names
from game.core.assignments import FormValues
from game.core.errors import BadData
from game.core.game_marker import BoardPicture, GameMarker, another_game
from game.core.marks import (
    EMPTY_CELL,
    TICK,
    Assignment,
    Mark,
    MarkColumn,
    MarkedMistake,
    TableCell,
    fraction_cell,
    mean_percent,
    percent_cell,
)
from game.core.routes import Route
from game.core.text import tr, tr_in
from game.core.work import Work
from game.lab import hand_ins
from game.lab.hand_ins import ANSWERS, WORK, HandedStep, HandIn, LabAssignment
from game.lab.marking import trials
from game.lab.marking.trials import Trial, Verdict
from game.lab.matches import GAMES
from game.lab.solutions import solution
from game.lab.steps import STEPS, step_by_id
from game.lab.words import assignments as words
from game.lab.words.steps import heading, step_text


class LabMarker(GameMarker):
    def __init__(self) -> None:
        super().__init__(RULES.name, ())

    def make(self, kind: str, title: str, values: FormValues, earlier: list[Assignment]) -> Work[Assignment]:
        yield
        assigned = LabAssignment(title, solutions=bool(values["solutions"]))
        if kind == "best-bot":
            return _assignment(replace(assigned, against=int(values["against"])))
        if not (steps := tuple(values["steps"].split())):
            raise BadData(tr("Choose at least one step."))
        return _assignment(replace(assigned, steps=steps))

    def assignment(self, route: Route) -> Assignment | None:
        return _assignment(hand_ins.read_assignment(route.token)) if route.kind == WORK else None

    def pictures(self, route: Route) -> list[BoardPicture]:
        assigned = hand_ins.read_assignment(route.token)
        setup = Trial("", against=assigned.against).requests()[0].setup
        steps = [self._step_picture(id, heading(step_by_id(id))) for id in assigned.steps]
        return steps or [self.picture(words.match(assigned.against), RULES.start(setup))]

    def project(self, route: Route, seat: int, kind: str) -> Work[list[BoardPicture]]:
        yield
        told = step_text(step_by_id(kind))
        return [self._step_picture(kind, text.replace("`", "")) for text in (told.goal, told.hints[0].text)]

    def _step_picture(self, id: str, text: str) -> BoardPicture:
        return self.picture(text, RULES.start(step_by_id(id).setups[0]))

    def mark_with(self, route: Route, findings: str) -> Work[list[Mark]]:
        yield
        if route.kind != ANSWERS:
            raise another_game()
        handed = hand_ins.read_hand_in(route.token)
        found = codec.read(list[Verdict], codec.parse(findings or "[]"))
        verdicts = {trial.step: one for trial, one in zip(trials.to_mark(handed), found, strict=False)}
        finished = all(handed.step(id).code for id in handed.assigned.steps)
        mark = Mark(_assignment(handed.assigned), handed.player, finished, needs_run=True)
        if handed.assigned.steps:
            mark = _with_steps(mark, handed, verdicts, is_run=bool(findings))
        else:
            mark = _with_bot(mark, handed, verdicts.get(""))
        if mark.percent is not None:
            averaged = ((tr("Mark (average)"), mark.percent, 0),)
            mark = mark._replace(csv={**mark.csv, "Mark": mark.percent}, averaged=averaged)
        return [mark._replace(cells=(percent_cell(mark.percent), *mark.cells))]

    def review(self, route: Route, players: str) -> str:
        handed = hand_ins.read_hand_in(route.token)
        try:
            renamed = replace(handed, player=players or handed.player).fragment()
        except BadData:  # A longer name has taken it past the limit.
            return route.fragment
        return class_codes.with_note(renamed, class_codes.note_of(route.token))


def _assignment(assigned: LabAssignment) -> Assignment:
    # Translators: A grade, as a percentage.
    columns = [MarkColumn(tr_in("column of the class report", "Mark"), wide=True)]
    columns += [MarkColumn(words.task(LabAssignment("", (id,))), wide=True) for id in assigned.steps]
    if not assigned.steps:
        columns.append(MarkColumn(tr_in("column of the class report", "Games won"), wide=True))
    # Translators: The last hint of each step, which is a whole bot, is switched off.
    about = " · ".join([words.task(assigned), *[tr("No solutions")] * (not assigned.solutions)])
    task = codec.dumps(replace(assigned, title=""))
    return Assignment("lab", names.tidy(assigned.title), task, about, assigned.fragment, tuple(columns))


def _with_steps(mark: Mark, handed: HandIn, verdicts: dict[str, Verdict], is_run: bool) -> Mark:
    steps = [handed.step(id) for id in handed.assigned.steps]
    passed = {id for id, verdict in verdicts.items() if verdict.passed}
    cells = tuple(_step_cell(one, verdicts.get(one.step)) for one in steps)
    results = (
        f"{column.title}: {cell.text}"
        for column, cell in zip(mark.assignment.columns[1:], cells, strict=True)
    )
    mark = mark._replace(
        cells=cells, csv={"Result": "; ".join(results), "Hints": sum(one.hints for one in steps)}
    )
    if not is_run:
        return mark
    missed = [(one.step, cell) for one, cell in zip(steps, cells, strict=True) if one.step not in passed]
    return mark._replace(
        percent=mean_percent([100 * (one.step in passed) for one in steps]),
        mistakes=tuple(_mistake(handed.assigned, id, cell.text) for id, cell in missed),
    )


def _step_cell(handed: HandedStep, verdict: Verdict | None) -> TableCell:
    hints = words.hints_used(step_by_id(handed.step), handed.hints)
    if verdict and verdict.passed:
        return TableCell(f"{TICK} {hints}", 100 - handed.hints, "met")
    # Translators: Of a pupil's code for one step.
    result = tr("Fails when run") if verdict else tr("Handed in")
    # Translators: The pupil has not passed this step.
    result = result if handed.code else tr("Not passed")
    return TableCell(f"{result} · {hints}", bool(handed.code), "unmet")


def _mistake(assigned: LabAssignment, id: str, example: str) -> MarkedMistake:
    step = step_by_id(id)
    practice = partial(_practice, replace(assigned, steps=(id,)))
    return MarkedMistake(id, heading(step), step_text(step).idea.replace("`", ""), example, practice)


def _practice(assigned: LabAssignment, title: str) -> Assignment:
    return _assignment(replace(assigned, title=names.tidy(title)))


def _with_bot(mark: Mark, handed: HandIn, verdict: Verdict | None) -> Mark:
    flags = []
    if handed.bot.code.strip() in (solution(number + 1).strip() for number in range(len(STEPS))):
        flags.append(tr("The bot is the same as a step’s solution"))
    if not verdict:
        return mark._replace(cells=(EMPTY_CELL,), flags=tuple(flags))
    if verdict.failed:
        flags.append(tr("The bot stopped with an error"))
    return mark._replace(
        percent=100 * verdict.won // GAMES,
        cells=(fraction_cell(verdict.won, GAMES),),
        csv={"Games won": verdict.won},
        flags=tuple(flags),
    )
