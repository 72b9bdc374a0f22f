"""What surrounds the map: the buttons that depend on the game, and the line of guidance."""

from game.browser.dom import Element
from game.world.rules.atlas import NAMES
from game.world.rules.state import World
from game.world.view.palette import COLOURS
from game.world.view.words import advice, screens, whatif
from game.world.whatif import moments


class MapToolbar:
    def __init__(self, root: Element) -> None:
        self._choose = root.find("[data-do=choose]")
        self._home, self._home_name = root.find("[data-do=home]"), root.find("[data-do=home] b")
        self._guide, self._seed = root.find(".w-guide"), root.find("[data-do=seed]")
        self._mandate, self._whatif = root.find("[data-do=mandate] span"), root.find("[data-do=whatif]")

    def show(self, world: World, selected: int | None, watching: bool) -> None:
        self._choose.toggle("primary", world.player is None)
        self._choose.set("aria-disabled", world.mode.term)
        self._home.show(world.player is not None)
        if world.player is not None:
            self._home.style("--nation", COLOURS[world.player])
            self._home_name.text(NAMES[world.player])
        self._guide.text(screens.replay_guidance() if watching else advice.guidance(world, selected))
        self._seed.text(screens.seed(world.seed))
        self._mandate.text(screens.term_button(world))
        self._whatif.set("aria-disabled", not moments.is_open(world))
        self._whatif.set("title", None if moments.is_open(world) else whatif.closed())
