"""Small pieces of English."""

from game.territory.rules import board

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def number(value: int) -> str:
    return _NUMBERS[value] if value < len(_NUMBERS) else str(value)


def count(value: int, noun: str) -> str:
    """As in "no stones", "one liberty" and "12 cells"."""
    if value != 1:
        noun = noun[:-1] + "ies" if noun.endswith("y") else noun + "s"
    return f"{number(value)} {noun}"


def listed(items: list[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def cells(these: int) -> str:
    """As in "A1", "A1 and B2", or "five cells at A1" when there are too many to name."""
    if these.bit_count() > 3:
        return f"{count(these.bit_count(), 'cell')} at {board.name(board.first(these))}"
    return listed([board.name(cell) for cell in board.each(these)])


def stones(owner: str, group: int) -> str:
    """As in "your stone at C3" and "red’s three stones at C3"."""
    size = group.bit_count()
    return f"{owner} {'stone' if size == 1 else count(size, 'stone')} at {board.name(board.first(group))}"
