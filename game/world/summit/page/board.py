"""What the whole room sees: the round, the wall, the map, the news and the teams. It shows no secret."""

from collections.abc import Callable, Collection
from enum import StrEnum, auto

from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core.notation import sentences
from game.world.rules.atlas import NAMES, PAIRS
from game.world.rules.state import NEUTRAL, UNIT, World
from game.world.summit.page.lists import SentenceList
from game.world.summit.rules import goals
from game.world.summit.rules.orders import round_of, summit_of
from game.world.summit.view import brief_text, round_text, screen_text
from game.world.summit.view.round_text import Sentence
from game.world.view import geometry
from game.world.view import map as world_map
from game.world.view.palette import COLOURS
from game.world.view.words import names, whatif
from game.world.view.words.joining import labelled
from game.world.view.words.summit import round_name
from game.world.whatif.snapshot import MapSnapshot

_NEWS = 5
_MAP_TEXT_SCALE = 1.6


class Phase(StrEnum):
    TALK = auto()
    REVEAL = auto()
    WEEKS = auto()
    REPLAY = auto()
    OVER = auto()


class TeamCard:
    def __init__(self, card: Element, world: World, nation: int) -> None:
        self._nation = nation
        card.style("--nation", COLOURS[nation])
        card.find("h3").text(brief_text.team_name(world, nation))
        card.find(".m-nation").text(NAMES[nation])
        self._figures, self._broken = card.all("dd"), card.find(".m-broken")
        self._outcomes = SentenceList(card.find("ul"))
        self._button = card.find("button")
        self._button.set("data-arg", str(nation))

    def show(self, world: World, phase: Phase, is_ready: bool) -> None:
        nation, own = self._nation, world.nations[self._nation]
        for cell, figure in zip(self._figures, (own.army, own.economy, own.gold), strict=True):
            cell.text(str(figure // UNIT))
        self._broken.text(round_text.broken_words(goals.broken_words(world, nation)))
        if phase is Phase.REVEAL:
            idle = Sentence(screen_text.no_orders(nation))
            self._outcomes.show(round_text.outcomes(world, round_of(world.day), nation) or [idle])
        label = screen_text.label("ready") if is_ready else screen_text.label("brief")
        self._button.text(label)
        self._button.set("aria-label", labelled(brief_text.team_name(world, nation), label))
        self._button.toggle("ready", is_ready)


class SummitBoard:
    def __init__(self, scope: Scope, root: Element, redraw: Callable[[], object]) -> None:
        self._root, self._map = root, root.find(".m-map canvas")
        self._canvas = Canvas(scope, self._map, redraw)
        self._round, self._wall = root.find(".m-round"), root.find(".m-wall")
        self._blocks, self._meter = self._wall.find("b"), self._wall.find("i")
        self._heading, self._news = root.find(".m-news h2"), SentenceList(root.find(".m-news ul"))
        self._summary = root.find(".m-summary")
        self._cards: list[TeamCard] = []

    def show(self, world: World, phase: Phase, ready: Collection[int]) -> None:
        plan, number = summit_of(world).plan, round_text.shown_round(world)
        self._root.set("data-phase", phase.value)
        self._round.text(round_name(number, plan.rounds))
        self._blocks.text(round_text.wall(world))
        self._wall.show()
        self._meter.style("--share", f"{min(100, 100 * goals.blocks(world) // goals.blocks_needed(plan))}%")
        if phase is Phase.OVER:
            return
        if not self._cards:
            teams = self._root.find(".m-teams")
            self._root.set("data-teams", str(len(plan.seats)))
            template = self._root.find(".m-table > template")
            self._cards = [TeamCard(teams.add_copy(template), world, nation) for nation in plan.seats]
        for card, nation in zip(self._cards, plan.seats, strict=True):
            card.show(world, phase, nation in ready)
        if phase is Phase.REVEAL:
            self._summary.text(round_text.wall_change(world, number))
            return
        self._heading.text(screen_text.label("news") if phase is Phase.TALK else names.date(world.day))
        ordered = round_text.outcomes(world, round_of(world.day - 1)) if phase is Phase.REPLAY else []
        self._news.show(ordered + round_text.news(world, _NEWS))
        self._map.set("aria-label", sentences([screen_text.label("map"), *_borders(world)]))
        layout = geometry.lay_out(self._canvas.width, self._canvas.height, 6, _MAP_TEXT_SCALE)
        world_map.draw(self._canvas.begin(), layout, MapSnapshot.of(world), None, bright=plan.seats)


def _borders(world: World) -> list[str]:
    """Names the teams' wars, treaties and alliances, for those who cannot see the map."""
    return [
        labelled(whatif.border(*pair), names.relation(border.relation)) + "."
        for pair, border in zip(PAIRS, world.borders, strict=True)
        if border.relation is not NEUTRAL and any(map(world.is_led, pair))
    ]
