"""Makes Territory's assignments and marks their results. for_classroom/ has the form that leads here.

Translators: For a teacher who sets and marks work in Territory. “Set a position” is a button’s name.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import repeat, takewhile

from game.core import codec, links, names, routes
from game.core.assignments import FormValues
from game.core.errors import BadData
from game.core.game_marker import MOST_BYTES, BoardPicture, GameMarker
from game.core.marks import (
    EMPTY_CELL,
    TICK,
    Assignment,
    Mark,
    MarkColumn,
    MarkedMistake,
    TableCell,
    TaskAttempt,
    fraction_cell,
    mean_percent,
    percent_cell,
)
from game.core.notation import listed
from game.core.routes import Route
from game.core.text import tr, tr_in, tr_n
from game.core.work import Work
from game.territory.bots.opponent import played_by_computer
from game.territory.coach.report import LearningGoal, report
from game.territory.content import lessons as course
from game.territory.course import worksheets
from game.territory.course.marking import TaskMark, WorksheetMarker
from game.territory.course.words import projecting, study
from game.territory.course.worksheets import Answers, Item, Worksheet
from game.territory.for_classroom import CSV_COLUMNS
from game.territory.puzzles.catalogue import Catalogue, PuzzleGrade
from game.territory.puzzles.model import PuzzleGoal
from game.territory.rules.model import LATEST_OPPONENT, Colour, Game, Level, Setup
from game.territory.view.practice import LESSON_FOR
from game.territory.view.words import names as called
from game.territory.view.words import report as remarks

_WORK, _ANSWERS = "work", "answers"


class TerritoryMarker(GameMarker):
    has_square_board = True

    def __init__(self, puzzles: bytes) -> None:
        columns = [
            # Translators: Blue’s and red’s points.
            MarkColumn(tr_in("column of the class report", "Score")),
            # Translators: Learning objectives achieved.
            MarkColumn(tr_in("column of the class report", "Met")),
            *(MarkColumn(called.short_aim(aim)) for aim in LearningGoal),
            *(MarkColumn(metric, wide=True) for metric in called.short_metrics()),
        ]
        super().__init__("territory", columns)
        self._catalogue = Catalogue(puzzles.decode())
        self._marker = WorksheetMarker(self._catalogue)
        self._worksheets: dict[Worksheet, Assignment] = {}

    def make(self, kind: str, title: str, values: FormValues, earlier: list[Assignment]) -> Work[Assignment]:
        match kind:
            case "lessons":
                return self.lessons(title, values["topics"].split())
            case "puzzles":
                return self.puzzles(title, values["theme"], values["grade"], int(values["count"]), earlier)
            case "positions":
                addresses = [word for word in values["positions"].split() if "#" in word]
                return (yield from self.positions(title, addresses))
        pair, previews = bool(values["pair"]), bool(values["previews"])
        level = Level.BEGINNER if pair else Level(int(values["level"]))
        setup = Setup(level, pair, int(values["seed"]), previews=previews, opponent_version=LATEST_OPPONENT)
        return self.to_play(title, setup)

    def lessons(self, title: str, topics: Sequence[str]) -> Assignment:
        if not 0 < len(topics) <= worksheets.MOST_LESSONS:
            raise BadData(tr("Choose from 1 to {most} lessons.", most=worksheets.MOST_LESSONS))
        return self._worksheet(Worksheet(title, lessons=tuple(topics)))

    def puzzles(
        self, title: str, theme: str, grade: str, count: int, made: Sequence[Assignment] = ()
    ) -> Assignment:
        """Avoids the puzzles set before this title was first used, so a second press makes the same link."""
        goal, difficulty = PuzzleGoal(theme) if theme else None, PuzzleGrade(grade) if grade else None
        earlier = takewhile(lambda one: one.title != title, made)
        sheets = (one.task for one in earlier if one.game == self.rules.name and one.items)
        used = {id for sheet in sheets for id in codec.read(Worksheet, codec.parse(sheet)).puzzles}
        if not (ids := worksheets.choose(self._catalogue, goal, difficulty, count, used)):
            raise BadData(tr("There are no puzzles of that theme and difficulty."))
        return self._worksheet(Worksheet(title, puzzles=ids))

    def positions(self, title: str, addresses: list[str]) -> Work[Assignment]:
        if not 0 < len(addresses) <= (most := worksheets.MOST_POSITIONS):
            raise BadData(tr("Paste from 1 to {most} links made with “Set a position”.", most=most))
        found = []
        for number, address in enumerate(addresses, 1):
            if not (token := routes.read(address.partition("#")[2]).rest.partition("/")[2]):
                raise BadData(tr("Link {number} was not made with “Set a position”.", number=number))
            try:
                puzzle = yield from worksheets.read_position(token)
            except BadData as error:
                # Translators: {reason} is a whole sentence.
                reason = tr("Link {number} cannot be read. {reason}", number=number, reason=error)
                raise BadData(reason) from None
            if puzzle is None:
                raise BadData(
                    tr(
                        "The computer cannot solve position {number}. Open its link to see why.",
                        number=number,
                    )
                )
            found.append(puzzle)
        return self._worksheet(Worksheet(title, positions=tuple(dict.fromkeys(found))))

    def describe(self, setup: Setup) -> str:
        # Translators: {setup} is a list of labels: "Basic computer, no previews". A seed is the number that
        # fixes the computer’s luck.
        return tr("{setup}, seed {seed}", setup=self.words.setup(setup), seed=setup.seed)

    def assignment(self, route: Route) -> Assignment | None:
        if route.kind == _WORK:
            return self._worksheet(links.unpack(Worksheet, route.token, MOST_BYTES))
        return super().assignment(route)

    def mark(self, route: Route) -> Work[list[Mark]]:
        if route.kind == _ANSWERS:
            answers = links.unpack(Answers, route.token, MOST_BYTES)
            return [self._marked_answers(answers, (yield from self._marker.mark(answers)))]
        return (yield from super().mark(route))

    def score(self, mark: Mark, game: Game, seat: int) -> Work[Mark]:
        side, points = game.setup.learners[seat], [*map(game.points, Colour)]
        score = TableCell("–".join(map(str, points)), points[side] - points[side.other])
        if game.setup.two_players:
            mark = mark._replace(flags=(tr("Played red in a pair") if seat else tr("Played blue in a pair"),))
        if game.setup.free:  # Free play has no objectives and no metrics.
            cells = (score, *[EMPTY_CELL] * (len(mark.assignment.columns) - 1))
            return mark._replace(cells=cells, csv=dict(zip(CSV_COLUMNS, points, strict=False)))
        coached = yield from report(game, side)
        aims, metrics = coached.objectives, coached.metrics
        met = sum(aim.done >= aim.target for aim in aims if aim.target)
        figures: list[int | str] = [*points, met, *(aim.done if aim.target else "" for aim in aims), *metrics]
        # Translators: {score} is a score’s short name, such as Planning.
        headings = [tr("{score} (average)", score=name) for name in called.short_metrics()]
        mistakes = []
        for mistake in coached.mistakes:
            kind, evidence = mistake.kind, remarks.evidence(coached, mistake, game.setup.two_players)
            # Translators: “Move” is a noun, and {evidence} whole sentences.
            example = tr("Move {number}: {evidence}", number=mistake.move, evidence=evidence)
            lesson = partial(self.lessons, topics=[LESSON_FOR[kind]])
            mistakes.append(
                MarkedMistake(kind, remarks.mistake_name(kind), remarks.advice(kind), example, lesson)
            )
        return mark._replace(
            percent=mean_percent(metrics),
            cells=(
                score,
                fraction_cell(met, sum(aim.target > 0 for aim in aims)),
                *(_objective_cell(aim.done, aim.target) for aim in aims),
                *map(percent_cell, metrics),
            ),
            csv=dict(zip(CSV_COLUMNS, figures, strict=True)),
            averaged=((tr("Objectives met (average)"), met, 1), *zip(headings, metrics, repeat(0))),
            mistakes=tuple(mistakes),
        )

    def is_genuine(self, route: Route) -> Work[bool]:
        if route.kind == _ANSWERS:
            return True
        replay = yield from self.replayed(route)
        game = replay.session.state
        for index in range(len(game.moves)):
            if index % 2 not in game.setup.learners and not (yield from played_by_computer(game, index)):
                return False
        return True

    def review(self, route: Route, players: str) -> str:
        if route.kind == _ANSWERS:
            answers = links.unpack(Answers, route.token, MOST_BYTES)
            return route._replace(token=links.pack(replace(answers, player=players))).fragment
        return super().review(route, players)

    def pictures(self, route: Route) -> list[BoardPicture]:
        if route.kind != _WORK:
            return super().pictures(route)
        items = self._marker.items(links.unpack(Worksheet, route.token, MOST_BYTES))
        return [projecting.task(item, number) for number, item in enumerate(items, 1)]

    def project(self, route: Route, seat: int, kind: str) -> Work[list[BoardPicture]]:
        if route.kind == _ANSWERS:
            marks = yield from self._marker.mark(links.unpack(Answers, route.token, MOST_BYTES))
            return (yield from projecting.wrong_try(next(mark for mark in marks if mark.item.id == kind)))
        game = (yield from self.replayed(route)).session.state
        coached = yield from report(game, game.setup.learners[seat])
        return projecting.wrong_move(game, coached, next(one for one in coached.mistakes if one.kind == kind))

    def _practice(self, item: Item, title: str) -> Assignment:
        return self._worksheet(worksheets.practice_for(item, self._catalogue, title))

    def _worksheet(self, sheet: Worksheet) -> Assignment:
        if sheet not in self._worksheets:
            items = enumerate(self._marker.items(sheet), 1)
            self._worksheets[sheet] = Assignment(
                self.rules.name,
                names.tidy(sheet.title),
                codec.dumps(replace(sheet, title="")),
                _describe_worksheet(sheet),
                Route(self.rules.name, _WORK, links.pack(sheet)).fragment,
                items=tuple(study.item_name(item, number) for number, item in items),
            )
        return self._worksheets[sheet]

    def _marked_answers(self, answers: Answers, marks: list[TaskMark]) -> Mark:
        assignment, attempts, mistakes = self._worksheet(answers.worksheet), [], []
        for name, mark in zip(assignment.items, marks, strict=True):
            item, wrong = mark.item, ""
            if mark.first_wrong is not None:
                wrong = study.choice_name(item.task and item.task.ask, mark.first_wrong)
                # Translators: {choice} is a cell, or a choice such as “Expand territory”.
                example = tr("First wrong try: {choice}.", choice=wrong)
                practice = partial(self._practice, item)
                mistakes.append(MarkedMistake(item.id, name, study.sentence(item), example, practice))
            attempts.append(TaskAttempt(mark.tried, mark.solved, mark.hinted, wrong))
        finished = all(attempt.tried for attempt in attempts)
        percent = mean_percent([100 * attempt.at_once for attempt in attempts])
        return Mark(assignment, answers.player, finished, percent, (), (*attempts,), mistakes=(*mistakes,))


def _objective_cell(done: int, target: int) -> TableCell:
    if not target:  # The assignment leaves this objective out.
        return EMPTY_CELL
    return TableCell(TICK, done, "met") if done >= target else TableCell(f"{done}/{target}", done, "unmet")


def _describe_worksheet(sheet: Worksheet) -> str:
    parts = []
    if lessons := listed(map(course.title, sheet.lessons)):
        # Translators: {titles} is one lesson’s title or a list.
        parts.append(tr_n("Lesson: {titles}", "Lessons: {titles}", len(sheet.lessons), titles=lessons))
    if sheet.puzzles:
        parts.append(tr_n("{n} puzzle", "{n} puzzles", len(sheet.puzzles)))
    if sheet.positions:
        parts.append(tr_n("{n} position of your own", "{n} positions of your own", len(sheet.positions)))
    return " · ".join(parts)
