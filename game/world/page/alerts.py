"""The alert bar. It covers the line of guidance with one message, and at most one action button."""

from game.browser.dom import Element
from game.browser.scope import Scope
from game.shell import notices
from game.world.rules.news import News, NewsKind
from game.world.rules.state import WAR, World
from game.world.view.words import headlines, screens
from game.world.widgets.controls import ButtonSpec

_SHOWS_MS = 12_000
_NOT_TO_MISS = (
    NewsKind.CAPTURE,
    NewsKind.UPRISING,
    NewsKind.NO_BORDER,
    NewsKind.ALLIANCE_LEFT,
    NewsKind.ENVOY_IGNORED,
    NewsKind.ENVOY_RECALLED,
)


class Alerts:
    def __init__(self, scope: Scope, strip: Element) -> None:
        self._scope, self._strip = scope, strip
        self._box = box = strip.find(".w-toast")
        self._text, self._action = box.find("p"), box.find(".shell-button")
        self._attacker: int | None = None
        self._timer = scope.child()
        scope.actions(box, {"dismiss": lambda _: self.hide()})

    def report(self, world: World, fresh: list[News]) -> None:
        """Announces all the player's news to screen readers, and shows the important items in the bar."""
        player = world.player
        if self._attacker is not None and (
            player is None or self._attacker not in world.partners(player, WAR)
        ):
            self.hide()
        for number, news in enumerate(fresh, world.reported - len(fresh)):
            if not news.concerns(player):
                continue
            text, why = headlines.headline(news), ButtonSpec.to("why", str(number)) if news.why else None
            notices.announce(text)
            if headlines.is_attack_on(news, player):
                self.show(screens.attacked(text), why, attacker=news.by)
            elif news.kind in _NOT_TO_MISS and not any(headlines.is_attack_on(n, player) for n in fresh):
                self.show(text, why)

    def tell(self, text: str) -> None:
        self.show(text)
        notices.announce(text)

    def show(self, text: str, choice: ButtonSpec | None = None, attacker: int | None = None) -> None:
        """A message times out, but a warning of an attack stays until it is dismissed or the war ends."""
        self._timer.close()
        self._attacker = attacker
        self._text.text(text)
        self._box.toggle("alarm", attacker is not None)
        self._action.show(choice is not None)
        if choice:
            choice.put_on(self._action)
        self._box.show()
        if attacker is None:
            self._timer = self._scope.after(_SHOWS_MS, self._expire)

    def hide_unless_urgent(self) -> None:
        if self._attacker is None:
            self.hide()

    def hide(self) -> None:
        self._timer.close()
        self._attacker = None
        if self._box.has_focus:
            self._strip.focus()
        self._box.show(False)

    def _expire(self) -> None:
        if not self._box.has_focus:
            self.hide()
