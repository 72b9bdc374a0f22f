"""The main screen's panels, which show the current state of the world."""

from collections.abc import Callable

from game.browser.dom import Element
from game.shell.host import Host
from game.world.page.intelligence import Intelligence
from game.world.page.map_panel import MapPanel
from game.world.rules.atlas import NAMES, NEIGHBOURS
from game.world.rules.order_types import Order
from game.world.rules.state import World
from game.world.simulation import RULES
from game.world.term.page.envoy_panel import EnvoyPanel
from game.world.term.page.mandate import AimsBar
from game.world.view.palette import COLOURS
from game.world.view.words import advice, previews, screens, whatif
from game.world.whatif import moments
from game.world.widgets.feed import Feed, latest

_VISIBLE_NEWS = 12


class MapToolbar:
    def __init__(self, root: Element) -> None:
        self._choose = root.find("[data-do=choose]")
        self._home, self._home_name = root.find("[data-do=home]"), root.find("[data-do=home] b")
        self._sandbox = root.find("[data-do=sandbox]")
        self._guide, self._seed = root.find(".w-guide"), root.find("[data-do=seed]")
        self._mandate, self._whatif = root.find("#w-mandate-name"), root.find("[data-do=whatif]")

    def show(self, world: World, selected: int | None, watching: bool) -> None:
        self._choose.toggle("primary", world.player is None)
        self._choose.set("aria-disabled", world.mode.term)
        self._home.show(world.player is not None)
        if world.player is not None:
            self._home.style("--nation", COLOURS[world.player])
            self._home_name.text(NAMES[world.player])
        self._guide.text(screens.replay_guidance() if watching else advice.guidance(world, selected))
        self._seed.text(screens.seed(world.seed))
        self._sandbox.set("aria-current", None if world.mode.term else "true")
        self._mandate.text(screens.term_button(world))
        self._whatif.set("aria-disabled", not moments.is_open(world))
        self._whatif.set("title", None if moments.is_open(world) else whatif.closed())


class Panels:
    def __init__(self, host: Host, redraw: Callable[[], None]) -> None:
        self._root = root = host.root
        root.toggle("daily", host.challenge is not None)
        self._watching, self._redraw = host.watching, redraw
        self.considered: Order | None = None
        """The order under the pointer or in focus, which Nation Intelligence explains."""
        self.mode_chosen = host.watching
        """Whether the mode cards are folded even though the player has no nation."""
        self.board = MapPanel(host.scope, root.find(".w-map"), redraw)
        self.intelligence = Intelligence(root.find(".w-intelligence"))
        self.news = Feed(root.find(".w-news .w-feed"))
        self._toolbar, self._aims, self._envoys = (
            MapToolbar(root),
            AimsBar(root.find(".w-term")),
            EnvoyPanel(root, host.watching),
        )
        for event in ("pointerover", "focusin"):
            host.scope.actions(root.find(".w-body"), {"order": self._consider}, event)

    def _consider(self, action: str) -> None:
        order = RULES.unpack_action(int(action))
        if order != self.considered:
            self.considered = order
            self._redraw()

    def show(self, world: World, selected: int | None) -> None:
        watching = self._watching
        self._root.toggle("choosing", world.player is None and not self.mode_chosen)
        self._root.toggle("inspecting", selected not in (None, world.player))
        self._toolbar.show(world, selected, watching)
        self._aims.show(world)
        self._envoys.show(world)
        self.board.show(world, selected)
        note = "" if watching or selected is None else previews.note(world, selected, self.considered)
        self.intelligence.show(world, selected, selected == world.player and not watching, note)
        is_neighbor = not watching and world.player is not None and selected in NEIGHBOURS[world.player]
        self.intelligence.show_orders_toward(world, selected if is_neighbor else None, self.considered)
        self.news.show(latest(world, _VISIBLE_NEWS))
