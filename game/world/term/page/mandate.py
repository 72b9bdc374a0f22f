"""A term on screen: the dialog that begins a Mandate, and the bar of aims while a term runs."""

from dataclasses import replace

from game.browser.dom import Element, Rows
from game.core.stored import Stored
from game.shell.dialogs import Dialog
from game.shell.host import Host
from game.shell.settings import follow
from game.world.progress.results import RESULTS
from game.world.progress.settings import WorldSettings
from game.world.rules.order_types import BUILDING, Order
from game.world.rules.scenario import TermDifficulty
from game.world.rules.state import Setup, World
from game.world.simulation import RULES
from game.world.term.rules import building
from game.world.term.view import aim_text
from game.world.view.words import names, screens
from game.world.widgets.controls import add_nations, list_lines, show_order


class MandateDialog:
    def __init__(self, host: Host, dialog: Dialog, settings: Stored[WorldSettings]) -> None:
        self._host, self._dialog, self._settings, box = host, dialog, settings, dialog.box
        self._seed = 0
        self._nation, self._aims = box.find("select"), box.find(".w-lines")
        self._note = box.find(".w-difficulty-note")
        self._levels = box.all("[data-do=difficulty]")
        self._best_scores = box.all(".w-bests small")
        self._results = host.stored(RESULTS, self._follow)
        follow(host.scope, settings, self._follow)
        add_nations(self._nation)
        host.scope.on(self._nation, "change", self._preview)
        host.scope.actions(box, {"difficulty": lambda level: self._choose(TermDifficulty(int(level)))})

    @property
    def setup(self) -> Setup:
        return Setup(self._seed, int(self._nation.value), self._settings.value.difficulty, influence=True)

    def open(self, seed: int, nation: int) -> None:
        self._seed, self._nation.value = seed, str(nation)
        self._results.reload()  # The ending of a term on this screen may have added a result.
        self._preview()
        self._dialog.open()

    def _follow(self) -> None:
        if self._dialog.is_open:
            self._preview()

    def _choose(self, difficulty: TermDifficulty) -> None:
        self._settings.update(lambda settings: setattr(settings, "difficulty", difficulty))
        self._preview()

    def _preview(self) -> None:
        chosen = self._settings.value.difficulty
        for difficulty, button in zip(TermDifficulty, self._levels, strict=True):
            button.set("aria-pressed", difficulty is chosen)
        for difficulty, line in zip(TermDifficulty, self._best_scores, strict=True):
            best = self._results.value.of(replace(self.setup, difficulty=difficulty))
            line.text(screens.best_score(best.score if best else None))
        self._note.text(names.difficulty_note(chosen))
        self._aims.clear()
        list_lines(self._aims, aim_text.aims_ahead(RULES.start(self.setup)))


def _aim_row(parent: Element) -> tuple[Element, ...]:
    row = parent.add("li")
    label, figure, meter = row.add("span"), row.add("b"), row.add("i", "w-meter")
    meter.set("data-colours", "")
    return row, label, figure, meter, row.add("small")


class AimsBar:
    def __init__(self, bar: Element) -> None:
        self._bar = bar
        self._tally, self._left = bar.find(".w-term-title b"), bar.find(".w-term-title span")
        self._aims = Rows(bar.find("ul"), _aim_row)
        self._buttons = [(button, button.find("small")) for button in bar.all(".w-build button")]

    def show(self, world: World) -> None:
        self._bar.show(world.mode.term)
        if not world.mode.term or world.player is None:
            return
        self._tally.text(aim_text.tally(world))
        self._left.text(aim_text.time_left(world))
        aims = aim_text.in_order(world)
        for (item, label, figure, meter, tick), aim in zip(self._aims.resize(len(aims)), aims, strict=True):
            item.toggle("met", aim.met)
            item.toggle("lost", aim.lost)
            item.toggle("limit", aim.at_most)
            item.set("title", aim_text.hint(aim))
            name, now = aim_text.on_bar(aim)
            label.text(name + " ")
            figure.text(now + " ")
            tick.text("✓" * aim.met + "✕" * aim.lost)
            meter.style("--share", f"{aim.percent}%")
        for (button, cost), verb in zip(self._buttons, BUILDING, strict=True):
            price = building.building_price(world, world.player, verb)
            show_order(button, world, Order(verb))
            cost.text(names.goods(*price))
