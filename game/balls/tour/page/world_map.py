"""The world map and its pins. Pins mark the regions, or a region's missions once the map is zoomed in."""

from game.balls.progress.tour import Tour
from game.balls.rules.tour import MISSIONS, REGIONS, Region, open_regions
from game.balls.tour import progression, world
from game.balls.tour.scenery import ATLAS_FILE, Atlas
from game.balls.view.layout import Camera, framing
from game.balls.view.words import tour_screen as words
from game.balls.view.words.tour import mission_name, region_name
from game.browser import device
from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.frames import Loop
from game.browser.scope import Scope
from game.core import codec
from game.shell import content
from game.ui.paths import Point

FLIGHT_MS = 550
NARROW = 600
"""On a map narrower than this, the stylesheet makes a region's pin smaller."""


class WorldMap:
    def __init__(self, scope: Scope, root: Element, tour: Tour) -> None:
        self._pins, self._back = root.find(".tour-pins"), root.find("[data-do=world]")
        self._atlas: Atlas | None = None
        self._region: Region | None = None
        self._frame: Camera | None = None
        self._flying_from: Camera | None = None
        self._took_off: float | None = None
        self._loop = Loop(scope, self._draw)
        self._picture = root.find("canvas")
        self._canvas = Canvas(scope, self._picture, self._loop.redraw)
        self._pinned: object = None
        self.show(tour)
        content.fetch(scope, ATLAS_FILE, self._arrived)

    def show(self, tour: Tour) -> None:
        self._tour, self._next = tour, progression.next_mission(tour)
        self._won = progression.countries(progression.won_missions(tour))
        self._opened = progression.countries(progression.open_missions(tour))
        everywhere = progression.countries(list(MISSIONS.values()))
        self._picture.set("aria-label", words.world(len(self._won), len(everywhere)))
        self._pinned = None
        self._loop.redraw()

    def _arrived(self, data: bytes) -> None:
        self._atlas = codec.read(Atlas, codec.parse(data.decode()))
        self._loop.redraw()

    def turn_to(self, region: str) -> None:
        chosen = next((other for other in REGIONS if other.id == region), None)
        if chosen != self._region:
            self._region, self._took_off = chosen, None
            self._flying_from = None if device.reduced_motion() else self._frame
            self._back.show(chosen is not None)
            self._pins.clear()
            self._pinned = None
            self._loop.redraw()

    def _draw(self, now: float) -> bool:
        painter, atlas, region = self._canvas.begin(), self._atlas, self._region
        if atlas is None:
            return False
        size = (painter.width, painter.height)
        stops = [atlas.pins[mission.id] for mission in region.missions] if region else []
        frame = framing(stops, *size, world.AROUND) if region else framing(world.WHOLE_WORLD, *size, 0)
        if self._flying_from:
            self._took_off = self._took_off or now
            if (done := (now - self._took_off) / FLIGHT_MS) < 1:
                frame = world.on_the_way(self._flying_from, frame, done)
            else:
                self._flying_from = None
        self._frame = frame
        world.draw_world(painter, atlas, frame, self._won, self._opened, hurried=bool(self._flying_from))
        if self._flying_from:
            return True
        spots = self._spots(atlas, frame, size)
        world.draw_itinerary(painter, spots)
        if self._pinned != spots:
            self._pinned = spots
            self._place_pins(spots)
        return False

    def _spots(self, atlas: Atlas, frame: Camera, size: Point) -> list[Point]:
        scale = device.font_scale()
        if self._region:
            places = [atlas.pins[mission.id] for mission in self._region.missions]
            room = (50 * scale, 58 * scale)
        else:
            places = [world.REGION_LABELS[region.id] for region in REGIONS]
            room = ((124 if size[0] > NARROW else 92) * scale, 48 * scale)
        return world.spread([frame.place(place) for place in places], room, *size)

    def _place_pins(self, spots: list[Point]) -> None:
        self._pins.clear()
        tour, opened, ahead = self._tour, open_regions(self._tour.total), self._next
        for index, (x, y) in enumerate(spots):
            pin, region = self._pins.add("span"), self._region or REGIONS[index]
            if self._region:
                mission = region.missions[index]
                kind, name, text, is_next = "mission", mission.id, str(mission.number), mission is ahead
                below = words.star_signs(tour.stars(mission.id))
                pin.set("title", mission_name(mission.id))
                pin.toggle("won", mission.id in tour.missions)
            else:
                kind, name, text = "region", region.id, region_name(region.id)
                is_next = ahead in region.missions
                below = words.region_standing(region, tour)
            pin.add("b", text=text)
            pin.add("small", text=below)
            pin.set("data-do", kind)
            pin.set("data-arg", name)
            pin.toggle("locked", region not in opened)
            pin.toggle("next", is_next)
            pin.style("left", f"{x:.0f}px")
            pin.style("top", f"{y:.0f}px")
