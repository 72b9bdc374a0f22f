"""Shows one of a tournament's games, with both names on the board, a timeline, and how it ended."""

from collections.abc import Callable

from game.balls.battle.view import BattleView
from game.balls.rules import RULES, Game
from game.balls.rules.actions import Event
from game.balls.rules.state import PLAYER, State
from game.balls.view.theme import BoardTheme
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core import links, names, notation
from game.core.library import SaveInfo
from game.core.replay import Replay
from game.core.session import Record
from game.core.text import tr, tr_n
from game.core.work import Work
from game.lab.tournament import words
from game.lab.tournament.page.organizer import Organizer, PlayedFixture
from game.lab.tournament.results import Fixture, FixtureResult
from game.shell.replay_player import ReplayPlayer

FIRST_SPEED = 4


class TournamentStage:
    def __init__(
        self,
        scope: Scope,
        root: Element,
        organizer: Organizer,
        ended: Callable[[FixtureResult], object] | None = None,
    ) -> None:
        """A knockout passes `ended`, which is called with the result when the replay reaches its end."""
        self._scope, self._showing, self._organizer, self._ended = scope, scope.child(), organizer, ended
        self._view = BattleView(scope, root, BoardTheme())
        self._view.cheers = False
        self._names, self._regions = root.all(".stage-names bdi"), root.all(".stage-names b")
        self._said, self._share_button = root.find(".stage-ending"), root.find("[data-do=share]")
        self._place = root.find(".stage-timeline")
        self._replaying: ReplayPlayer | None = None
        self._speed: float = FIRST_SPEED
        self._from_the_end = False
        scope.actions(root, {"share": lambda _: self._share()})

    def preview(self, fixture: Fixture) -> None:
        self.clear()
        league = self._organizer.league
        self._pair = league.entrants[fixture.first], league.entrants[fixture.second]
        for label, entrant in zip(self._names, self._pair, strict=True):
            label.text(words.name(entrant))
        self._draw(RULES.start(league.request(fixture).setup), [], 0, True)

    def play(self, fixture: Fixture, from_the_end: bool = False) -> None:
        self.preview(fixture)
        self._from_the_end = from_the_end
        self._said.text(tr("The bots are playing…"))
        self._organizer.play(self._showing, fixture, lambda played: self._prepare(fixture, played))

    def skip_to_the_end(self) -> None:
        self._from_the_end = True
        if self._replaying:
            self._replaying.timeline.go_to(self._whole.tick)

    def pause(self) -> None:
        if self._replaying:
            self._replaying.loop.run(False)

    def clear(self) -> None:
        self._speed = self._replaying.loop.speed if self._replaying else self._speed
        self._showing.close()
        self._showing, self._replaying = self._scope.child(), None
        self._share_button.enable(False)
        self._said.text("")

    def _prepare(self, fixture: Fixture, played: PlayedFixture | None) -> None:
        if not played:
            self._said.text(tr("Stopped."))
            return
        record, result = links.decode(played.replay), played.result
        assert isinstance(record, Record)
        replay, first_time = Replay(RULES, record), self._organizer.league.results.get(fixture, result)
        differs = tr("The game went differently this time. Its first result stands.")
        self._result = result
        self._ending = notation.sentences(
            [words.ending(result, *self._pair, bool(self._ended)), differs * (first_time[:3] != result[:3])]
        )

        def prepare() -> Work[None]:
            yield from replay.verify()
            self._whole: Game = replay.session
            if not self._from_the_end:
                yield from replay.seek(0)

        def begin(_: None) -> None:
            playing = not self._from_the_end
            self._replaying = ReplayPlayer(
                self._showing, self._place, self._follow, replay, self._speed, playing
            )
            self._share_button.enable()
            if self._from_the_end:
                self.skip_to_the_end()

        self._showing.work(prepare(), begin)

    def _follow(self, game: Game, events: list[Event], blend: float, jumped: bool) -> None:
        self._draw(game.state, events, blend, jumped)
        is_over = game.tick == self._whole.tick
        self._said.text(self._ending if is_over else "")
        if is_over and self._ended:
            self._ended(self._result)

    def _draw(self, state: State, events: list[Event], blend: float, jumped: bool) -> None:
        self._view.follow(state, events, blend, jumped, hud=None)
        for label, side in zip(self._regions, (PLAYER, state.enemies[0]), strict=True):
            label.text(tr_n("{n} region", "{n} regions", state.owners.count(side)))

    def _share(self) -> None:
        from game.shell.sharing import open_share_dialog

        self.pause()
        players = names.PAIR.join(map(words.name, self._pair))
        open_share_dialog(self._scope, self._whole, SaveInfo(pupil=players), False, lambda: None)
