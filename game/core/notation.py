"""Numbers, lists and countries as the reader's language writes them. Links and files never use these."""

from collections.abc import Iterable


class Notation:
    """English. For another language the page puts the browser's `Intl` in its place."""

    def number(self, value: float, places: int, signed: bool, percent: bool) -> str:
        sign = "+" if signed and round(value, places) > 0 else ""
        return f"{sign}{value:z,.{places}f}{'%' * percent}".replace("-", "−")

    def listed(self, items: list[str]) -> str:
        return ", ".join(items)

    def sentences(self, parts: list[str]) -> str:
        return " ".join(parts)

    def country(self, code: str, english: str) -> str:
        return english


_notation = Notation()


def use(notation: Notation) -> None:
    global _notation
    _notation = notation


def in_use() -> Notation:
    return _notation


def number(value: float, places: int = 0, signed: bool = False) -> str:
    """Formats a number that may have decimals, a sign or four digits. Smaller counts need no formatting."""
    return _notation.number(value, places, signed, False)


def percent(value: float, places: int = 0, signed: bool = False) -> str:
    """Formats 50 as "50%"."""
    return _notation.number(value, places, signed, True)


def listed(items: Iterable[str]) -> str:
    return _notation.listed([*items])


def sentences(parts: Iterable[str]) -> str:
    """Joins whole sentences into a paragraph. Japanese and Chinese put no space between them."""
    return _notation.sentences([*filter(None, parts)])


def country(code: str, english: str) -> str:
    """Names a country from its ISO code. English uses the name given, which may be shorter than `Intl`'s."""
    return _notation.country(code, english)
