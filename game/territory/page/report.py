"""The dialog that shows the report at the end of a game."""

from typing import NamedTuple

from game.browser import device
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core.notation import number
from game.territory.coach.report import CoachReport
from game.territory.page.board import BoardCanvas
from game.territory.page.parts import Scores, add_remark
from game.territory.page.play_area import GameSession, PlayArea
from game.territory.progress import GameScores
from game.territory.puzzles import addresses
from game.territory.view import graph, practice, scene
from game.territory.view.practice import MissedChance
from game.territory.view.words import game as game_words
from game.territory.view.words import names, screens
from game.territory.view.words import report as words
from game.territory.view.words.report import Detail


class PlayerReport(NamedTuple):
    report: CoachReport
    missed: list[MissedChance]


class ReportCard:
    """The dialog stays open until its scope closes."""

    def __init__(
        self,
        scope: Scope,
        area: PlayArea,
        session: GameSession,
        sheets: list[PlayerReport],
        results: list[GameScores],
    ) -> None:
        game = session.state
        self._area, self._setup, self._results = area, game.setup, results
        self._box = box = area.add_dialog(scope, ".report-template", "reporting", scope.close)
        scope.actions(box, {"print": lambda _: device.print_page(), "sheet": self._turn_to})

        box.find(".eyebrow").text(screens.about_report(game.setup, session.retried))
        box.find("h2").text(game_words.headline(game))
        box.toggle("unscored", not sheets)
        Scores(box.find(".scores-slot"), area.root.find(".scores-template")).show(game)
        BoardCanvas(scope, box.find("canvas")).show(scene.of_game(game)._replace(last=0, captured=0))
        self._sheets = [*map(self._add_sheet, sheets)]
        self._tabs = box.all("[data-do=sheet]")
        box.find(".sheet-tabs").show(len(sheets) > 1)
        if not area.host.invited and practice.next_level(game) is not None:
            box.find("[data-do=next-level]").show()
            box.find("[data-do=play-again]").toggle("primary", False)
        if not area.host.invited and game.setup.two_players:
            box.find("[data-do=rematch]").show()
            box.find("[data-do=play-again]").toggle("primary", False)
        self._turn_to("0")
        box.open()
        box.find("h2").focus()

    def _turn_to(self, side: str) -> None:
        for at, (sheet, tab) in enumerate(zip(self._sheets, self._tabs, strict=False)):
            sheet.toggle("behind", at != int(side))
            tab.set("aria-pressed", at == int(side))

    def _add_sheet(self, data: PlayerReport) -> Element:
        report = data.report
        sheet = self._box.find(".sheets").add_copy(self._area.root.find(".sheet-template"))
        sheet.find(".whose").text(names.player(self._setup, report.side))
        details, lessons = words.details(report, self._setup.two_players), practice.lessons(report)
        for at, name in enumerate(names.metrics()):
            card = sheet.find(".metrics").add_copy(sheet.find("template"))
            card.find("h3").text(name)
            self._show_score(card, report, at)
            for lesson in lessons[at]:
                self._add_lesson(card.find(".next-steps"), lesson)
            self._show_details(card.find("details"), details[at], len(report.costs[at]) > 1)
        sheet.find(".first-game").show(len(self._results) == 1)
        for objective in report.objectives:
            add_remark(sheet.find(".outcomes"), "li", words.objective(objective))
        sheet.find(".own-puzzles").show(bool(data.missed))
        for missed in data.missed:
            self._add_link(
                sheet.find(".own-puzzles div"), screens.own_puzzle(missed), addresses.of_puzzle(missed.puzzle)
            )
        return sheet

    def _show_score(self, card: Element, report: CoachReport, at: int) -> None:
        card.find(".figure b").text(str(report.metrics[at]))
        card.style("--done", f"{report.metrics[at]}%")
        costs = card.find(".costs")
        for rank, cost in enumerate(sorted(report.costs[at], key=lambda cost: -cost.points)):
            # Only the largest cost is in view at first. On paper, where nothing unfolds, they all are.
            for parent in (costs, card.find(".lesser")) if rank else (costs,):
                row = parent.add("li")
                row.add("b", text=f"{number(-cost.points)} ")
                row.add("span", text=words.cost(report, cost))
        if not report.costs[at]:
            costs.add("li", "full", screens.full_points())
        if len(scores := [result.metrics[at] for result in self._results]) > 1:
            card.find(".trend").show()
            card.find(".trend span").text(words.trend(scores))
            card.find("svg").set("aria-label", screens.last_games(scores))
            card.find("polyline").set("points", graph.sparkline(scores))

    def _show_details(self, fold: Element, details: list[Detail], lesser_costs: bool) -> None:
        fold.show(bool(details) or lesser_costs)
        listed = fold.find(".moves")
        for move, remark, mistake in details:
            links = add_remark(listed, "li", remark).add("div", "next-steps")
            button = links.add("button", "shell-button small", screens.see_move(move))
            button.set("data-do", "review")
            button.set("data-arg", str(move))
            if mistake:
                self._add_lesson(links, practice.LESSON_FOR[mistake])

    def _add_lesson(self, parent: Element, lesson: str) -> None:
        self._add_link(parent, screens.lesson(lesson), addresses.of_lesson(lesson))

    def _add_link(self, parent: Element, name: str, place: str) -> None:
        parent.add("a", "shell-button small", name).set("href", self._area.host.address(place))
