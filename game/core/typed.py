"""Numbers as people type and paste them."""

import re

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_NUMBER = re.compile(r"[#＃+]?\s*(\d{1,3}(?:[\s,.'’_，]\d{3}){1,6}|\d{1,24})[.。]?")


def whole_number(text: str, low: int, high: int) -> int | None:
    """Reads "４２", "#42" or "1,042". Returns None for "4.2", or for a number outside the range."""
    if match := _NUMBER.fullmatch(_INVISIBLE.sub("", text).strip()):
        number = int(re.sub(r"\D", "", match[1]))
        if low <= number <= high:
            return number
    return None
