"""The New map dialog, which starts from a blank map or from any level, mission or Skirmish."""

from collections.abc import Callable
from dataclasses import replace

from game.balls.editor.page.preview import MapPreview
from game.balls.editor.saving import BLANK
from game.balls.rules.levels import LEVELS
from game.balls.rules.maps import NAME_LENGTH, Map
from game.balls.rules.new_game import level_setup, skirmish_setup
from game.balls.rules.setup_maps import map_of
from game.balls.rules.tour import MISSIONS, REGIONS
from game.balls.view.words import editor as words
from game.balls.view.words.tour import mission_name, mission_title, region_name
from game.browser.dom import Element
from game.browser.scope import Scope
from game.shell import seeds
from game.shell.dialogs import Dialog


class StartsDialog:
    def __init__(self, scope: Scope, box: Element, chosen: Callable[[Map], None]) -> None:
        self._dialog, self._chosen = Dialog(scope, box), chosen
        self._mission, self._balls = box.find("[name=mission]"), box.find("[name=balls]")
        self._rivals = box.find("[name=rivals]")
        self._seed = seeds.SeedField(box.find("[name=seed]"), box.find("[role=alert]"))
        self._seed.show(seeds.new())
        self._pictures = {"blank": MapPreview(scope, box.find("[data-arg=blank] canvas"), BLANK)}
        for level in LEVELS:
            card = box.find(".editor-cards").add_copy(box.find("template"))
            card.set("data-arg", str(level))
            card.find("span").text(words.level_name(level))
            map = replace(map_of(level_setup(level)), name=words.level_name(level))
            self._pictures[str(level)] = MapPreview(scope, card.find("canvas"), map)
        for region in REGIONS:
            group = self._mission.add("optgroup")
            group.set("label", region_name(region.id))
            for mission in region.missions:
                group.add_option(mission.id, mission_name(mission.id))
        for name, show in (("mission", self._show_mission), ("skirmish", self._show_skirmish)):
            row = box.find(f"[data-start={name}]")
            self._pictures[name] = MapPreview(scope, row.find("canvas"), BLANK)
            scope.on(row, "input", show)
        scope.actions(box, {"start": self._start})

    def open(self) -> None:
        self._dialog.open()
        self._show_mission()
        self._show_skirmish()

    def _show_mission(self) -> None:
        mission = self._mission.value
        self._pictures["mission"].show(
            replace(MISSIONS[mission].map, name=mission_title(mission)[:NAME_LENGTH])
        )

    def _show_skirmish(self) -> None:
        if (seed := self._seed.read()) is not None:
            rivals, balls = int(self._rivals.value), int(self._balls.value)
            setup = skirmish_setup(balls + -balls % (rivals + 1), rivals, seed=seed)
            self._pictures["skirmish"].show(replace(map_of(setup), name=words.skirmish_name(seed)))

    def _start(self, name: str) -> None:
        if name == "skirmish" and self._seed.read() is None:
            self._seed.field.focus()
        else:
            self._dialog.close()
            self._chosen(self._pictures[name].map)
