"""A table of results, with the choice of which columns hold the names and the links."""

from dataclasses import dataclass
from typing import Self

from game.classroom.entry import GradebookEntry, check_count, is_result
from game.classroom.intake import columns
from game.classroom.intake.rows import Table
from game.core import link_search, names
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
    """Whether the name column is certain, because the sheet has titles or the teacher has chosen it."""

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
            n: row for n, row in self.rows.items() if n < first and results[first] in row and len(row) > 1
        }

        def likeness_to_titles(number: int) -> tuple[int, bool]:
            row = above[number]
            return len(row), any(columns.NAME_TITLE.search(cell[:200]) for cell in row.values())

        self.header = max(list(above)[:100], key=likeness_to_titles, default=0)
        self.name_columns = columns.name_columns(
            {number: self.rows[number] for number in results}, self.titles
        )
        in_use = {column for found in self.links.values() for column, route in found if is_result(route)}
        self.link_column = results[first] if len(in_use) == 1 else None
        self.confirmed = bool(self.header)

    def entries(self) -> Work[list[GradebookEntry]]:
        entries, first = [], self.header or min(self.links, default=0)
        for number, row in self.rows.items():
            name = names.tidy(" ".join(row[column] for column in self.name_columns if column in row))
            certain, guesses = (name, ()) if self.confirmed or not name else ("", (name,))
            found = self.links.get(number, [])
            results = [route for at, route in found if is_result(route) and self.link_column in (None, at)]
            # An assignment's link beside a result, or above the table, was not handed in by a pupil.
            is_from_pupil = not results and number > self.header and (name or number > first)
            for route in dict.fromkeys(route for _, route in found if not is_result(route)):
                owner = (certain, guesses) if is_from_pupil else ("", ())
                entries.append(GradebookEntry(self.source, number, True, route.fragment, *owner))
            entries += [
                GradebookEntry(self.source, number, True, route.fragment, certain, guesses)
                for route in results
            ]
            has_link = results or any(not is_result(route) for _, route in found)
            if (
                not has_link
                and number > first
                and row != self.titles
                and (any(map(str.isalnum, name)) or len(row) > 1)
            ):
                entries.append(GradebookEntry(self.source, number, True, "", certain, guesses))
            yield
        return entries
