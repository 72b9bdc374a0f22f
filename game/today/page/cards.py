"""One challenge's card. Its link and results show at once, and its preview when the game has arrived."""

from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core.daily import DailyChallenge, DailyPreview, OwnScreen
from game.shell import content
from game.shell.screen import Screen
from game.today import offers, words
from game.today.days import DayLists
from game.today.page import sending
from game.today.page.stored_results import StoredResults


class ChallengeCard:
    def __init__(self, screen: Screen, element: Element, listed: DayLists) -> None:
        self._screen, self._element, self._days = screen, element, listed
        self._canvas = Canvas(screen.scope, element.find("canvas"), self._draw)
        self._preview: DailyPreview | None = None
        self._title, self._about = element.find(".today-title"), element.find(".today-about")
        self._aims, self._play = element.find(".today-aims"), element.find(".today-play")
        self._par, self._first, self._best, self._friend = element.all("dd")
        self._friend_row = element.find(".today-friend")
        self._share, self._replay = element.find("[data-do=send]"), element.find("[data-do=friend]")

    def show(self, scope: Scope, challenge: DailyChallenge, results: StoredResults) -> None:
        self._challenge = challenge
        self.show_results(results)
        handlers = {
            "send": lambda _: sending.share(scope, challenge, results, self._days.has(challenge)),
            "friend": lambda _: sending.watch(self._screen, results.friend(challenge)),
        }
        scope.actions(self._element, handlers)
        # Each preview is a task of its own, so that the screen shows and takes presses in between.
        game = challenge.game
        scope.after(0, lambda: content.with_code(scope, [game], lambda: self._load_preview(scope, challenge)))

    def show_results(self, results: StoredResults) -> None:
        challenge = self._challenge
        game, entry, friend = challenge.game, results.entry(challenge), results.friend(challenge)
        first, best = (entry.first, entry.best) if entry else (None, None)
        self._play.set("href", challenge.route.fragment)
        self._play.text(words.play(game, entry))
        self._play.set("aria-describedby", f"today-{game}")
        self._element.toggle("done", bool(best and best.won))
        par = words.score(game, challenge.par)
        self._par.text(par if self._days.has(challenge) else words.unchecked(par))
        for cell, got in ((self._first, first), (self._best, best)):
            cell.text(words.result(game, got))
            cell.set("data-sign", words.sign(challenge, got) if got and got.won else None)
        self._friend_row.show(friend is not None)
        self._friend.text(words.friend_result(friend) if friend else "")
        self._share.show(best is not None)
        self._replay.show(bool(best and friend and friend.replay))

    def _load_preview(self, scope: Scope, challenge: DailyChallenge) -> None:
        if isinstance(kind := offers.play(challenge), OwnScreen):
            content.fetch(scope, kind.content, lambda data: self._fill(offers.preview(challenge, data)))
        else:
            self._fill(offers.preview(challenge))

    def _fill(self, preview: DailyPreview) -> None:
        self._preview = preview
        self._title.text(preview.title)
        self._about.text(preview.about)
        self._aims.clear()
        for label, figure in preview.tags:
            row = self._aims.add("li", text=f"{label} ")
            row.add("b", text=figure)
        self._draw()

    def _draw(self) -> None:
        if self._preview and self._preview.draw and self._canvas.width:
            self._preview.draw(self._canvas.begin())
