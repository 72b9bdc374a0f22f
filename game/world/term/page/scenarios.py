"""The list of scenarios at #/world/scenarios, and each one's briefing at #/world/scenarios/<id>."""

from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.core.session import Session
from game.shell import updates
from game.shell.dialogs import Dialog
from game.shell.host import Host
from game.world.content.scenarios import RECORDS, SCENARIOS, TOTAL_STARS
from game.world.progress.results import RESULTS, BestTerm
from game.world.rules.state import World
from game.world.simulation import RULES
from game.world.term.view import aim_text
from game.world.view import geometry
from game.world.view import map as world_map
from game.world.view.picture import draw_picture
from game.world.view.words import screens
from game.world.view.words.joining import beside
from game.world.whatif.snapshot import MapSnapshot
from game.world.widgets.controls import list_lines

_PLACE = "scenarios"


def show(host: Host, rest: str) -> None:
    if rest and rest.lower() not in (record.id for record in RECORDS):
        updates.explain_unknown(back=host.address(_PLACE))
    else:
        ScenarioList(host, rest.lower())


class ScenarioList:
    def __init__(self, host: Host, opened_id: str) -> None:
        scope, root = host.scope, host.root
        self._host, self._results = host, host.stored(RESULTS, self._show_results)
        self._chosen = 0
        self._worlds = [RULES.start(setup) for setup in SCENARIOS]
        self._briefing = Dialog(scope, root.find("dialog"), self._show_address)
        self._map = Canvas(scope, root.find("dialog canvas"), self._draw_map)
        self._kicker, self._title = root.find(".w-kicker"), root.find("dialog h2")
        self._text, self._aims, self._best = root.find(".w-lead"), root.find(".w-lines"), root.find(".s-best")
        self._rule = root.find(".s-rule")
        self._total, cards, template = root.find(".s-total"), root.find(".s-cards"), root.find("template")
        self._cards = [cards.add_copy(template) for _ in SCENARIOS]
        pictures = [self._fill(card, at) for at, card in enumerate(self._cards)]
        self._show_results()
        for picture, world in zip(pictures, self._worlds, strict=True):
            self._keep_drawn(picture, world)
        handlers = {
            "scenario": lambda at: self._brief(int(at)),
            "begin": lambda _: host.launch(Session(RULES, SCENARIOS[self._chosen])),
        }
        scope.actions(root, handlers)
        for at, record in enumerate(RECORDS):
            if record.id == opened_id:
                self._brief(at)

    def _fill(self, card: Element, at: int) -> Element:
        """Returns the card's canvas."""
        card.find("button").set("data-arg", str(at))
        card.find("small").text(screens.scenario(at + 1))
        card.find("b").text(RECORDS[at].title())
        card.find(".s-terms").text(screens.seat_and_length(self._worlds[at]))
        return card.find("canvas")

    def _show_results(self) -> None:
        earned = [(self._results.value.of(setup) or BestTerm()).stars for setup in SCENARIOS]
        self._total.text("★ " + screens.stars_earned(sum(earned), TOTAL_STARS))
        for card, stars in zip(self._cards, earned, strict=True):
            card.find("button").toggle("won", stars > 0)
            card.find(".w-stars").text(screens.stars(stars))
            card.find(".w-stars").set("aria-label", screens.stars_earned(stars))
        self._show_best()

    def _show_best(self) -> None:
        best = self._results.value.of(SCENARIOS[self._chosen])
        self._best.text(f"{screens.stars(best.stars)} {screens.best_score(best.score)}" if best else "")

    def _keep_drawn(self, picture: Element, world: World) -> None:
        canvas: Canvas = Canvas(self._host.scope, picture, lambda: draw_picture(canvas.begin(), world))

    def _brief(self, at: int) -> None:
        self._chosen, world = at, self._worlds[at]
        self._kicker.text(beside(screens.scenario(at + 1), screens.seat_and_length(world)))
        self._title.text(RECORDS[at].title())
        self._text.text(RECORDS[at].briefing())
        self._aims.clear()
        list_lines(self._aims, aim_text.aims_ahead(world))
        self._rule.text(aim_text.rule(world))
        self._show_best()
        self._briefing.open()
        self._draw_map()

    def _show_address(self) -> None:
        self._host.show_place(_PLACE, RECORDS[self._chosen].id if self._briefing.is_open else "")

    def _draw_map(self) -> None:
        if self._briefing.is_open and self._map.width:
            world = self._worlds[self._chosen]
            layout = geometry.lay_out(self._map.width, self._map.height, legend=4)
            world_map.draw(self._map.begin(), layout, MapSnapshot.of(world), world.player)
