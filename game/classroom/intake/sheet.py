"""A table of results, with the choice of which columns hold the names and the links."""

from dataclasses import dataclass
from typing import Self

from game.classroom.entry import GradebookEntry, check_count, is_result
from game.classroom.intake import name_columns, titles
from game.classroom.intake.rows import Table
from game.core import link_search
from game.core.routes import Route
from game.core.work import Work


@dataclass
class ResultSheet:
    source: str
    rows: Table
    """The table, without the cells that hold links."""
    links: dict[int, list[tuple[int, Route]]]
    """The links in each row, each with its column."""
    header: int = 0
    """The number of the row of titles, or 0 if there is none."""
    name_columns: tuple[int, ...] = ()
    link_column: int | None = None
    """The column that results are taken from. None means every column."""
    confirmed: bool = False
    """Whether the name column is used: its title asks for a name, or the teacher has chosen it."""

    @classmethod
    def read(cls, table: Table, source: str) -> Work[Self]:
        sheet, count = cls(source, {}, {}), 0
        for number, row in table.items():
            sheet.rows[number] = {}
            for column, cell in row.items():
                found = [link.route for link in link_search.find(cell) if link] if len(cell) > 15 else []
                if found:
                    # A hyperlink's cell holds its address twice, as its text and as its target.
                    sheet.links.setdefault(number, []).extend(
                        (column, route) for route in dict.fromkeys(found)
                    )
                    check_count(count := count + any(is_result(route) for route in found))
                else:
                    sheet.rows[number][column] = cell
                yield
        sheet._choose_columns()
        return sheet

    @property
    def tokens(self) -> set[str]:
        return {route.token for found in self.links.values() for _, route in found}

    @property
    def titles(self) -> dict[int, str]:
        return self.rows.get(self.header, {})

    @property
    def link_columns(self) -> list[int]:
        return sorted({column for found in self.links.values() for column, _ in found})

    def example(self, column: int) -> str:
        """Returns the first thing that a pupil wrote in the column."""
        cells = (self.rows[number].get(column) for number in self.links if number > self.header)
        return next(filter(None, cells), "")

    def _choose_columns(self) -> None:
        results = {
            number: column
            for number, found in self.links.items()
            for column, route in found
            if is_result(route)
        }
        if not results:
            return
        first = min(results)
        above = {
            number: row
            for number, row in self.rows.items()
            if number < first and len(self._used(number)) > 1 and results[first] in self._used(number)
        }

        def likeness_to_titles(number: int) -> tuple[bool, int]:
            return _asks_for_a_name(above[number]), len(above[number])

        self.header = max(list(above)[:100], key=likeness_to_titles, default=0)
        if not _asks_for_a_name(self.titles) and name_columns.is_never_a_name(self.titles.get(0, "Title")):
            self.header = 0  # It starts with a time, so it is a line of a chat or a pupil's row.
        with_results = {number: self.rows[number] for number in results}
        titled = name_columns.by_titles(with_results, self.titles)
        self.name_columns = titled or name_columns.by_cells(with_results, self.titles)[:2]
        in_use = {column for found in self.links.values() for column, route in found if is_result(route)}
        self.link_column = results[first] if len(in_use) == 1 else None
        self.confirmed = bool(titled)

    def _used(self, number: int) -> set[int]:
        """Returns the row's columns that are not empty. A form's question may quote the assignment's link."""
        return {*self.rows[number], *(column for column, _ in self.links.get(number, ()))}

    def entries(self) -> Work[list[GradebookEntry]]:
        entries, first = [], self.header or min(self.links, default=0)
        columns = chosen = self.name_columns if self.confirmed else ()
        for number, row in self.rows.items():
            yield
            found = self.links.get(number, [])
            results = [route for at, route in found if is_result(route) and self.link_column in (None, at)]
            others = [route for _, route in found if not is_result(route)]
            is_from_pupil = number > self.header
            if is_from_pupil and not results and (row == self.titles or _are_titles(row)):
                # Another sheet has been pasted under the first, and its columns may be in another order.
                columns = chosen if row == self.titles else name_columns.by_titles(self._below(number), row)
                is_from_pupil = False
            name = name_columns.name_in(row, columns) if is_from_pupil else ""
            # An assignment's link beside a result was not handed in by the pupil.
            named = [(route, "" if results else name) for route in others] + [(one, name) for one in results]
            entries += [
                GradebookEntry(self.source, number, True, route.fragment, owner)
                for route, owner in dict.fromkeys(named)
            ]
            is_filled_in = any(map(str.isalnum, name)) or (self.header and len(row) > 1)
            is_a_heading = len(row) == 1 and titles.is_a_heading(name)
            if not named and is_from_pupil and number > first and is_filled_in and not is_a_heading:
                entries.append(GradebookEntry(self.source, number, True, "", name))
        return entries

    def _below(self, header: int) -> Table:
        return {number: self.rows[number] for number in range(header + 1, header + 4) if number in self.rows}


def _asks_for_a_name(row: dict[int, str]) -> bool:
    return any(map(titles.is_a_name_title, row.values()))


def _are_titles(row: dict[int, str]) -> bool:
    return len(row) > 1 and _asks_for_a_name(row) and any(map(titles.is_only_a_title, row.values()))
