"""The form that sets up a Skirmish, with a picture of the map, the rivals and the latest results."""

from game.balls.battle.flow import FlowContext
from game.balls.page.rival_list import RivalList, option_value
from game.balls.progress.skirmishes import SkirmishChoice
from game.balls.rules.goals import ending
from game.balls.rules.maps import BotKind
from game.balls.rules.nations import PlayerNation
from game.balls.rules.play import start
from game.balls.rules.setup import MOST_RIVALS, Difficulty
from game.balls.view.layout import SKIRMISH_SIZES, skirmish_sizes
from game.balls.view.picture import draw_picture
from game.balls.view.words import describe, standing
from game.balls.view.words import menu as words
from game.browser.canvas import Canvas
from game.browser.dom import Element, Rows
from game.browser.frames import Loop
from game.shell import seeds, settings

RESULTS_SHOWN = 10


class SkirmishForm:
    def __init__(self, context: FlowContext, page: Element) -> None:
        scope, form = context.host.scope, page.find("form")
        self._stored, self._begin = context.skirmishes, context.begin
        self._board = context.host.root.find(".balls-board")
        self._nation, self._rivals, self._skill, self._size = (
            form.find(f"[name={name}]") for name in ("nation", "rivals", "skill", "size")
        )
        for nation in PlayerNation:
            self._nation.add_option(str(nation.value), words.nation_choice(nation))
        self._seed = seeds.SeedField(form.find("[name=seed]"), form.find(".balls-problem"))
        self._sizes = self._size.all("option")
        self._start, self._preview = form.find(".primary"), form.find(".balls-preview")
        self._rival_list = RivalList(page)
        self._results = page.find(".balls-results")
        self._rows = Rows(self._results.find("ol"), _result_row)
        self._listed: list[SkirmishChoice] = []
        self._choice: SkirmishChoice | None = None
        self._loop = Loop(scope, self._draw)
        self._map = Canvas(scope, form.find("canvas"), self.refresh)
        settings.follow(scope, self._stored, self._list_results)
        scope.on(form, "input", self.refresh)
        scope.on(form, "submit", self._submit, prevent=True)
        scope.actions(
            page, {"reroll": lambda _: self._reroll(), "result": self._take_result, "rival": self._take_rival}
        )

    def open(self, nation: PlayerNation) -> None:
        """Fills in the last Skirmish that was played. If there is none, it starts with this nation."""
        kept = self._stored.value
        if kept.last:
            self._fill(kept.last)
        else:
            self._nation.value = str(nation.value)
            self._reroll()
        self._list_results()

    def _list_results(self) -> None:
        kept = self._stored.value
        self._rival_list.show_beaten(kept.beaten)
        shown = kept.results[:RESULTS_SHOWN]
        self._listed = [result.choice for result in shown]
        self._results.show(bool(shown))
        self._results.find("small").text(
            words.tally(sum(result.won for result in kept.results), len(kept.results))
        )
        for index, (_, button, about, outcome) in enumerate(self._rows.resize(len(shown))):
            result = shown[index]
            button.set("data-arg", str(index))
            button.toggle("won", result.won)
            about.text(describe(result.choice.setup))
            outcome.text(standing(ending(result.won, result.ticks, result.speed)))

    def _take_result(self, index: str) -> None:
        self._fill(self._listed[int(index)])
        self._start.focus(scroll=True)

    def _take_rival(self, rung: str) -> None:
        self._skill.value = option_value(int(rung))
        self.refresh()
        self._preview.reveal()
        self._start.focus(scroll=True)

    def _fill(self, choice: SkirmishChoice) -> None:
        self._nation.value = str(choice.nation.value)
        self._skill.value = option_value(choice.rung) if choice.rung else str(choice.difficulty.value)
        self._rivals.value = str(min(max(choice.rivals, 1), MOST_RIVALS))
        self._size.value = str(sum(size <= choice.balls for size in SKIRMISH_SIZES[1:]))
        self._seed.show(choice.seed)
        self.refresh()

    def _reroll(self) -> None:
        self._seed.show(seeds.new())
        self.refresh()

    def refresh(self) -> None:
        if not self._map.width:
            return
        rivals, seed = int(self._rivals.value), self._seed.read()
        balls = self._offer_sizes(rivals)
        skill = self._skill.value
        difficulty, rung = (
            (Difficulty(int(skill)), 0) if skill.isdigit() else (Difficulty.NORMAL, BotKind(skill).rung)
        )
        self._rival_list.show_chosen(rung)
        if seed is not None:
            nation = PlayerNation(int(self._nation.value))
            self._choice = SkirmishChoice(balls, rivals, nation, difficulty, seed, rung)
            self._loop.redraw()

    def _offer_sizes(self, rivals: int) -> int:
        """Disables the sizes that do not fit this screen, and returns the chosen or next smaller one."""
        sizes = skirmish_sizes(rivals, *self._board.size)
        for option, (balls, fits) in zip(self._sizes, sizes.items(), strict=True):
            option.text(words.map_size(balls, fits))
            option.enable(fits)
        chosen = max(
            index for index, fits in enumerate(sizes.values()) if fits and index <= int(self._size.value)
        )
        self._size.value = str(chosen)
        return list(sizes)[chosen]

    def _submit(self) -> None:
        self.refresh()
        if (choice := self._choice) and self._seed.read() is not None:
            self._stored.update(lambda skirmishes: setattr(skirmishes, "last", choice))
            self._begin(choice.setup)
        else:
            self._seed.field.focus(scroll=True)

    def _draw(self, _now: float) -> bool:
        if self._choice:
            draw_picture(self._map.begin(), start(self._choice.setup))
        return False


def _result_row(parent: Element) -> tuple[Element, ...]:
    row = parent.add("li")
    button = row.add("button", "shell-button")
    button.set("data-do", "result")
    return row, button, button.add("span"), button.add("b")
