"""The What if screen, at #/world/whatif/<question>. The address is updated when the question changes."""

from dataclasses import replace

from game.core import links
from game.core.errors import BadData
from game.core.library import Origin
from game.core.routes import Route
from game.core.work import Work
from game.shell import language, notices, sharing
from game.shell.host import Host
from game.world.view.words import decisions, whatif
from game.world.whatif import past
from game.world.whatif.branch import play_on
from game.world.whatif.futures import Future, run_future
from game.world.whatif.log import WorldSession
from game.world.whatif.pair import Pair, run_pair
from game.world.whatif.question import Fork, WhatIfQuestion, reach
from game.world.whatif_page.charts import Charts
from game.world.whatif_page.differences import Differences
from game.world.whatif_page.findings import Findings
from game.world.whatif_page.form import QuestionForm
from game.world.whatif_page.maps import MapPair
from game.world.whatif_page.route import PLACE, came_from_replay
from game.world.whatif_page.waiting import ReplayProgress

_ADDRESS_MS = 300


def show(host: Host, rest: str) -> None:
    if not rest:
        host.scope.after(0, lambda: host.go(replace=True))
        return
    back = came_from_replay.pop() if came_from_replay else host.address()
    host.show_location(whatif.screen_title(), (whatif.way_back(), back))
    for link in host.root.all("a"):
        link.set("href", back)
    waiting = ReplayProgress(host.scope, host.root)
    try:
        question = links.unpack(WhatIfQuestion, rest)
    except BadData as error:
        waiting.fail(error)
        return
    day, known = question.moment.day, past.recall(question.log)

    def reached(fork: Fork) -> None:
        host.scope.work(_make_panels(host), lambda panels: Comparison(host, waiting, fork, panels))

    waiting.run(reach(question), day, lambda: known.days_replayed, reached)


def _make_panels(host: Host) -> Work[tuple[MapPair, Charts, Findings]]:
    """Creates the panels in steps, so as not to block the page."""
    scope, root = host.scope, host.root
    charts = Charts(scope, root.find(".q-charts"))
    yield
    differences, findings = Differences(scope, root.find(".q-differences")), Findings(root)
    yield

    def show_day(pair: Pair, day: int) -> None:
        charts.point_at(day)
        differences.show(pair, day)

    worlds = MapPair(scope, root.find(".q-worlds"), show_day)
    yield
    return worlds, charts, findings


class Comparison:
    def __init__(
        self, host: Host, waiting: ReplayProgress, fork: Fork, panels: tuple[MapPair, Charts, Findings]
    ) -> None:
        scope, root = host.scope, host.root
        self._host, self._waiting, self._fork = host, waiting, fork
        self._pair: Pair | None = None
        self._futures: list[Future] = []
        self._job = scope.child()
        self._worlds, self._charts, self._findings = panels
        self._address_due = scope.child()
        self._worlds.on_move.append(self._show_address_soon)
        day = fork.question.day
        if carried := language.carry(
            scope, "what if", lambda: (self._pair, self._futures, self._worlds.chosen_day)
        ):
            self._pair, self._futures, day = carried
        if day is not None:
            self._worlds.go_to(day)
        if self._pair:
            self._worlds.show(self._pair, fork)
        self._form = QuestionForm(scope, root, fork, self._ask)
        for part in root.all("[inert]"):  # They were inert until their handlers were attached.
            part.set("inert", None)
        scope.actions(
            root, {"link": lambda _: self._share(), "play-on": lambda side: self._play_on(int(side))}
        )
        self._run()

    def _ask(self, question: WhatIfQuestion) -> None:
        """Switches to a changed question, and keeps the results that are still valid for it."""
        old = self._fork.question
        if (question.choices, question.horizon) != (old.choices, old.horizon):
            self._pair, self._futures = None, []
        elif question.shown != old.shown:
            self._pair = None
        self._fork = replace(self._fork, question=question)
        self._show_address()
        self._run()

    def _token(self) -> str:
        return links.pack(replace(self._fork.question, day=self._worlds.chosen_day))

    def _show_address(self) -> None:
        self._host.show_place(PLACE, self._token())

    def _show_address_soon(self, _pair: Pair, _day: int) -> None:
        """Waits for the timeline to rest, since browsers limit how often the address can change."""
        self._address_due.close()
        self._address_due = self._host.scope.after(_ADDRESS_MS, self._show_address)

    def _run(self) -> None:
        self._job.close()
        self._form.show(self._fork, ready=len(self._futures) == self._fork.question.futures)
        self._worlds.set_busy(self._pair is None)
        self._job = self._host.scope.work(self._stream(), lambda _: None)

    def _stream(self) -> Work[None]:
        """Computes the two worlds on the maps first, and then the futures one by one."""
        fork = self._fork
        self._findings.show(fork, self._futures)
        self._pair = self._pair or (yield from run_pair(fork))
        self._charts.show(self._pair, fork, self._futures)
        self._worlds.show(self._pair, fork)
        while len(self._futures) < fork.question.futures:
            self._futures.append((yield from run_future(fork, len(self._futures) + 1)))
            self._findings.show(fork, self._futures)
            self._charts.show(self._pair, fork, self._futures)
            if len(self._futures) == fork.question.futures:
                notices.announce(self._findings.answer)
        self._form.show(fork, ready=True)

    def _share(self) -> None:
        self._worlds.stop()
        self._show_address()
        question, route = self._fork.question, Route("world", place=PLACE, rest=self._token())
        sharing.open_link_dialog(
            self._host.scope, whatif.link_title(), decisions.title(question), route.fragment
        )

    def _play_on(self, side: int) -> None:
        if self._pair is None:
            return

        def take(games: list[WorldSession]) -> None:
            self._host.keep_too(games[1 - side], whatif.game_title(self._fork.question, 1 - side))
            self._host.launch(games[side], origin=Origin.FORK)
            self._host.name_game(whatif.game_title(self._fork.question, side))

        self._job.close()
        self._worlds.stop()
        day, lived = self._worlds.play_on_day, [1]
        work = play_on(self._fork, self._pair.branches, day, lived.append)
        self._waiting.run(work, day, lambda: lived[-1], take, cancelled=self._run)
