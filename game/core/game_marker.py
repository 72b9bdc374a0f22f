"""The part of a game that makes assignments and marks their results. See also game/core/assignments.py."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from game.core import catalogue, links, names, routes, setups
from game.core.assignments import AssignmentKind, AssignmentOffer, FormField, FormValues
from game.core.errors import BadData, Impossible, NewerData
from game.core.marks import Assignment, Mark, MarkColumn, TableCell, percent_cell
from game.core.replay import Replay
from game.core.routes import Route
from game.core.session import Record
from game.core.store import Store
from game.core.text import tr, tr_in
from game.core.work import Work

MOST_BYTES = 16_000
"""The usual limit on one unpacked link. A board game's real links are far smaller."""


class BoardPicture(NamedTuple):
    words: str
    draw: Callable[[Any], None]
    """Takes a Painter."""


class GameMarker(ABC):
    """Handles "play" and "replay" links. Extend its methods if the game has links of other kinds.

    A method raises BadData, with a sentence for the teacher, if it cannot use a link or the form's values.
    """

    most_bytes = MOST_BYTES
    """The limit on one unpacked link. Raise it if a real game can be longer."""
    has_square_board = False

    def __init__(self, game: str, columns: Sequence[MarkColumn]) -> None:
        description = catalogue.game(game)
        self._draw = description.picture()
        self.rules, self.words, self._columns = description.rules(), description.words(), tuple(columns)

    @abstractmethod
    def make(self, kind: str, title: str, values: FormValues, earlier: list[Assignment]) -> Work[Assignment]:
        """Makes an assignment from the form. `earlier` holds the teacher's others, oldest first."""

    def score(self, mark: Mark, state: Any, seat: int) -> Work[Mark]:
        """Returns the mark with its figures filled in from the final state. Seats count from 0."""
        yield
        return mark

    def own_choices(self, store: Store) -> dict[str, str]:
        """Returns the label of each thing that the teacher made, for a menu with `lists_own`."""
        return {}

    def pictures(self, route: Route) -> list[BoardPicture]:
        """Returns the title and the starting position of each task in an assignment's link."""
        setup = setups.unpack(self.rules, self._decode(route).setup)
        return [self.picture(self.describe(setup), self.rules.start(setup))]

    def picture(self, words: str, state: Any) -> BoardPicture:
        return BoardPicture(words, lambda painter: self._draw(painter, state))

    def project(self, route: Route, seat: int, kind: str) -> Work[list[BoardPicture]]:
        """Returns a result's board at a mistake of this kind, and then the right move if there is one.

        The whole class sees the words, so they name no pupil.
        """
        state = (yield from self.replayed(route)).session.state
        return [self.picture(self.words.standing(self.rules.standing(state)), state)]

    def seats(self, setup: Any) -> int:
        """Returns how many marks one game gives."""
        return self.rules.players(setup)

    def describe(self, setup: Any) -> str:
        return self.words.setup(setup)

    def to_play(self, title: str, setup: Any) -> Assignment:
        """Returns the assignment to play this set-up."""
        link = links.fragment(links.invitation(self.rules, setup, True, title))
        task, about = setups.pack(setup), self.describe(setup)
        return Assignment(self.rules.name, names.tidy(title), task, about, link, self._columns)

    def assignment(self, route: Route) -> Assignment | None:
        """Returns the assignment that a link sets, or None if the link is a result."""
        if route.kind == routes.PLAY and isinstance(link := self._decode(route), links.Invitation):
            if link.version > self.rules.version:
                raise NewerData
            return self.to_play(link.title, setups.unpack(self.rules, link.setup))
        return None

    def mark(self, route: Route) -> Work[list[Mark]]:
        """Plays a result again, and returns a mark for each player."""
        replay = yield from self.replayed(route)
        record, session, marks = replay.record, replay.session, []
        for seat in range(self.seats(session.setup)):
            mark = Mark(
                self.to_play(record.assignment or "", session.setup),
                "".join(record.player.split(names.PAIR)[seat : seat + 1]),
                session.finished,
                moves=(session.setup, record.actions, record.times, seat),
                names_assignment=record.assignment is not None,
                retried=record.retried,
            )
            marks.append((yield from self.score(mark, session.state, seat)))
        return marks

    def mark_with(self, route: Route, findings: str) -> Work[list[Mark]]:
        """Override this instead of `mark` if results hold code. `findings` is "" until that has been run."""
        return self.mark(route)

    def is_genuine(self, route: Route) -> Work[bool]:
        """Returns False if the computer's moves were forged. It may be slow, as it runs after marking.

        Override it if the link holds those moves. If the rules make them, the replay has checked them.
        """
        yield
        return True

    def review(self, route: Route, players: str) -> str:
        """Returns the address at which the teacher looks through a result, under the given names."""
        return links.fragment(replace(self._record(route), player=players))

    def replayed(self, route: Route) -> Work[Replay[Any, Any, Any, Any]]:
        replay = Replay(self.rules, self._record(route))
        yield from replay.verify()
        return replay

    def _decode(self, route: Route) -> links.Link:
        if (link := links.decode(route.token, self.most_bytes)).game != self.rules.name:
            raise another_game()
        return link

    def _record(self, route: Route) -> Record:
        if not isinstance(record := self._decode(route), Record):
            raise Impossible("link")
        return record


def another_game() -> BadData:
    return BadData(tr("This link is to another game, which cannot be marked here."))


def replay_offer(
    game: str,
    fields: Callable[[], Sequence[FormField]],
    setup: Callable[[FormValues], Any],
    percent: Callable[[Any, int], int],
) -> AssignmentOffer:
    """Offers one kind of assignment: play a set-up, and hand in the replay.

    `setup` turns the form's values into a set-up. `percent` takes the final state and the pupil's seat, and
    returns a mark from 0 to 100. Both are called only after the game's code has arrived.
    """

    class ReplayMarker(GameMarker):
        def make(self, kind: str, title: str, values: FormValues, _: list[Assignment]) -> Work[Assignment]:
            yield
            self.rules.check_setup(chosen := setup(values))
            return self.to_play(title, chosen)

        def score(self, mark: Mark, state: Any, seat: int) -> Work[Mark]:
            yield
            figure, result = percent(state, seat), self.words.standing(self.rules.standing(state))
            cells = TableCell(result, result), percent_cell(figure)
            return mark._replace(percent=figure, cells=cells, csv={"Result": result, "Score": figure})

    def marker() -> GameMarker:
        titles = tr_in("column of the class report", "Result"), tr_in("column of the class report", "Score")
        return ReplayMarker(game, [MarkColumn(title, wide=True) for title in titles])

    return AssignmentOffer(lambda: [AssignmentKind(game, tr("A game"), fields())], marker)
