"""The knockout, for a projector. One button leads through it, and a result shows when its game ends."""

from collections.abc import Callable

from game.browser import full_screen
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core.text import isolated, tr
from game.lab.tournament import words
from game.lab.tournament.knockout import Tie, bracket, slots_in
from game.lab.tournament.page.organizer import Organizer
from game.lab.tournament.page.stage import TournamentStage
from game.lab.tournament.results import Fixture, FixtureResult
from game.shell import language


class KnockoutView:
    def __init__(
        self, scope: Scope, root: Element, organizer: Organizer, leave: Callable[[], object]
    ) -> None:
        """The round robin must be over. `leave` goes back to its table."""
        self._organizer, self._leave = organizer, leave
        self.stage = TournamentStage(scope, root, organizer, self._ended)
        self._title, self._button = root.find("h2"), root.find("[data-do=go-on]")
        self._winner, self._again = root.find(".knockout-winner"), root.find("[data-do=again]")
        self._ties = bracket(organizer.league)
        self._boxes: list[list[Element]] = []
        for round in sorted({tie.round for tie in self._ties}):
            column = root.find(".knockout-bracket").add("section")
            column.add("h3", text=words.round_name(round))
            slots = [column.add("div") for _ in range(slots_in(round))]
            for slot in (tie.slot for tie in self._ties if tie.round == round):
                box = slots[slot].add_copy(root.find("template"))
                box.set("data-arg", str(len(self._boxes)))
                self._boxes.append([box, *box.all("bdi")])
        self._at, self._has_begun = 0, False
        full_screen.offer(scope, root.find(".knockout-full-screen"), root)
        scope.actions(
            root,
            {
                "go-on": lambda _: self._go_on(),
                "tie": lambda index: self._show(int(index), playing=True),
                "again": lambda _: self._start_again(),
            },
        )
        if carried := language.carry(scope, "knockout", lambda: (self._at, self._has_begun)):
            self._show(*carried, from_the_end=bool(self._ties[carried[0]].winner))
        else:
            self._show_next()
            self._button.focus()

    def follow(self) -> None:
        """Shows the bracket as it stands, which another tab may have changed."""
        ties = bracket(self._organizer.league)
        if len(ties) != len(self._ties) or ties[self._at].fixture != self._ties[self._at].fixture:
            self._leave()
            return
        self._ties, current, champion = ties, ties[self._at], ties[-1].winner
        for tie, (box, *labels) in zip(ties, self._boxes, strict=True):
            box.enable(tie.fixture is not None)
            box.set("aria-current", tie is current)
            box.set("title", _described(tie))
            for label, entrant in zip(labels, (tie.first, tie.second), strict=True):
                label.text(words.name(entrant) if entrant else "")
                label.toggle("through", bool(tie.winner) and entrant == tie.winner)
                label.toggle("out", bool(tie.winner) and entrant != tie.winner)
        self._title.text(words.round_name(current.round))
        self._winner.show(bool(champion))
        self._winner.find("bdi").text(words.name(champion) if champion else "")
        self._again.show(any(tie.winner for tie in ties))
        steps = {
            "play": tr("Play this game"),
            "skip": tr("Skip to the end"),
            "next": tr("Next game"),
            "leave": tr("Back to the table"),
        }
        self._button.text(steps[self._step()])
        self._button.set("data-arg", self._step())

    def _step(self) -> str:
        if self._ties[self._at].winner:
            return "leave" if self._ties[-1].winner else "next"
        return "skip" if self._has_begun else "play"

    def _go_on(self) -> None:
        match self._step():
            case "play":
                self._show(self._at, playing=True)
            case "skip":
                self.stage.skip_to_the_end()
            case "next":
                self._show_next()
            case _:
                self._leave()

    def _show_next(self) -> None:
        """Shows the next game at its start, or else the final at its end."""
        waiting = [index for index, tie in enumerate(self._ties) if not tie.winner]
        self._show(waiting[0] if waiting else len(self._ties) - 1, playing=not waiting, from_the_end=True)

    def _show(self, index: int, playing: bool, from_the_end: bool = False) -> None:
        self._at, self._has_begun = index, playing
        if playing:
            self.stage.play(self._fixture(), from_the_end)
        else:
            self.stage.preview(self._fixture())
        self.follow()
        self._button.reveal()

    def _fixture(self) -> Fixture:
        fixture = self._ties[self._at].fixture
        assert fixture
        return fixture

    def _ended(self, result: FixtureResult) -> None:
        if not self._ties[self._at].winner:
            self._organizer.record(self._fixture(), result)
            self._organizer.save()
            self.follow()

    def _start_again(self) -> None:
        self._show(0, playing=False)
        self._organizer.forget(tie.fixture for tie in self._ties if tie.fixture)
        self._button.focus()


def _described(tie: Tie) -> str:
    if not (tie.first and tie.second):
        return tr("This game waits for an earlier one.")
    first, second = (isolated(words.name(one)) for one in (tie.first, tie.second))
    if tie.winner:
        winner, loser = (first, second) if tie.winner == tie.first else (second, first)
        return tr("{winner} beat {loser}", winner=winner, loser=loser)
    return tr("{first} against {second}", first=first, second=second)
