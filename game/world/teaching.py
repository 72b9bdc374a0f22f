"""Makes World's assignments and marks their results. for_classroom/ has the form that leads here.

Translators: For a teacher who sets and marks work in World.
"""

from game.core import codec
from game.core.assignments import FormValues
from game.core.game_marker import BoardPicture, GameMarker
from game.core.marks import (
    EMPTY_CELL,
    TICK,
    Assignment,
    Mark,
    MarkColumn,
    MarkedMistake,
    TableCell,
    fraction_cell,
    percent_cell,
)
from game.core.notation import number
from game.core.routes import Route
from game.core.text import tr, tr_in
from game.core.work import Work
from game.ui.painter import Painter
from game.world.content.scenarios import RECORDS
from game.world.rules.atlas import NAMES
from game.world.rules.scenario import TermDifficulty
from game.world.rules.state import Setup, World
from game.world.simulation import RULES
from game.world.summit.rules import goals as summit_goals
from game.world.summit.rules.orders import summit_of
from game.world.term.rules import aims
from game.world.term.view import aim_text
from game.world.view import geometry
from game.world.view import map as world_map
from game.world.whatif.snapshot import MapSnapshot

LEAST_FOR_A_WIN = 70
MOST_FOR_A_LOSS = 40


class WorldMarker(GameMarker):
    most_bytes = 100_000
    """Room for twenty orders on every day of a Mandate."""

    def __init__(self) -> None:
        columns = [
            MarkColumn(tr_in("column of the class report", "Result"), wide=True),
            MarkColumn(tr_in("column of the class report", "Goals met")),
            MarkColumn(tr_in("column of the class report", "Score")),
            # Translators: The score that a pupil would get by doing nothing.
            MarkColumn(tr_in("column of the class report", "Score with no orders")),
            # Translators: A grade, as a percentage.
            MarkColumn(tr_in("column of the class report", "Mark"), wide=True),
        ]
        super().__init__("world", columns)
        self._idle_scores: dict[Setup, int] = {}

    def make(self, kind: str, title: str, values: FormValues, earlier: list[Assignment]) -> Work[Assignment]:
        yield
        if kind == "scenario":
            return self.to_play(title, next(one.setup for one in RECORDS if one.id == values["scenario"]))
        difficulty = TermDifficulty(int(values["difficulty"]))
        setup = Setup(int(values["seed"]), int(values["nation"]), difficulty, influence=True)
        return self.to_play(title, setup)

    def to_play(self, title: str, setup: Setup) -> Assignment:
        assignment = super().to_play(title, setup)
        return assignment._replace(columns=_summit_columns()) if setup.mode.teams else assignment

    def seats(self, setup: Setup) -> int:
        return len(setup.summit.teams) if setup.summit else 1

    def score(self, mark: Mark, world: World, seat: int) -> Work[Mark]:
        """An unfinished game is marked as it would end with no more orders."""
        result = self.words.standing(RULES.standing(world))
        if world.mode.teams:
            return _team_mark(mark, world, seat, result)
        if not world.mode.term or world.fate is not None:
            why = tr("Sandbox has no goals to mark") if not world.mode.term else tr("Changed in What if")
            cells = TableCell(result, -1), *[EMPTY_CELL] * (len(self._columns) - 1)
            return mark._replace(cells=cells, csv={"Result": result}, flags=(why,))
        setup = world.setup
        if setup not in self._idle_scores:
            self._idle_scores[setup] = aims.score((yield from _left_alone(RULES.start(setup))))
        end = yield from _left_alone(world)
        goals, score, idle = aims.progress(end), aims.score(end), self._idle_scores[setup]
        met = sum(goal.met for goal in goals)
        percent = _percent(end, idle)
        return mark._replace(
            percent=percent,
            cells=(
                TableCell(result, score),
                fraction_cell(met, len(goals)),
                TableCell(number(score), score),
                TableCell(number(idle), idle),
                percent_cell(percent),
            ),
            csv={
                "Result": result,
                "Goals met": met,
                "Score": score,
                "Score with no orders": idle,
                "Mark": percent,
            },
            averaged=((tr("Goals met (average)"), met, 1), (tr("Mark (average)"), percent, 0)),
            mistakes=tuple(
                MarkedMistake(str(at), aim_text.demand(goal), aim_text.advice(goal), aim_text.outcome(goal))
                for at, goal in enumerate(goals)
                if not goal.met
            ),
            moves=None if score == idle else codec.checksum(mark.moves),  # Idle pupils have not copied.
        )

    def project(self, route: Route, seat: int, kind: str) -> Work[list[BoardPicture]]:
        end = yield from _left_alone((yield from self.replayed(route)).session.state)
        goal = aims.progress(end)[int(kind)]

        def draw(painter: Painter) -> None:
            layout = geometry.lay_out(painter.width, painter.height, legend=4)
            world_map.draw(painter, layout, MapSnapshot.of(end), end.player)

        return [BoardPicture(aim_text.outcome(goal), draw), BoardPicture(aim_text.advice(goal), draw)]


def _summit_columns() -> tuple[MarkColumn, ...]:
    return (
        MarkColumn(tr("Nation")),
        MarkColumn(tr_in("column of the class report", "Result"), wide=True),
        MarkColumn(tr("Secret goal")),
        MarkColumn(tr_in("column of the class report", "Score")),
        MarkColumn(tr_in("column of the class report", "Mark"), wide=True),
    )


def _team_mark(mark: Mark, world: World, seat: int, result: str) -> Mark:
    """Each goal earns half of the mark. A Summit is marked only at its end, as its goals are secret."""
    summit = summit_of(world)
    nation = summit.plan.seats[seat]
    mark = mark._replace(player=summit.plan.teams[seat], names_assignment=True, moves=None)
    cells = TableCell(NAMES[nation], NAMES[nation]), TableCell(result, result)
    if not world.is_over or world.fate is not None:
        flags = (tr("Changed in What if"),) * (world.fate is not None)
        return mark._replace(cells=(*cells, *[EMPTY_CELL] * 3), csv={"Result": result}, flags=flags)
    score = summit_goals.score(world, nation)
    met = bool(score.secret) + bool(score.shared)
    percent = 50 * met * any(one.order.by == nation for one in summit.revealed)
    secret = TableCell(TICK, 1, "met") if score.secret else EMPTY_CELL
    return mark._replace(
        percent=percent,
        cells=(*cells, secret, TableCell(number(score.total), score.total), percent_cell(percent)),
        csv={"Result": result, "Goals met": met, "Score": score.total, "Mark": percent},
        averaged=((tr("Goals met (average)"), met, 1), (tr("Mark (average)"), percent, 0)),
    )


def _percent(end: World, idle_score: int) -> int:
    """A loss is marked up from the score with no orders. Some goals are cheap, so it can never pass."""
    goals, score = aims.progress(end), aims.score(end)
    most = len(goals) * aims.MET_POINTS
    if not aims.is_fulfilled(end):
        return max(0, MOST_FOR_A_LOSS * (score - idle_score) // max(1, most - idle_score))
    needed = sum(not goal.bonus for goal in goals) if aims.needs_every_aim(end) else aims.NEEDED
    return 100 - (100 - LEAST_FOR_A_WIN) * (most - score) // max(1, most - needed * aims.MET_POINTS)


def _left_alone(world: World) -> Work[World]:
    """Runs the world on to its last day, with no more orders from the player."""
    while not world.is_over:
        RULES.step(world)
        yield
    return world
