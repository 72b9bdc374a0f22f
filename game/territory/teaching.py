"""Territory as a `Subject`: the classroom's one way into the game."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from game.core import codec, links, names, routes, setups
from game.core.errors import BadData, Impossible, NewerData
from game.core.marks import Assignment, Mark, MarkedMistake, Objective, TaskAttempt
from game.core.replay import Replay
from game.core.routes import Route
from game.core.session import Record
from game.core.work import Work
from game.territory.bots.opponent import played_by_computer
from game.territory.coach.mistakes import MistakeKind
from game.territory.coach.report import LearningGoal, report
from game.territory.content import lessons
from game.territory.course import worksheets
from game.territory.course.marking import TaskMark, WorksheetMarker
from game.territory.course.words import puzzles, study
from game.territory.course.words import teaching as words
from game.territory.course.worksheets import Answers, Item, Worksheet
from game.territory.puzzles.catalogue import FILE, Catalogue, PuzzleGrade
from game.territory.puzzles.model import PuzzleGoal
from game.territory.rules import RULES
from game.territory.rules.model import LATEST_OPPONENT, Colour, Game, Level, Setup
from game.territory.view.practice import LESSON_FOR
from game.territory.view.words import WORDS
from game.territory.view.words import names as called
from game.territory.view.words import report as remarks

CONTENT = FILE
"""What `Teaching` is made from."""
MOST_BYTES = 16_000
"""Of one link, unpacked: several times any real one, and little enough that 2,000 of them cost no memory."""

_WORK, _ANSWERS = "work", "answers"


class Teaching:
    def __init__(self, content: bytes) -> None:
        self._catalogue = Catalogue(content.decode())
        self._marker = WorksheetMarker(self._catalogue)
        self._items: dict[str, Item] = {}
        self._worksheets: dict[Worksheet, Assignment] = {}

    # What there is to choose from, each by the value that the method below takes.

    def menus(self) -> dict[str, dict[str, str]]:
        return {
            "lessons": {
                topic: f"{lessons.number(topic)}. {lessons.title(topic)}" for topic in lessons.LESSONS
            },
            "theme": {goal: puzzles.theme(goal) for goal in PuzzleGoal},
            "grade": {grade: puzzles.grade(grade) for grade in PuzzleGrade},
        }

    def titles(self) -> tuple[list[str], list[str]]:
        """Of the objectives and of the metrics."""
        return [called.short_aim(aim) for aim in LearningGoal], list(called.short_metrics())

    def game(
        self, title: str, level: int, seed: int, pair: bool = False, previews: bool = True
    ) -> Assignment:
        setup = Setup(
            Level.BEGINNER if pair else Level(level),
            pair,
            seed,
            previews=previews,
            opponent_version=LATEST_OPPONENT,
        )
        return _game(title, setup)

    def lessons(self, title: str, topics: list[str]) -> Assignment:
        if not 0 < len(topics) <= worksheets.MOST_LESSONS:
            raise BadData(words.choose_lessons(worksheets.MOST_LESSONS))
        return self._worksheet(Worksheet(title, lessons=tuple(topics)))

    def puzzles(
        self, title: str, theme: str, grade: str, count: int, made: Sequence[Assignment] = ()
    ) -> Assignment:
        """None that was set before this title was first used: a second press must make the same link."""
        goal, third = PuzzleGoal(theme) if theme else None, PuzzleGrade(grade) if grade else None
        used = {item for earlier in takewhile(lambda one: one.title != title, made) for item in earlier.items}
        if not (ids := worksheets.choose(self._catalogue, goal, third, count, used)):
            raise BadData(words.no_such_puzzles())
        return self._worksheet(Worksheet(title, puzzles=ids))

    def positions(self, title: str, addresses: list[str]) -> Work[Assignment]:
        if not 0 < len(addresses) <= worksheets.MOST_POSITIONS:
            raise BadData(words.paste_positions(worksheets.MOST_POSITIONS))
        found = []
        for number, address in enumerate(addresses, 1):
            token = routes.read(address.partition("#")[2]).rest.partition("/")[2]
            try:
                puzzle = yield from worksheets.read_position(token)
            except BadData as error:
                raise BadData(words.unreadable_position(number, str(error) if token else "")) from None
            if puzzle is None:
                raise BadData(words.unproved_position(number))
            found.append(puzzle)
        return self._worksheet(Worksheet(title, positions=tuple(dict.fromkeys(found))))

    # Subject.

    def assignment(self, route: Route) -> Assignment | None:
        if route.kind == _WORK:
            return self._worksheet(links.unpack(Worksheet, route.token, MOST_BYTES))
        if route.kind == routes.PLAY and isinstance(link := _decode(route), links.Invitation):
            if link.version > RULES.version:
                raise NewerData
            return _game(link.title, setups.unpack(RULES, link.setup))
        return None

    def mark(self, route: Route) -> Work[list[Mark]]:
        if route.kind == _ANSWERS:
            answers = links.unpack(Answers, route.token, MOST_BYTES)
            return [self._marked_answers(answers, (yield from self._marker.mark(answers)))]
        record = _record(route)
        game = yield from _replayed(record)
        marks = []
        for seat, side in enumerate(game.setup.learners):
            player = "".join(record.player.split(names.PAIR)[seat : seat + 1])
            marks.append((yield from _marked_game(record, game, side))._replace(player=player))
        return marks

    def is_genuine(self, route: Route) -> Work[bool]:
        if route.kind == _ANSWERS:
            return True
        record = _record(route)
        game = yield from _replayed(record)
        for index in range(len(game.moves)):
            if index % 2 not in game.setup.learners and not (yield from played_by_computer(game, index)):
                return False
        return True

    def review(self, route: Route, players: str) -> str:
        if route.kind == _ANSWERS:
            answers = links.unpack(Answers, route.token, MOST_BYTES)
            return route._replace(token=links.pack(replace(answers, player=players))).fragment
        return links.fragment(replace(_record(route), player=players))

    def practice(self, kind: str, title: str) -> Assignment:
        if kind in self._items:
            return self._worksheet(worksheets.practice_for(self._items[kind], self._catalogue, title))
        return self._worksheet(Worksheet(title, lessons=(LESSON_FOR[MistakeKind(kind)],)))

    def _worksheet(self, sheet: Worksheet) -> Assignment:
        if sheet not in self._worksheets:
            items = self._marker.items(sheet)
            self._items |= {item.id: item for item in items}
            self._worksheets[sheet] = Assignment(
                names.tidy(sheet.title),
                codec.dumps(replace(sheet, title="")),
                words.worksheet(sheet),
                Route(RULES.name, _WORK, links.pack(sheet)).fragment,
                tuple(study.item_name(item, number) for number, item in enumerate(items, 1)),
            )
        return self._worksheets[sheet]

    def _marked_answers(self, answers: Answers, marks: list[TaskMark]) -> Mark:
        assignment = self._worksheet(answers.worksheet)
        attempts = tuple(
            TaskAttempt(mark.tried, mark.solved, mark.hinted, _first_wrong(mark)) for mark in marks
        )
        slips = tuple(
            MarkedMistake(
                mark.item.id, name, study.sentence(mark.item), words.first_tried(attempt.first_wrong)
            )
            for name, mark, attempt in zip(assignment.items, marks, attempts, strict=True)
            if attempt.first_wrong
        )
        finished = all(attempt.tried for attempt in attempts)
        return Mark(assignment, True, answers.player, 1, None, finished, slips, attempts=attempts)


def _first_wrong(mark: TaskMark) -> str:
    task = mark.item.task
    return "" if mark.first_wrong is None else study.choice_name(task and task.ask, mark.first_wrong)


def _game(title: str, setup: Setup) -> Assignment:
    fragment = links.fragment(links.invitation(RULES, setup, True, title))
    return Assignment(
        names.tidy(title), setups.pack(setup), words.game(WORDS.setup(setup), setup.seed), fragment
    )


def _decode(route: Route) -> links.Link:
    link = links.decode(route.token, MOST_BYTES) if route.screen == RULES.name else None
    if link is None or link.game != RULES.name:
        raise BadData(words.another_game())
    return link


def _record(route: Route) -> Record:
    if not isinstance(record := _decode(route), Record):
        raise Impossible("link")
    return record


def _replayed(record: Record) -> Work[Game]:
    replay = Replay(RULES, record)
    yield from replay.verify()
    return replay.session.state


def _marked_game(record: Record, game: Game, side: Colour) -> Work[Mark]:
    setup, points = game.setup, tuple(game.seen_by(each).score().total for each in Colour)
    assignment, work = _game(record.assignment or "", setup), (setup, record.actions, side)
    mark = Mark(assignment, record.assignment is not None, "", len(setup.learners), work, game.finished, ())
    mark = mark._replace(retried=record.retried, points=points, lead=points[side] - points[side.other])
    if setup.free:
        return mark
    coached = yield from report(game, side)
    return mark._replace(
        metrics=tuple(coached.metrics),
        objectives=tuple(
            Objective(aim.done, aim.target) if aim.target else None for aim in coached.objectives
        ),
        slips=tuple(
            MarkedMistake(
                slip.kind,
                remarks.mistake(slip.kind),
                remarks.advice(slip.kind),
                words.at_move(slip.move, remarks.evidence(coached, slip, setup.two_players)),
            )
            for slip in coached.mistakes
        ),
    )
