"""A picture of the teacher's first fields, which keeps their room until Python builds the real ones."""

from html import escape

from game.core import catalogue
from game.core.assignments import FormField


def first_fields() -> str:
    """Returns the same layout as game/classroom/page/form_fields.py builds, with no values."""
    kind = next(iter(catalogue.offers().values())).kinds()[0]
    about = '<details class="class-help"><summary>Details</summary></details>' if kind.help else ""
    return f'<div class="class-fields" inert>{"".join(map(_field, kind.fields))}{about}</div>'


def _field(field: FormField) -> str:
    label = escape(field.label, quote=False)
    if field.control == "tick":
        box = f'<input type="checkbox"{" checked" if field.default else ""}>'
        return f'<label class="class-tick">{box}<span>{label}</span></label>'
    control = "<select></select>" if field.control == "menu" else "<input>"
    return f'<label class="shell-field">{label}{control}</label>'
