"""A language's translations, read from the JSON that tools/site/locales.py makes.

Python reads a .mo file message by message, which takes ten times as long.
"""

import gettext
import json


class Translations(gettext.NullTranslations):
    def __init__(self, compiled: bytes) -> None:
        super().__init__()
        plural, texts = json.loads(compiled)
        self._form_for = gettext.c2py(plural)
        self._texts: dict[str, str | list[str]] = texts
        """Each message's translation, or the list of its plural forms."""

    def gettext(self, message: str) -> str:
        return self._find(message, 1, message)

    def ngettext(self, one: str, many: str, n: int) -> str:
        return self._find(one, n, one if n == 1 else many)

    def pgettext(self, context: str, message: str) -> str:
        return self._find(key(context, message), 1, message)

    def _find(self, name: str, n: int, english: str) -> str:
        found = self._texts.get(name, english)
        return found if isinstance(found, str) else found[self._form_for(n)]


def key(context: str | None, message: str) -> str:
    return f"{context}\x04{message}" if context else message
