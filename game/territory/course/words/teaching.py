"""What the teacher's page is told of assignments and marks.

Translators: For a teacher who sets and marks work in Territory. “Set a position” is a button’s name.
"""

from game.core.notation import listed
from game.core.text import tr, tr_n
from game.territory.content.lessons import title
from game.territory.course.worksheets import Worksheet


def game(setup: str, seed: int) -> str:
    # Translators: {setup} is a list of labels: "Basic computer, no previews". A seed is the number that fixes
    # the computer’s luck.
    return tr("{setup}, seed {seed}", setup=setup, seed=seed)


def worksheet(sheet: Worksheet) -> str:
    parts = []
    if lessons := listed(map(title, sheet.lessons)):
        # Translators: {titles} is one lesson’s title or a list.
        parts.append(tr_n("Lesson: {titles}", "Lessons: {titles}", len(sheet.lessons), titles=lessons))
    if sheet.puzzles:
        parts.append(tr_n("{n} puzzle", "{n} puzzles", len(sheet.puzzles)))
    if sheet.positions:
        parts.append(tr_n("{n} position of your own", "{n} positions of your own", len(sheet.positions)))
    return " · ".join(parts)


def first_tried(choice: str) -> str:
    # Translators: {choice} is a cell, or a choice such as “Expand territory”.
    return tr("First wrong try: {choice}.", choice=choice)


def at_move(move: int, evidence: str) -> str:
    # Translators: “Move” is a noun, and {evidence} whole sentences.
    return tr("Move {number}: {evidence}", number=move, evidence=evidence)


def another_game() -> str:
    return tr("This link is to another game, not to Territory.")


def choose_lessons(most: int) -> str:
    return tr("Choose from 1 to {most} lessons.", most=most)


def no_such_puzzles() -> str:
    return tr("There are no puzzles of that theme and difficulty.")


def paste_positions(most: int) -> str:
    return tr("Paste from 1 to {most} links made with “Set a position”.", most=most)


def unreadable_position(number: int, reason: str) -> str:
    if not reason:
        return tr("Link {number} was not made with “Set a position”.", number=number)
    # Translators: {reason} is a whole sentence.
    return tr("Link {number} cannot be read. {reason}", number=number, reason=reason)


def unproved_position(number: int) -> str:
    return tr("The solver finds no answer to position {number}. Open its link to see why.", number=number)
