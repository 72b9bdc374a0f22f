"""What can be wrong with outside data, or with an action.

Translators: Says why something was refused, and follows a sentence that names it. “It” may be a file, a link,
pasted text or a save, so choose wording that suits them all, such as “the data”.
"""

from game.core.facts import Fact
from game.core.text import tr


class BadData(ValueError):
    """A save, link or file that cannot be read. Its message is written for the player."""


class NewerData(BadData):
    """Data that a later release wrote."""

    def __init__(self) -> None:
        super().__init__(tr("It comes from a newer version of Three Fronts."))


class Impossible(BadData):
    """A set-up, state or action that is well formed, but that the game does not have."""

    def __init__(self, part: str) -> None:
        """`part` names the field in the data, so it is not translated."""
        # Translators: {part} is a field’s name in the data, in English.
        super().__init__(tr("Part of it is not possible in this game ({part}).", part=part))


class Refused(Exception):
    """An action that the rules do not allow now."""

    def __init__(self, why: Fact) -> None:
        super().__init__(why)
        self.why = why
