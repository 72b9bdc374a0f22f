"""What a teacher's input comes down to: a link, who may have sent it, and where it stood."""

from dataclasses import dataclass

from game.core import limits, link_search, notation
from game.core.errors import BadData
from game.core.routes import Route
from game.core.text import english, isolated, tr


@dataclass(frozen=True)
class GradebookEntry:
    source: str
    """A file's name, or empty for pasted text."""
    number: int
    """Of its row in a sheet, or else of its line."""
    in_sheet: bool
    link: str = ""
    """The fragment. Empty for a pupil's row that has none."""
    name: str = ""
    """From a sheet's name column."""
    guesses: tuple[str, ...] = ()
    """What might be a name in the text around it, the likeliest first."""

    @property
    def route(self) -> Route:
        return route_of(self.link)

    @property
    def key(self) -> str:
        """What the teacher's corrections go by. They are stored, so it is the same in every language."""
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
    """As `finding` gives it: a worksheet's mode stands where a game's door does."""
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
