"""Writes a game's for_classroom/choices.py, which the teacher's form shows before the game is downloaded."""

import gettext
import json
from collections.abc import Callable

from game.core import text

_HEAD = '''"""The choices in the teacher's form. `make content` writes this file from the game's own names."""

from game.core.text import {}
'''


def quoted(label: str) -> str:
    """Returns the Python for a label that is the same in every language."""
    return json.dumps(label, ensure_ascii=False)


class _AsSource(gettext.NullTranslations):
    """Turns each name into the Python that translates it."""

    def gettext(self, message: str) -> str:
        return f"tr({quoted(message)})"

    def pgettext(self, context: str, message: str) -> str:
        return f"tr_in({quoted(context)}, {quoted(message)})"


def source(menus: Callable[[], dict[str, dict[str, str]]]) -> str:
    """Returns a module with a function for each menu, which gives the label of each value."""
    with text.english():
        text.use(_AsSource())
        written = menus()
    body = ""
    for name, menu in written.items():
        rows = "".join(f'        "{value}": {label},\n' for value, label in menu.items())
        body += f"\n\ndef {name}() -> dict[str, str]:\n    return {{\n{rows}    }}\n"
    return _HEAD.format(", ".join(name for name in ("tr", "tr_in") if f" {name}(" in body)) + body
