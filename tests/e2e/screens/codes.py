"""A class's assignment as a pupil meets it: the code, and the teacher's written question."""

from game.core import links
from game.core.class_codes import ClassNote, code_for, with_note
from game.territory.course.worksheets import Worksheet
from game.territory.rules import RULES
from game.territory.rules.model import Setup
from tests.e2e.screens.steps import NAME, TITLE, Screen, click, fill, press, see

_CLASS = "5e1f07ab"
_QUESTION = "Γιατί διάλεξες την τρίτη σου κίνηση, και τι θα άλλαζες αν έπαιζες ξανά; Δώσε δύο λόγους."
_NOTE = ClassNote(_CLASS, question=_QUESTION)
_PAIR = with_note(links.fragment(links.invitation(RULES, Setup(two_players=True), True, TITLE)), _NOTE)
_SHEET = with_note(f"#/territory/work/{links.pack(Worksheet(TITLE, lessons=('net',)))}", _NOTE)
_CODE, _START = ".who-code input", ".who .primary"

SCREENS = [
    Screen("pupil code pair", _PAIR, fill(_CODE, "111111"), changed=".who [role=alert]", next_press=_START),
    Screen("pupil code", _SHEET, see(".who-title"), changed=_CODE, next_press=_START),
    Screen(
        "pupil code answer",
        fill(".who-name input", NAME),
        fill(_CODE, code_for(_CLASS, 0)),
        click(_START),
        see(".sheet-tasks *"),
        press("result"),
        fill(".share-answer textarea", TITLE),
        changed=".share-answer textarea",
        next_press="[data-do=copy]",
    ),
]
