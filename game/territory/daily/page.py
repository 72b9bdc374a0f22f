"""The day's three puzzles: the player's go, its result, and a friend's go played back."""

from game.browser import address
from game.browser.dom import Element
from game.core import links
from game.core.errors import BadData
from game.core.routes import Route
from game.core.work import Work
from game.shell import content, data
from game.shell.host import Host
from game.shell.launcher import GameLauncher
from game.shell.screen import Screen
from game.territory import daily as puzzles
from game.territory.course.page.task_panel import TaskPanel
from game.territory.course.view import Hint
from game.territory.course.words.puzzles import grade
from game.territory.course.worksheets import Item
from game.territory.daily import COUNT, HINT, Go
from game.territory.puzzles.attempt import AttemptResult
from game.territory.puzzles.catalogue import FILE, Catalogue, PuzzleGrade
from game.today import words
from game.today.days import Challenge
from game.today.page import bar, door, sending
from game.today.page.records import Records
from game.today.progress import Run
from game.today.results import Outcome, Result

RESULT = "result"


def enter(screen: Screen, launcher: GameLauncher, challenge: Challenge, route: Route) -> None:
    host = launcher.mount("territory-today")

    def read(text: bytes) -> None:
        try:
            items = puzzles.items(challenge.plan, Catalogue(text.decode()))
        except BadData as error:
            launcher.refuse(error)
            return

        def judge(replay: str) -> Work[Result]:
            yield
            return _result(Go(items, _tries_in(replay)))

        def begin(route: Route) -> None:
            Puzzles(screen, host, challenge, items).open(route.place)
            screen.ready()

        door.hear_friend(screen, challenge, route, judge, begin)

    content.fetch(host.scope, FILE, read)


def _result(go: Go) -> Result:
    return Result(Outcome.WON, sum(go.slips)) if go.finished else Result(Outcome.UNDER_WAY)


def _tries_in(replay: str) -> list[int]:
    return links.unpack(list[int], replay)


def _name(at: int) -> str:
    return words.puzzle_number(at + 1, COUNT, grade(list(PuzzleGrade)[at]))


class Puzzles:
    def __init__(self, screen: Screen, host: Host, challenge: Challenge, items: list[Item]) -> None:
        self._screen, self._host, self._challenge, self._items = screen, host, challenge, items
        self._records = Records(host.scope)
        self._bar = bar.Bar(screen, host.scope, challenge, self._records)
        self._entry = entry = self._records.entry(challenge)
        self._go = Go(items, entry.tries if entry else ())
        self._task = host.root.find("[data-section=task]")
        for link in host.root.all(".today-back"):
            link.set("href", bar.way_back(challenge))

    def open(self, place: str) -> None:
        entry, friend = self._entry, self._records.friend(self._challenge)
        if place == sending.FRIEND and entry and entry.best and friend and friend.replay:
            self._play_back(_tries_in(friend.replay))
        elif place == RESULT and self._go.finished:
            self._show_result()
        else:
            address.show(self._challenge.route.fragment)
            self._go = Go(self._items) if self._go.finished else self._go
            self._panel = TaskPanel(self._host, self._show_section("task"), self._on_try, self._on_hint)
            self._host.scope.actions(self._task, {"next": self._on_next})
            self._set_puzzle()

    def _show_section(self, name: str) -> Element:
        for section in self._host.root.all("[data-section]"):
            section.show(section.get("data-section") == name)
        self._host.root.set("data-showing", name)
        return self._host.root.find(f"[data-section={name}]")

    def _set_puzzle(self) -> None:
        at = self._at = self._go.solved
        self._panel.where.text(_name(at))
        self._panel.next.text(words.after_puzzle(at + 1 < COUNT))
        self._panel.set(self._items[at], self._go.at_hand())
        self._show_standing()

    def _show_standing(self) -> None:
        self._panel.next.enable(self._go.solved > self._at)
        self._bar.show(sum(self._go.slips), self._go.finished)

    def _on_try(self, choice: int, _told: AttemptResult) -> None:
        self._take(choice)

    def _on_hint(self, hint: Hint) -> None:
        if hint > self._go.hints:
            self._take(HINT)

    def _take(self, choice: int) -> None:
        go, challenge, before = self._go, self._challenge, self._entry
        if Records(self._host.scope).entry(challenge) != before:  # Another tab has played on.
            self._screen.reopen()
            return
        go.take(choice)
        if not go.tries:
            return
        # A go cannot be started over, so until the first is finished this is the first.
        is_first = before is None or before.best is None
        id = before.first_id if before and is_first else data.LIBRARY.new_id(challenge.game).id
        self._entry = self._records.note(challenge, id, _result(go), [*go.tries])
        if go.finished:
            address.show(challenge.route._replace(place=RESULT).fragment)
            if is_first:
                self._records.keep(Run(challenge, _result(go), links.pack(go.tries)))
        self._show_standing()

    def _on_next(self, _arg: str) -> None:
        if self._go.finished:
            self._show_result()
        else:
            self._set_puzzle()

    def _show_result(self) -> None:
        section, challenge, go = self._show_section(RESULT), self._challenge, self._go
        assert self._entry
        for at, slips in enumerate(go.slips):
            row = section.find("ol").add("li", "" if slips else "clean")
            row.add("span", text=f"{_name(at)} ")
            row.add("b", text=words.score(challenge.game, slips))
        lines = words.verdict(self._entry, _result(go), self._records.friend(challenge))
        section.find(".today-verdict").text("\n".join(lines))
        section.find(".today-again").set("href", challenge.route.fragment)
        section.find("h2").focus()
        self._bar.show(None, over=True)
        self._host.scope.actions(
            section, {"send": lambda _: sending.share(self._host.scope, challenge, self._records)}
        )

    def _play_back(self, tries: list[int]) -> None:
        """One try for each press."""
        go, left, section = Go(self._items), Go(self._items, tries).tries, self._show_section("task")
        on_board = -1

        def shown(choice: int, _told: AttemptResult | None = None) -> None:
            go.take(choice)
            left.pop(0)
            show_standing()

        def show_standing() -> None:
            panel.next.text(
                words.after_puzzle(True) if left and go.solved > on_board else words.in_replay(bool(left))
            )
            self._bar.show(sum(go.slips), over=False)

        def step(_arg: str = "") -> None:
            nonlocal on_board
            if not left:
                self._screen.go(bar.way_back(self._challenge))
            elif go.solved > on_board:
                on_board = go.solved
                panel.where.text(f"{words.friend_s_puzzles()} · {_name(on_board)}")
                panel.set(self._items[on_board])
                show_standing()
            elif left[0] == HINT:
                panel.say(words.friend_s_hint(), "hint")
                shown(HINT)
            else:
                panel.play(left[0])

        panel = TaskPanel(self._host, section, shown)
        section.find(".task-board").set("inert", "")
        section.find("[data-do=hint]").show(False)
        self._host.scope.actions(section, {"next": step})
        step()
