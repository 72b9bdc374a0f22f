"""A pupil's side of an assignment: opening its link, the bar that names it, and handing in."""

from collections.abc import Callable
from contextlib import suppress

from game.browser import address
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core import people
from game.core.errors import BadData
from game.core.routes import Route
from game.core.text import tr
from game.lab import hand_ins
from game.lab.page.code import CodePanel
from game.lab.progress import STEP_WORK
from game.lab.words import assignments as words
from game.shell import data, pupils, sharing, updates
from game.shell.screen import Screen


def enter(screen: Screen, token: str, then: Callable[[Element], object]) -> None:
    """Shows the lab, and calls `then` with it once this tab knows who is playing."""
    try:
        assigned = hand_ins.read_assignment(token)
    except BadData as error:
        updates.explain_newer(text=str(error))
        return
    root = screen.mount("lab")
    if pupils.is_known(token):
        then(root)
    else:
        pupils.ask_for_name(screen.scope, token, assigned.title, pair=False)
        screen.ready()


def under_way(screen: Screen) -> str:
    """Returns the token of the assignment for which the pupil is signed in, and shows its address."""
    token = data.stored(screen.scope, STEP_WORK).value.assignment
    with suppress(BadData):
        if token and pupils.is_known(token):
            hand_ins.read_assignment(token)
            address.show(Route("lab", hand_ins.WORK, token).fragment)
            return token
    return ""


class AssignmentBar:
    def __init__(self, scope: Scope, root: Element, token: str, code: CodePanel) -> None:
        self._scope, self.token, self._code = scope, token, code
        self.assigned = hand_ins.read_assignment(token)
        bar = root.find(".lab-assignment")
        title, self._standing, self._button = bar.all("b, span, button")
        title.text(self.assigned.title)
        bar.show()
        scope.actions(bar, {"hand-in": lambda _: self.hand_in()})

    def show(self, steps_left: int) -> None:
        self._standing.text(words.standing(self.assigned, steps_left))
        self._button.toggle("primary", bool(self.assigned.steps) and not steps_left)

    def hand_in(self) -> None:
        self._code.save()
        work, pupil = data.stored(self._scope, STEP_WORK).value, people.names_of(data.LIBRARY.pupil)
        handed = hand_ins.made_from(self.assigned, pupil, self._code.saved.bot, work)
        try:
            fragment = handed.fragment()
        except BadData as error:
            self._code.say(str(error))
            return
        about = words.handing_in(handed)
        sharing.open_hand_in(self._scope, self.token, tr("Hand in"), about, fragment, "three-fronts-lab.txt")
