"""Lists what differs on the selected day: stats, borders, and the news that only one world had."""

from game.browser.dom import Element, Rows
from game.browser.scope import Scope
from game.core.work import Work
from game.world.rules.atlas import NAMES, PAIRS
from game.world.rules.history import STATS
from game.world.rules.news import News
from game.world.view.words import whatif
from game.world.view.words.names import relation
from game.world.whatif.pair import Pair
from game.world.whatif.snapshot import differing
from game.world.widgets.feed import add_item

_MOST_LISTED = 200


def _nation_row(body: Element) -> tuple[Element, ...]:
    row = body.add("tr")
    name = row.add("th")
    name.set("scope", "row")
    name.set("translate", "no")
    return row, name, *(row.add("td") for _ in STATS)


def _border_row(parent: Element) -> tuple[Element, ...]:
    row = parent.add("li")
    return row, row.add("span"), row.add("b")


class Differences:
    def __init__(self, scope: Scope, panel: Element) -> None:
        self._scope, self._job = scope, scope.child()
        self._summary, self._table = panel.find(".q-table p"), panel.find("table")
        self._nations = Rows(panel.find("tbody"), _nation_row)
        self._borders = Rows(panel.find(".w-lines"), _border_row)
        self._columns = [NewsColumn(column) for column in panel.all(".q-only")]

    def show(self, pair: Pair, day: int) -> None:
        self._job.close()
        self._job = self._scope.work(self._fill(pair, day), lambda _: None)

    def _fill(self, pair: Pair, day: int) -> Work[None]:
        """Fills the panel row by row, since doing it all at once would block the page."""
        first, second = pair.on(day)
        nations = differing(first, second)
        self._summary.text(whatif.spread(len(nations), day))
        self._table.show(bool(nations))
        for (_, name, *cells), nation in zip(self._nations.resize(len(nations)), nations, strict=True):
            name.text(NAMES[nation])
            for cell, a, b in zip(cells, first.nations[nation], second.nations[nation], strict=True):
                cell.text(str(a) if a == b else f"{a}→{b}")
                cell.toggle("same", a == b)
            yield
        borders = [
            row for row in zip(PAIRS, first.relations, second.relations, strict=True) if row[1] != row[2]
        ]
        for (_, name, change), (sides, a, b) in zip(self._borders.resize(len(borders)), borders, strict=True):
            name.text(whatif.border(*sides))
            change.text(f"{relation(a)} → {relation(b)}")
            yield
        for side, column in enumerate(self._columns):
            yield from column.fill(pair, side, day)


class NewsColumn:
    """The news that one world had and the other did not, up to a day."""

    def __init__(self, column: Element) -> None:
        self._count, self._list = column.find("p"), column.find("ol")
        self._details, self._skipped = column.find("details"), column.find("details p")
        self._shown: list[tuple[News, Element]] = []

    def fill(self, pair: Pair, side: int, day: int) -> Work[None]:
        only = [news for news in pair.only[side] if news.day <= day]
        skipped = pair.branches[side].skipped
        self._count.text(whatif.news_count(len(only)))
        self._details.show(bool(skipped))
        self._skipped.text("\n".join(whatif.skipped(*order) for order in skipped[:_MOST_LISTED]))
        shown = self._shown
        while shown and (len(shown) > len(only) or shown[-1][0] is not only[len(shown) - 1]):
            shown.pop()[1].remove()
            yield
        for news in only[len(shown) : _MOST_LISTED]:
            shown.append((news, add_item(self._list, news)))
            yield
