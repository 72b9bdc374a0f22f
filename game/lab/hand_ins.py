"""A lab assignment and a pupil's hand-in, as links. Reading one never runs its code."""

import re
from dataclasses import dataclass

from game.core import class_codes, codec, limits, links, notation, tokens
from game.core.errors import BadData, Impossible, NewerData
from game.core.routes import Route
from game.core.text import tr
from game.lab.progress import Bot, StepWork
from game.lab.reports import SOURCE_CHARACTERS
from game.lab.steps import STEPS

WORK, ANSWERS = "work", "answers"
"""The word after `#/lab/` in an assignment's address, and in a hand-in's."""
MOST_BYTES = 1_000_000
"""The limit on one unpacked hand-in."""
MOST_HINTS = 20


@dataclass(frozen=True)
class LabAssignment:
    title: str
    steps: tuple[str, ...] = ()
    """The ids of the steps to pass. With none, the pupil hands in their best bot."""
    solutions: bool = True
    """Whether the last hint of a step, which is a whole solution, is offered."""
    against: int = 1
    """The `Difficulty` of the opponent against which a best bot is marked."""

    @property
    def fragment(self) -> str:
        return Route("lab", WORK, links.pack(self)).fragment


@dataclass(frozen=True)
class HandedStep:
    step: str
    code: str
    """The code that passed the step, or "" if none has."""
    hints: int


@dataclass(frozen=True)
class HandIn:
    assigned: LabAssignment
    player: str
    bot: Bot
    """The bot that was in the editor. It is the pupil's best bot, and the one that enters a tournament."""
    steps: tuple[HandedStep, ...] = ()
    """The steps that the pupil has passed or taken a hint for, whether or not they were assigned."""

    def step(self, id: str) -> HandedStep:
        return next((one for one in self.steps if one.step == id), HandedStep(id, "", 0))

    def work(self) -> StepWork:
        code = {one.step: one.code for one in self.steps if one.code}
        return StepWork(code, {one.step: one.hints for one in self.steps if one.hints})

    def fragment(self) -> str:
        """Raises BadData if the hand-in is too large to be read again."""
        if len(codec.dumps(self)) >= MOST_BYTES - limits.NUMBER_BYTES:
            most = notation.number(MOST_BYTES)
            raise BadData(tr("Your code is too long to hand in. The limit is {most} bytes.", most=most))
        return Route("lab", ANSWERS, links.pack(self)).fragment


def made_from(assigned: LabAssignment, player: str, bot: Bot, work: StepWork) -> HandIn:
    steps = (HandedStep(one.id, work.code.get(one.id, ""), work.hints.get(one.id, 0)) for one in STEPS)
    return HandIn(assigned, player, bot, tuple(one for one in steps if one.code or one.hints))


def read_assignment(token: str) -> LabAssignment:
    """Raises BadData if the token is damaged, or holds something else."""
    return _checked(links.unpack(LabAssignment, token, limits.SETUP_CHARACTERS))


def read_hand_in(token: str) -> HandIn:
    """Raises BadData if the token is damaged, or holds something else."""
    handed = links.unpack(HandIn, token, MOST_BYTES)
    _checked(handed.assigned)
    if max(len(handed.player), len(handed.bot.name)) > 2 * limits.NAME_CHARACTERS:
        raise Impossible("name")
    if any(len(one.code) > SOURCE_CHARACTERS for one in handed.steps) or handed.bot.code[SOURCE_CHARACTERS:]:
        raise Impossible("code")
    if any(not 0 <= one.hints <= MOST_HINTS for one in handed.steps):
        raise Impossible("hints")
    return handed


def tokens_in(text: str) -> list[str]:
    """Returns the token of each hand-in in a text, such as the file that Hand in gives."""
    return [tokens.token_at(text, found.end()) for found in re.finditer(f"#/lab/{ANSWERS}/", text)]


def assignment_address(token: str) -> str:
    """Returns the address of the assignment that a hand-in answers, with its class and its question."""
    note = class_codes.note_of(token)
    set_with = class_codes.ClassNote(note.class_id, question=note.question)
    return class_codes.with_note(read_hand_in(token).assigned.fragment, set_with)


def _checked(assigned: LabAssignment) -> LabAssignment:
    if len(assigned.title) > limits.NAME_CHARACTERS:
        raise Impossible("title")
    if len({*assigned.steps}) < len(assigned.steps) or assigned.against not in range(3):
        raise Impossible("assignment")
    if {*assigned.steps} - {step.id for step in STEPS}:
        raise NewerData
    return assigned
