"""One link that the teacher has collected, with who sent it and where it was found."""

from dataclasses import dataclass

from game.core import limits, link_search, notation
from game.core.errors import BadData
from game.core.routes import Route
from game.core.text import english, isolated, tr


@dataclass(frozen=True)
class GradebookEntry:
    source: str
    """The name of the file, or "" for pasted text."""
    number: int
    """The number of its row in a sheet, or of its line in a text."""
    in_sheet: bool
    link: str = ""
    """The link from its "#" on, or "" for a pupil's row that has no link."""
    name: str = ""
    """The sheet's name column, or the sender of the e-mail. It names only a link that has no name."""

    @property
    def route(self) -> Route:
        return route_of(self.link)

    @property
    def key(self) -> str:
        """Identifies the entry in the teacher's stored corrections, so it is the same in every language."""
        if self.link:
            return self.link
        with english():
            return self.where

    @property
    def where(self) -> str:
        number, file = self.number, isolated(self.source)
        if self.in_sheet:
            return (
                # Translators: A row of a spreadsheet. {file} is its name.
                tr("Row {number} of {file}", number=number, file=file)
                if file
                else tr("Row {number}", number=number)
            )
        return (
            # Translators: A line of text. {file} is its file’s name.
            tr("Line {number} of {file}", number=number, file=file)
            if file
            else tr("Line {number}", number=number)
        )


def route_of(fragment: str) -> Route:
    """Splits "#/<game>/<kind>/<token>". As in `link_search`, a mode's name counts as the route's kind."""
    return Route(*fragment.split("/")[1:4])


def is_result(route: Route) -> bool:
    return route.kind in link_search.result_kinds()


def check_count(count: int) -> None:
    if count > limits.ROWS:
        # Translators: Follows a sentence that says that a file or pasted text was not read. “It” is that file
        # or text.
        raise BadData(
            tr("It has more than the limit of {most} rows or links.", most=notation.number(limits.ROWS))
        )
