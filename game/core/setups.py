"""A set-up as text: its form's number, then its fields by name. `[2,{"level":4,"seed":7}]`

Translators: Says why something was refused, and follows a sentence that names it. “It” may be a file, a link,
pasted text or a save, so choose wording that suits them all, such as “the data”.
"""

from dataclasses import fields
from typing import Any

from game.core import codec, limits, notation
from game.core.errors import BadData, Impossible, NewerData
from game.core.rules import Rules, Setup
from game.core.text import tr

FORM = 2
"""Form 1 is a single number: see game/core/migrations/link_1.py."""


def pack(setup: Any) -> str:
    """Returns a set-up's text. Fields at their default are left out, so a new field changes no old text."""
    values = {f.name: getattr(setup, f.name) for f in fields(setup) if getattr(setup, f.name) != f.default}
    return codec.dumps([FORM, values])


def unpack(rules: Rules[Setup, Any, Any, Any], packed: str) -> Setup:
    if len(packed) > limits.SETUP_CHARACTERS:
        most = limits.SETUP_CHARACTERS
        raise BadData(
            tr("Its set-up is longer than the limit of {most} characters.", most=notation.number(most))
        )
    kind: Any = rules.setup_type
    match codec.parse(packed):
        case [1, int(number)] if number >= 0 and rules.numbered_setup:
            setup = rules.numbered_setup(number)
        case [2, dict(stored)]:
            values = rules.upgrade_setup(stored)
            if not values.keys() <= {field.name for field in fields(kind)}:
                raise NewerData
            setup = codec.read(rules.setup_type, values)
        case [int(form), *_] if form > FORM:
            raise NewerData
        case _:
            raise Impossible("set-up")
    rules.check_setup(setup)
    return setup
