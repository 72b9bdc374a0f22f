"""The screen `#/balls/together`, on which two people set up a match."""

from contextlib import suppress

from game.balls.content.rivals import RIVALS
from game.balls.map_links import read_map
from game.balls.progress.maps import MAPS
from game.balls.progress.together import TOGETHER, MatchChoice
from game.balls.rules import RULES
from game.balls.rules.faults import faults
from game.balls.rules.maps import ALLY, Map
from game.balls.rules.new_game import together_setup
from game.balls.rules.setup import Setup
from game.balls.rules.setup_maps import map_of
from game.balls.rules.tour import MISSIONS
from game.balls.together import words
from game.balls.view.layout import SKIRMISH_SIZES, skirmish_sizes
from game.balls.view.picture import draw_picture
from game.balls.view.words.menu import map_size
from game.balls.view.words.rivals import rival_choice
from game.balls.view.words.tour import mission_title
from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.frames import Loop
from game.core.dice import SEEDS
from game.core.errors import BadData
from game.core.notation import percent
from game.core.session import Session
from game.shell import seeds
from game.shell.host import Host

PRODUCTIONS = (100, 110, 125, 150, 200, 300)
_AROUND_BOARD = {"upright": (18, 210), "sideways": (210, 56)}
"""How many pixels the buttons of a battle take from a phone's width and height."""


def show(host: Host, rest: str) -> None:
    TogetherForm(host)


def _offer(menu: Element, choices: dict[str, str]) -> None:
    for value, text in choices.items():
        menu.add_option(value, text)


class TogetherForm:
    def __init__(self, host: Host) -> None:
        scope, form = host.scope, host.root.find("form")
        self._host, self._form, self._stored = host, form, host.stored(TOGETHER)
        self._kind, self._rival, self._map, self._size = (
            form.find(f"[name={name}]") for name in ("kind", "rival", "map", "size")
        )
        self._productions = form.all("[name=production]")
        self._problem = form.find(".balls-problem")
        self._seed = seeds.SeedField(form.find("[name=seed]"), self._problem)
        self._own: dict[str, Map] = {}
        self._setup: Setup | None = None
        self._loop = Loop(scope, self._draw)
        self._fill(self._stored.value.last or MatchChoice(seed=seeds.new()))
        self._canvas = Canvas(scope, form.find("canvas"), self._refresh)
        scope.on(form, "input", self._keep)
        scope.on(form, "submit", self._start, prevent=True)
        scope.actions(form, {"reroll": lambda _: self._reroll()})
        self._refresh()

    def _fill(self, choice: MatchChoice) -> None:
        self._list_own_maps()
        tour = {f"tour:{id}": mission_title(id) for id in MISSIONS}
        _offer(self._map.find(".together-tour"), tour)
        _offer(self._rival, {str(rung): rival_choice(rung) for rung in RIVALS})
        _offer(self._size, {str(balls): "" for balls in SKIRMISH_SIZES})
        for menu, chosen in zip(self._productions, choice.production, strict=True):
            _offer(menu, {str(share): percent(share) for share in PRODUCTIONS})
            menu.value = str(chosen if chosen in PRODUCTIONS else PRODUCTIONS[0])
        self._kind.value = "allied" if choice.allied else "versus"
        self._rival.value = str(choice.rung if choice.rung in RIVALS else MatchChoice.rung)
        self._map.value = choice.map if choice.map in {*tour, *self._own} else ""
        self._size.value = str(choice.balls if choice.balls in SKIRMISH_SIZES else MatchChoice.balls)
        self._seed.show(choice.seed % SEEDS)

    def _list_own_maps(self) -> None:
        for entry in self._host.stored(MAPS).value.saved:
            with suppress(BadData):  # The editor explains a damaged map.
                self._own[f"own:{entry.identity}"] = read_map(entry.token)
        group = self._map.find(".together-own")
        _offer(group, {key: words.own_map(map) for key, map in self._own.items()})
        if not self._own:
            group.remove()

    def _read(self) -> MatchChoice | None:
        allied, (first, second) = self._kind.value == "allied", (int(one.value) for one in self._productions)
        self._problem.text("")
        seed = self._seed.read()
        if seed is None and self._map.value:  # Its field is hidden, so it could not be corrected.
            self._seed.show(seed := seeds.new())
        if seed is None:
            return None
        balls = self._offer_sizes(allied)
        return MatchChoice(allied, int(self._rival.value), self._map.value, balls, seed, (first, second))

    def _offer_sizes(self, allied: bool) -> int:
        """Disables the sizes that do not fit this screen, and returns the chosen or next smaller one."""
        width, height = self._host.root.size
        across, down = _AROUND_BOARD["upright" if height > width else "sideways"]
        sizes = skirmish_sizes(3 if allied else 1, width - across, height - down)
        for option, (balls, fits) in zip(self._size.all("option"), sizes.items(), strict=True):
            option.text(map_size(balls, fits))
            option.enable(fits)
        chosen = max(balls for balls, fits in sizes.items() if fits and balls <= int(self._size.value))
        self._size.value = str(chosen)
        return chosen

    def _refresh(self) -> MatchChoice | None:
        form, allied = self._form, self._kind.value == "allied"
        form.toggle("allied", allied)
        form.toggle("generated", not self._map.value)
        form.find(".together-second").text(words.second_production(allied))
        choice = self._read()
        self._setup = self._setup_of(choice) if choice else None
        if choice:
            form.find(".balls-preview p").text(words.about(choice))
        self._loop.redraw()
        return choice

    def _setup_of(self, choice: MatchChoice) -> Setup | None:
        """Returns None, and says why, if the map cannot be played in this way."""
        own, mission = self._own.get(choice.map), choice.map.removeprefix("tour:")
        if own and (found := faults(own)):
            self._problem.text(words.unfinished(found[0]))
            return None
        rung = choice.rung if choice.allied else 0
        setup = together_setup(own or mission or choice.balls, choice.seed, rung, choice.production)
        if rung and not map_of(setup).balls_of(ALLY):
            self._problem.text(words.no_room())
            return None
        return setup

    def _keep(self) -> None:
        if choice := self._refresh():
            self._stored.update(lambda together: setattr(together, "last", choice))

    def _reroll(self) -> None:
        self._seed.show(seeds.new())
        self._keep()

    def _start(self) -> None:
        self._keep()
        if self._setup:
            self._host.launch(Session(RULES, self._setup))
        else:
            (self._map if self._map.value else self._seed.field).focus(scroll=True)

    def _draw(self, _now: float) -> bool:
        painter = self._canvas.begin()
        painter.clear()
        if self._setup and painter.width:
            draw_picture(painter, RULES.start(self._setup))
        return False
