"""A table that sorts by any column. It shows a page at a time, so that a large one stays quick."""

from collections.abc import Callable, Sequence
from itertools import accumulate, groupby
from math import ceil
from typing import Any, NamedTuple

from game.browser import device
from game.browser.dom import Element
from game.browser.scope import Scope
from game.classroom.page.state import STATE
from game.classroom.tables import TableColumn
from game.core.notation import number
from game.core.text import tr
from game.core.work import Work

CELLS_A_PAGE = 5000
_CELLS_AT_ONCE = 700
"""Rows appear in batches, because the browser lays the table out again each time."""
_PRINTED_WIDTH = 16
"""How many narrow columns fit beside the names on A4 or Letter. A column of sentences counts as three."""


class RowAction(NamedTuple):
    """A control under a pupil's name. `target` is an address for a link, or else a button's `data-do`."""

    name: str
    label: str
    target: str


class PagedTable:
    def __init__(self, scope: Scope, root: Element) -> None:
        self._printed = root.find(".class-printed")
        self._columns: Sequence[TableColumn[Any]] = ()
        self._ordered: list[Any] = []
        device.on_print(scope, self._lay_out_for_paper, self._printed.clear)
        self._table, self._pager = root.find(".class-scroll table"), root.find(".class-pager")
        self._head, self._body, self._foot = (
            self._table.find(part) for part in ("thead tr", "tbody", "tfoot tr")
        )
        self.items: list[Any] = []
        """The items on the current page. An action's `data-arg` is an index into this list."""
        self._first_actions: list[Element | None] = []

    def show(
        self,
        columns: Sequence[TableColumn[Any]],
        items: Sequence[Any],
        actions: Callable[[Any], list[RowAction]],
        look: str,
        add_picture: Callable[[Element, int], object] = lambda *_: None,
    ) -> Work[None]:
        by = STATE.sorted_by if STATE.sorted_by < len(columns) else 0
        orders = []
        for item in items:
            orders.append(columns[by].cell(item).order)
            yield
        if all(isinstance(order, str) for order in orders):
            orders = [*map(device.alphabetical_ranks(orders).__getitem__, orders)]
        self._columns = columns
        self._ordered = ordered = [
            items[at] for at in sorted(range(len(items)), key=orders.__getitem__, reverse=STATE.descending)
        ]
        size = CELLS_A_PAGE // len(columns)
        start = size * min(STATE.page, max(0, len(items) - 1) // size)
        STATE.page, self.items, self._first_actions = start // size, ordered[start : start + size], []
        self._show_pager(start, len(items))
        self._table.set("class", look)
        self._table.style("--columns", str(len(columns)))
        self._table.style("--texts", str(sum(column.is_text for column in columns)))
        self._body.clear()
        yield
        self._show_titles(columns, by, add_picture)
        yield
        waiting: list[Element] = []
        for index, item in enumerate(self.items):
            waiting.append(self._add_row(index, item, columns, actions(item)))
            if len(waiting) * len(columns) >= _CELLS_AT_ONCE or index == len(self.items) - 1:
                while waiting:
                    waiting.pop().show()
            yield

    def focus(self, index: int) -> None:
        if action := self._first_actions[index]:
            action.focus(scroll=True)

    def _lay_out_for_paper(self) -> None:
        """Splits a wide table into several, each with all the names, so that no cell is squeezed."""
        self._printed.clear()
        if not self._ordered:
            return
        names, *others = self._columns
        ends = [*accumulate(3 if column.is_text else 1 for column in others)]
        width = ceil(ends[-1] / ceil(ends[-1] / _PRINTED_WIDTH))
        for _, part in groupby(zip(ends, others, strict=True), lambda pair: (pair[0] - 1) // width):
            columns, table = [names, *(column for _, column in part)], self._printed.add("table")
            head, body = table.add("thead").add("tr"), table.add("tbody")
            for column in columns:
                head.add("th", "text" * (column.is_text or column is names)).add("span", text=column.title)
            for item in self._ordered:
                row = body.add("tr")
                for column in columns:
                    cell = column.cell(item)
                    row.add("th" if column is names else "td", cell.look, cell.text)
            if any(column.foot for column in columns[1:]):
                foot = body.add("tr")
                for column in columns:
                    foot.add("th" if column is names else "td", text=column.foot)

    def _show_pager(self, start: int, total: int) -> None:
        self._pager.show(len(self.items) < total)
        text = tr(
            "Rows {first} to {last} of {total}",
            first=number(start + 1),
            last=number(start + len(self.items)),
            total=number(total),
        )
        self._pager.find("span").text(text)

    def _show_titles(
        self, columns: Sequence[TableColumn[Any]], by: int, add_picture: Callable[[Element, int], object]
    ) -> None:
        had_focus = self._head.has_focus
        self._head.clear()
        self._foot.clear()
        self._foot.show(any(column.foot for column in columns))
        for index, column in enumerate(columns):
            header = self._head.add("th", "text" if column.is_text else "wide" * column.wide)
            header.set("scope", "col")
            if column.task is not None:
                add_picture(header, column.task)
            button = header.add("button", text=column.title)
            button.set("data-do", "sort")
            button.set("data-arg", str(index))
            button.set("dir", "auto")
            self._foot.add("td" if index else "th", text=column.foot)
            if index == by:
                header.set("aria-sort", "descending" if STATE.descending else "ascending")
                if had_focus:
                    button.focus()

    def _add_row(
        self, index: int, item: Any, columns: Sequence[TableColumn[Any]], actions: list[RowAction]
    ) -> Element:
        """Returns the row, which is still hidden."""
        row = self._body.add("tr")
        row.show(False)
        pupil = row.add("th")
        pupil.set("scope", "row")
        pupil.add("bdi", text=columns[0].cell(item).text).set("translate", "no")
        added = [add_action(pupil, action, index) for action in actions]
        self._first_actions.append(added[0] if added else None)
        for column in columns[1:]:
            text, _, look, percent = column.cell(item)
            cell = row.add("td", look, text)
            if percent is not None:
                cell.style("--score", f"{percent}%")
        return row


def add_action(parent: Element, action: RowAction, index: int) -> Element:
    is_link = action.target.startswith("#")
    control = parent.add("a" if is_link else "button", "class-tool", action.name)
    control.set("aria-label", action.label)
    control.set("data-do", "review" if is_link else action.target)
    control.set("data-arg", str(index))
    control.set("href", action.target if is_link else None)
    return control
