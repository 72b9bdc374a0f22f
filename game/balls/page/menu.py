"""The menu that covers the board: nations, best times and Skirmish. Its first page is static HTML."""

from game.balls.battle.flow import FlowContext
from game.balls.page.skirmish_form import SkirmishForm
from game.balls.rules.levels import LEVELS
from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import level_setup
from game.balls.rules.setup import Difficulty, Setup, SetupMode
from game.balls.view.words import menu as words
from game.balls.view.words.names import nation_name
from game.browser.dom import Element, Rows
from game.shell import language, seeds, settings

_NATIONS = [nation for nation in PlayerNation if nation is not PlayerNation.NONE]
_SHAPES = {
    SetupMode.LEVEL: "levels",
    SetupMode.SKIRMISH: "skirmish",
    SetupMode.MISSION: "map",
    SetupMode.CUSTOM: "map",
    SetupMode.TOGETHER: "together",
}


class Menu:
    def __init__(self, context: FlowContext) -> None:
        scope, root, progress = context.host.scope, context.host.root, context.progress
        self._root, self._progress, self._begin = root, progress, context.begin
        self._element = menu = root.find(".balls-menu")
        self._battle = root.find(".balls-battle")
        self._pages = {name: menu.find(f"[data-page={name}]") for name in ("nations", "times", "skirmish")}
        self._continue, self._again = menu.find("[data-do=continue]"), menu.find("[data-do=again]")
        self._host, self._last_game = context.host, menu.find(".balls-continue")
        self._choices = menu.all("[name=balls-difficulty]")
        self._times_title = menu.find("[data-page=times] h2")
        self._times = Rows(menu.find("tbody"), _times_row)
        self._page = "nations"
        self._carried = language.carry(scope, "menu", lambda: self._page)
        self._skirmish = SkirmishForm(context, self._pages["skirmish"])
        for level in LEVELS:
            menu.find("thead tr").add("th", text=words.level_name(level)).set("scope", "col")
        if self._difficulty is Difficulty.NORMAL:  # Keep a choice that was made while Python loaded.
            self._choices[progress.value.difficulty].checked = True
        settings.follow(scope, progress, self._follow)
        scope.on(menu.find("fieldset"), "change", self._difficulty_changed)
        scope.actions(
            menu,
            {
                "nation": lambda nation: self._start(1, PlayerNation(int(nation))),
                "continue": lambda _: self._start(self._reached, progress.value.nation),
                "again": self._start_at,
                "level": self._start_at,
                "page": self.turn_to,
                "levels": lambda _: menu.find(".balls-card").focus(scroll=True),
            },
        )

    @property
    def _difficulty(self) -> Difficulty:
        return next((level for level in Difficulty if self._choices[level].checked), Difficulty.NORMAL)

    @property
    def _reached(self) -> int:
        return self._progress.value.level_reached(self._difficulty)

    def open(self, lost: Setup | None = None) -> None:
        """Shows the menu. If a level was just `lost`, a button offers that level again."""
        self._set_open(True)
        self._again.show(lost is not None)
        self._element.find("[data-do=chart]").show(lost is not None)
        if lost:
            self._again.text(words.retry(lost.level))
            self._again.set("data-arg", _start_arg(lost.level, lost.nation))
            self._choices[lost.difficulty].checked = True
        last = self._host.last_game()
        self._last_game.show(last is not None)
        if last:
            self._last_game.set("href", last.address)
            self._last_game.find("small").text(last.words)
        self._offer_to_continue()
        self.turn_to(self._carried or "nations", focus=False)
        self._carried = None

    def close(self, onto: Setup) -> None:
        self._carried = None
        self._set_open(False)
        self._root.set("data-mode", _SHAPES[onto.mode])

    def _set_open(self, is_open: bool) -> None:
        self._element.show(is_open)
        self._root.toggle("choosing", is_open)
        self._battle.set("inert", "" if is_open else None)

    def turn_to(self, name: str, focus: bool = True) -> None:
        self._page = name
        for other, page in self._pages.items():
            page.show(other == name)
        # The board behind the menu takes a Skirmish's shape, which decides the map sizes that fit.
        self._root.set("data-mode", _SHAPES[SetupMode.SKIRMISH if name == "skirmish" else SetupMode.LEVEL])
        if name == "skirmish":
            self._skirmish.open(self._progress.value.nation)
        elif name == "times":
            self._fill_times()
        if focus:
            self._pages[name].find("h2").focus(scroll=True)

    def _difficulty_changed(self) -> None:
        difficulty = self._difficulty
        self._progress.update(lambda progress: setattr(progress, "difficulty", difficulty))
        self._offer_to_continue()

    def _follow(self) -> None:
        self._choices[self._progress.value.difficulty].checked = True
        self._offer_to_continue()
        if self._page == "times":
            self._fill_times()

    def _offer_to_continue(self) -> None:
        reached = self._reached
        text, tip = words.continue_button(reached, self._progress.value.nation)
        self._continue.show(reached > 1)
        self._continue.text(text)
        self._continue.set("title", tip)

    def _fill_times(self) -> None:
        difficulty, reached = self._difficulty, self._reached
        self._times_title.text(words.times_title(difficulty))
        for nation, (_, name, *buttons) in zip(_NATIONS, self._times.resize(len(_NATIONS)), strict=True):
            name.text(nation_name(nation))
            for level, button in zip(LEVELS, buttons, strict=True):
                best = self._progress.value.best(level_setup(level, nation, difficulty))
                text, label = words.time_cell(best, level <= reached, level, nation)
                button.text(text)
                button.toggle("won", best is not None)
                button.enable(level <= reached)
                button.set("data-do", "level")
                button.set("data-arg", _start_arg(level, nation))
                button.set("aria-label", label)

    def _start_at(self, arg: str) -> None:
        level, nation = map(int, arg.split())
        self._start(level, PlayerNation(nation))

    def _start(self, level: int, nation: PlayerNation) -> None:
        setup = level_setup(level, nation, self._difficulty, seeds.new())
        self._progress.update(lambda progress: progress.choose(setup))
        self._begin(setup)


def _start_arg(level: int, nation: PlayerNation) -> str:
    return f"{level} {nation.value}"


def _times_row(body: Element) -> tuple[Element, ...]:
    row = body.add("tr")
    name = row.add("th")
    name.set("scope", "row")
    return (row, name, *(row.add("td").add("button", "shell-button") for _ in LEVELS))
