"""A Mandate on screen: the dialog that begins one, and the bar of aims while it runs."""

from game.browser.dom import Element
from game.browser.scope import Scope
from game.world.page.intelligence import offer
from game.world.page.records import add_nations
from game.world.page.sheet import list_lines
from game.world.rules import RULES, mandate, orders
from game.world.rules.atlas import in_days
from game.world.rules.orders import Order, Verb
from game.world.rules.state import Setup, World
from game.world.view import story


class MandateDialog:
    def __init__(self, scope: Scope, box: Element) -> None:
        self.box = box
        self._seed = 0
        self._nation, self._aims = box.find("select"), box.find(".w-lines")
        add_nations(self._nation)
        scope.on(self._nation, "change", self._preview)

    @property
    def setup(self) -> Setup:
        return Setup(self._seed, int(self._nation.value))

    def open(self, seed: int, nation: int) -> None:
        self._seed, self._nation.value = seed, str(nation)
        self._preview()
        self.box.open()

    def _preview(self) -> None:
        self._aims.clear()
        list_lines(self._aims, story.aims_ahead(RULES.start(self.setup)))


class AimsBar:
    def __init__(self, bar: Element) -> None:
        self._bar = bar
        self._tally, self._left = bar.find(".w-term-title b"), bar.find(".w-term-title span")
        self._aims = [(aim, aim.find("b"), aim.find("i")) for aim in bar.all("li")]
        self._buttons = [(button, button.find("small")) for button in bar.all(".w-build button")]

    def show(self, world: World) -> None:
        self._bar.show(world.term is not None)
        if world.term is None or world.player is None:
            return
        aims = mandate.progress(world)
        self._tally.text(f"{sum(aim.met for aim in aims)} met, {mandate.AIMS_NEEDED} needed")
        self._left.text(f"{in_days(mandate.TERM_DAYS + 1 - world.day)} left")
        for (item, figure, meter), aim in zip(self._aims, aims, strict=True):
            item.toggle("met", aim.met)
            item.set("title", story.ADVICE[aim.aim])
            figure.text(f"{aim.now}/{aim.goal}{' ✓' * aim.met}")
            meter.style("--share", f"{aim.percent}%")
        for (button, cost), verb in zip(self._buttons, (Verb.RECRUIT, Verb.INVEST), strict=True):
            price = orders.building_price(world, world.player, verb)
            offer(button, world, Order(verb))
            cost.text(f"{price.gold} Gold, {price.materials} Materials")
