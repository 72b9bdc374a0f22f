"""Makes new seeds, and reads one from a text field. A seed is the number that fixes a game's luck."""

from game.browser import device
from game.browser.dom import Element
from game.core import typed
from game.core.dice import SEEDS
from game.core.text import tr

_EASY_TO_TELL = 100_000


def new() -> int:
    """Returns a random seed that is short enough to tell a friend."""
    return device.new_seed() % _EASY_TO_TELL


class SeedField:
    def __init__(self, field: Element, error: Element) -> None:
        self.field, self._error = field, error

    def show(self, seed: int) -> None:
        self.field.value = str(seed)
        self.read()

    def read(self) -> int | None:
        """Returns the typed seed. If it is not valid, shows why and returns None."""
        seed = typed.whole_number(self.field.value, 0, SEEDS - 1)
        # Translators: The number that fixes a game’s map or luck.
        wrong = tr("A seed is a whole number from 0 to {most}.", most=SEEDS - 1)
        self._error.text(wrong if seed is None else "")
        self.field.set("aria-invalid", seed is None)
        return seed
