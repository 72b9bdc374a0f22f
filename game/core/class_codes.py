"""Pupils' codes, and the note in a link that names a class. docs/maintainers/formats.md gives both layouts.

Games never see a note: a token reads the same with one as without.
"""

import codecs
import os
import unicodedata
from dataclasses import dataclass
from zlib import crc32

from game.core import limits, routes, tokens
from game.core.errors import BadData
from game.core.text import tr, undirected

CODE_LENGTH = 6

_ALPHABET = "0123456789CFHJKMNPRTVWX"
"""No two look alike, and there is no vowel to spell a word with. The check needs their number to be prime."""
_BASE = len(_ALPHABET)
_VALUES: int = _BASE ** (CODE_LENGTH - 1)
# The second half is Cyrillic and Greek, from a keyboard that is set to one of those.
_LOOK_ALIKES = str.maketrans("OQDILZSGBU|ОСНКМРТХВЗΟΗΚΜΝΡΤΧ", "000112568V10CHKMPTX830HKMNPTX")


@dataclass(frozen=True)
class ClassNote:
    """An assignment's link has only `class_id` and `question`. Any field can be empty."""

    class_id: str = ""
    codes: tuple[str, ...] = ()
    """One for each name in the result, in the same order. It is empty for a player who gave no code."""
    sign_in: str = ""
    """The same in every result that one person sends from one computer."""
    question: str = ""
    answer: str = ""


def new_class_id() -> str:
    return os.urandom(4).hex()


def code_for(class_id: str, number: int) -> str:
    """Returns a code such as "K7M-2PX" for a pupil's number, which is at least 0 and below `limits.CODES`."""
    if not 0 <= number < limits.CODES:
        raise BadData(tr("A class cannot give out more than {most} codes.", most=limits.CODES))
    step, start = _scrambling(class_id)
    value = (start + step * number) % _VALUES
    digits = [value // _BASE**place % _BASE for place in range(CODE_LENGTH - 1)]
    # Each place has its own weight, so one wrong character, or two that change places, spoils the sum.
    check = (start // _VALUES + sum(weight * digit for weight, digit in enumerate(digits, 1))) % _BASE
    return _dashed("".join(_ALPHABET[digit] for digit in (*digits, check)))


def number_of(class_id: str, code: str) -> int | None:
    """Returns the pupil's number, or None if what was typed is not a code of this class."""
    code = tidy(code)
    digits = [*map(_ALPHABET.find, code.replace("-", ""))]
    if len(digits) != CODE_LENGTH or -1 in digits:
        return None
    step, start = _scrambling(class_id)
    value: int = sum(digit * _BASE**place for place, digit in enumerate(digits[:-1]))
    number = (value - start) * pow(step, -1, _VALUES) % _VALUES
    return number if number < limits.CODES and code_for(class_id, number) == code else None


def tidy(typed: str) -> str:
    """Writes a typed code as `code_for` does, whatever its case, spaces, dashes and look-alike characters."""
    plain = unicodedata.normalize("NFKC", typed[: limits.NAME_CHARACTERS]).upper().translate(_LOOK_ALIKES)
    kept = (one for one in plain if one.isalnum() and one != "ー")  # A Japanese keyboard's dash is a letter.
    return _dashed("".join(str(unicodedata.decimal(one, one)) for one in kept))


def _dashed(code: str) -> str:
    return f"{code[:3]}-{code[3:]}" if code[3:] else code


def _scrambling(class_id: str) -> tuple[int, int]:
    """Returns the step between a class's codes, which `_BASE` does not divide, and where they start."""
    step = crc32(class_id[::-1].encode(errors="replace") + b"step") % _VALUES
    return step + (step % _BASE == 0), crc32(class_id.encode(errors="replace"))


def with_note(fragment: str, note: ClassNote) -> str:
    """Returns the link with this note in place of any other. Raises BadData if a text is past its limit."""
    route = routes.read(fragment)
    token = tokens.with_note(token_of(fragment), _written(note) if note != ClassNote() else b"")
    return (route._replace(token=token) if route.token else route._replace(rest=token)).fragment


def token_of(fragment: str) -> str:
    """Returns the token of a game's link, or of a mode's."""
    route = routes.read(fragment)
    return route.token or route.rest


def note_of(token: str) -> ClassNote:
    """Returns an empty note if the token has none. Raises BadData if it is damaged or newer."""
    if not (data := tokens.note_in(token)):
        return ClassNote()
    reader = tokens.Reader(data)
    class_id, codes, sign_in = reader.text(), reader.text(), reader.text()
    question, answer = _read_words(reader), _read_words(reader)
    is_id = all(map(_is_id, (class_id, sign_in)))
    if not is_id or len(question) > limits.QUESTION_CHARACTERS or len(answer) > limits.ANSWER_CHARACTERS:
        raise tokens.damaged()
    return ClassNote(class_id, tuple(map(tidy, codes.split(",")[:-1][:2])), sign_in, question, answer)


def _is_id(text: str) -> bool:
    return len(text) <= limits.NAME_CHARACTERS and text.isprintable()


def _written(note: ClassNote) -> bytes:
    if len(note.question) > limits.QUESTION_CHARACTERS:
        raise BadData(tr("The question can have at most {most} characters.", most=limits.QUESTION_CHARACTERS))
    if len(note.answer) > limits.ANSWER_CHARACTERS:
        raise BadData(tr("The answer can have at most {most} characters.", most=limits.ANSWER_CHARACTERS))
    ids = (note.class_id, "".join(f"{code}," for code in note.codes), note.sign_in)
    return b"".join([*map(tokens.text, ids), _words(note.question), _words(note.answer)])


def _words(text: str) -> bytes:
    """Chinese takes three bytes a character in UTF-8 and two in UTF-16, so the shorter form is written."""
    forms = [text.encode(errors="replace"), codecs.utf_16_be_encode(text, "replace")[0]]
    data = min(forms, key=len)
    return tokens.numbers([2 * len(data) + forms.index(data)]) + data


def _read_words(reader: tokens.Reader) -> str:
    length, is_utf_16 = divmod(reader.number(), 2)
    decode = codecs.utf_16_be_decode if is_utf_16 else codecs.utf_8_decode
    return undirected(decode(reader.take(length), "replace", True)[0])
