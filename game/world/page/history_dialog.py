"""The History dialog: the charts, the ranking, the chronicle and the CSV download."""

from collections.abc import Callable

from game.browser import device
from game.browser.canvas import Canvas
from game.browser.dom import Element, Rows
from game.browser.scope import Scope
from game.core.errors import BadData
from game.core.work import Work
from game.shell.dialogs import Dialog
from game.world.rules import history
from game.world.rules.atlas import NAMES
from game.world.rules.state import World
from game.world.view import chart, history_csv
from game.world.view.palette import COLOURS
from game.world.view.words import headlines, screens
from game.world.whatif.log import WorldSession
from game.world.whatif.past import Past
from game.world.widgets.background import replay_in_background
from game.world.widgets.controls import add_nations
from game.world.widgets.feed import Feed, latest

_PAGE_OF_NEWS = 25


def _ranking_row(body: Element) -> tuple[Element, ...]:
    row = body.add("tr")
    rank = row.add("td")
    heading = row.add("th")
    heading.set("scope", "row")
    heading.set("translate", "no")
    button = heading.add("button", "w-neighbor")
    swatch = button.add("span", "w-swatch")
    swatch.set("data-colours", "")
    return row, button, swatch, button.add("b"), rank, *(row.add("td") for _ in range(5))


class HistoryDialog:
    def __init__(self, scope: Scope, dialog: Dialog, session: Callable[[], WorldSession]) -> None:
        self._dialog, box = dialog, dialog.box
        self._past: Past | None = None
        self._replaying = scope.child()
        self._scope = scope
        self._session = session
        self._stat = 0
        self._listed = _PAGE_OF_NEWS
        self._export = scope.child()
        self._canvas = Canvas(scope, box.find("canvas"), self._show_chart)
        self._caption, self._status = box.find(".w-caption"), box.find(".w-export-status")
        self._stat_buttons = box.all("[data-do=stat]")
        self._featured, self._nation, self._topic = box.all("select")
        self._ranking = Rows(box.find("tbody"), _ranking_row)
        self._feed = Feed(box.find(".w-feed"))
        self._more, self._count = box.find("[data-do=more]"), box.find(".w-count")
        add_nations(self._featured)
        add_nations(self._nation)
        for topic in headlines.NewsTopic:
            self._topic.add_option(topic, headlines.topic_name(topic))
        scope.actions(box, {"stat": self._choose_stat, "feature": self._feature})
        scope.actions(box, {"more": self._list_more, "csv": self._download})
        scope.on(self._featured, "change", self._show_figures)
        scope.on(self._nation, "change", self._filter)
        scope.on(self._topic, "change", self._filter)
        scope.on(box, "close", lambda: self._export.close())

    @property
    def _world(self) -> World:
        return self._session().state

    def open(self, featured: int | None) -> None:
        self._featured.value = str(history.ranking(self._world)[0] if featured is None else featured)
        self._status.text("")
        self._dialog.open()
        self._replaying.close()
        self._past, self._replaying = None, replay_in_background(self._scope, self._session(), self._remember)
        self._scope.work(self._fill(), lambda _: None)

    def _fill(self) -> Work[None]:
        """Fills the dialog in steps, since doing it all at once would block the page."""
        self._ranking.resize(len(NAMES))
        yield
        self._show_ranking()
        yield
        self._show_chart()
        yield
        self._filter()

    def _remember(self, past: Past) -> None:
        self._past = past
        self._show_caption()

    def _show_caption(self) -> None:
        world, nation = self._world, int(self._featured.value)
        extremes = self._past.extremes(world, nation, self._stat) if self._past else None
        self._caption.text(screens.caption(world, self._stat, nation, extremes))

    def _choose_stat(self, stat: str) -> None:
        self._stat = int(stat)
        self._show_chart()

    def _feature(self, nation: str) -> None:
        self._featured.value = nation
        self._show_figures()

    def _show_figures(self) -> None:
        self._show_ranking()
        self._show_chart()

    def _show_chart(self) -> None:
        for stat, button in enumerate(self._stat_buttons):
            button.set("aria-pressed", stat == self._stat)
        if self._dialog.is_open and self._canvas.width:
            self._show_caption()
            chart.draw(
                self._canvas.begin(), self._world, self._stat, int(self._featured.value), device.font_scale()
            )

    def _show_ranking(self) -> None:
        world, featured = self._world, int(self._featured.value)
        rows = self._ranking.resize(len(NAMES))
        for place, nation in enumerate(history.ranking(world)):
            row, button, swatch, name, *cells = rows[place]
            row.toggle("featured", nation == featured)
            button.set("data-do", "feature")  # Set only now that the row has a nation to feature.
            button.set("data-arg", str(nation))
            button.set("aria-pressed", nation == featured)
            swatch.style("background", COLOURS[nation])
            name.text(NAMES[nation] + " ★" * (nation == world.player))
            figures = place + 1, *history.charted(world.nations[nation]), history.power(world.nations[nation])
            for cell, figure in zip(cells, figures, strict=True):
                cell.text(str(figure))

    def _filter(self) -> None:
        self._listed = _PAGE_OF_NEWS
        self._feed.show([])
        self._show_chronicle()

    def _list_more(self, _arg: str) -> None:
        self._listed += _PAGE_OF_NEWS
        self._show_chronicle()

    def _show_chronicle(self) -> None:
        world, topic = self._world, self._topic.value
        nation = int(self._nation.value) if self._nation.value else None
        found = [item for item in latest(world) if headlines.matches(item[1], nation, topic)]
        self._feed.show(found[: self._listed])
        if len(found) <= self._listed and self._more.has_focus:
            self._count.focus()
        self._more.show(len(found) > self._listed)
        since = world.chronicle[0].day if world.chronicle else world.day
        self._count.text(screens.entries(len(found), len(world.chronicle), since))

    def _download(self, _arg: str) -> None:
        self._export.close()
        self._export = self._scope.work(self._write_csv(), self._status.text)

    def _write_csv(self) -> Work[str]:
        """Returns what to tell the player."""
        session = self._session()
        seed, today = session.state.seed, session.state.day
        last, parts = min(today, history_csv.MOST_DAYS), [history_csv.HEADER]
        try:
            for day, rows in enumerate(history_csv.daily_rows(session, last), 1):
                parts.append(rows)
                self._status.text(screens.writing_history(100 * day // last))
                yield
        except BadData as error:
            return screens.history_failed(error)
        if not device.download(f"world-{seed}-history.csv", "".join(parts), "text/csv"):
            return ""  # The shell has already told the player why it failed.
        return screens.downloaded(last, whole=last == today)
