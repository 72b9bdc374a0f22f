"""The HTML around the board: each side's buttons, and the messages and buttons that all sides share."""

from math import ceil

from game.balls.rules.play import BLITZ_COOLDOWN, STRIKE_COOLDOWN
from game.balls.rules.state import SECOND, State
from game.balls.view.gestures import Gestures
from game.balls.view.words import battle as words
from game.browser.dom import Element
from game.core.notation import percent


class PowerButton:
    def __init__(self, root: Element, name: str, cooldown: int) -> None:
        self._button = root.find(f"[data-do={name}]")
        self._status = self._button.find("small")
        self._name, self._cooldown = name, cooldown

    def update(self, status: str, wait: int, usable: bool, active: bool, taught: str) -> None:
        self._status.text(status)
        self._button.enable(usable and wait <= 0)
        self._button.toggle("active", active)
        self._button.toggle("taught", usable and taught == self._name)
        # The bar moves once a second, with the countdown, since each change repaints the page.
        seconds = ceil(max(0, wait) / SECOND)
        self._button.style("--charge", f"{100 - seconds * SECOND * 100 // self._cooldown}%")


class SideButtons:
    """One side's powers, and its choice of how many troops to send."""

    def __init__(self, root: Element) -> None:
        self._blitzkrieg = PowerButton(root, "blitzkrieg", BLITZ_COOLDOWN)
        self._air_strike = PowerButton(root, "air-strike", STRIKE_COOLDOWN)
        self._select_all = root.find("[data-do=select-all]")
        self._shares = {int(button.get("data-arg") or 0): button for button in root.all("[data-do=portion]")}
        for share, button in self._shares.items():
            button.text(percent(share))

    def update(self, state: State, gestures: Gestures, paused: bool, taught: str) -> None:
        """`taught` is the `data-do` of the button that a hint points to, if any."""
        side, powers = gestures.side, state.powers[gestures.side]
        usable = side in state.setup.powers and not (paused or state.result)
        status = words.power_status(state, side, powers.blitz_ready)
        self._blitzkrieg.update(status, powers.blitz_ready - state.tick, usable, state.blitzing(side), taught)
        status = words.power_status(state, side, powers.strike_ready, gestures.aiming)
        self._air_strike.update(status, powers.strike_ready - state.tick, usable, gestures.aiming, taught)
        self._select_all.toggle("taught", taught == "select-all")
        for share, button in self._shares.items():
            button.set("aria-pressed", share == gestures.share)


class StatusPanel:
    def __init__(self, root: Element) -> None:
        names = ("pause", "restart", "retry", "next", "menu")
        self.buttons = {name: root.find(f"[data-do={name}]") for name in names}
        self._hint, self._overlay = root.find(".balls-hint"), root.find(".balls-overlay")
        self._title, self._line, self._detail = self._overlay.all("h2, p")
        self._bar, self._exits = root.find(".balls-bar"), root.find(".balls-exits")
        self._exits_in_bar = True
        self._chart = self._overlay.find("[data-do=chart]")
        self.offers_chart = False
        """Set this if the page handles the button that opens a finished battle's chart."""

    def arrange(self, labels: tuple[str, ...], exits_in_bar: bool, same_as_next: str) -> None:
        """Names the buttons, and puts those that leave the battle in the bar or in the overlay."""
        self.buttons["restart"].show()
        for name, label in zip(("retry", "next", "menu"), labels, strict=False):
            self.buttons[name].text(label)
            self.buttons[name].show(bool(label))
        for name, button in self.buttons.items():
            button.toggle("same-as-next", name == same_as_next)
        if exits_in_bar != self._exits_in_bar:
            self._exits_in_bar = exits_in_bar
            (self._bar if exits_in_bar else self._overlay).put(self._exits)

    def update(
        self, state: State, paused: words.Banner | None, message: words.Message, detail: str, moves_on: bool
    ) -> None:
        """`detail` stands under a result, and `moves_on` shows the next button."""
        self.buttons["pause"].text(words.pause_button(paused is not None and not state.result))
        self.buttons["pause"].enable(not state.result)
        self._hint.text(message.text)
        self._hint.set("data-tone", message.tone)
        banner = words.banner(state) or paused
        self._overlay.show(banner is not None)
        if banner:
            self._overlay.set("data-tone", banner.tone)
            self._overlay.set("data-do", None if state.result else "resume")
            self._title.text(banner.title)
            self._line.text(banner.line)
            self._detail.text(detail)
            self._chart.show(self.offers_chart and state.result is not None)
            self.buttons["next"].show(moves_on)
