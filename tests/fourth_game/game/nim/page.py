"""The game's screen, a GamePage. The Host saves and shares the session."""

from typing import Any

from game.nim import view
from game.nim.rules import RULES, Setup

from game.core.session import AnySession, Session
from game.shell.host import Host


class NimPage:
    def __init__(self, host: Host) -> None:
        self._host = host
        host.scope.actions(host.root, {"take": self._take, "restart": lambda _: self.open("")})

    def open(self, place: str) -> None:
        session = Session(RULES, self._host.invited or Setup())
        self._host.begin(session)
        self._show(session)

    def play(self, session: AnySession, pending: Any, resumed: bool) -> None:
        self._show(session)

    def watch(self, session: AnySession, events: list[Any], blend: float, jumped: bool) -> None:
        self._show(session)

    def pending(self) -> None:
        return None

    def pause(self) -> None:
        """Nim has no clock to stop."""

    def _take(self, count: str) -> None:
        session = self._host.session
        if session and not session.refusal(int(count)):
            session.act(int(count))
            self._show(session)

    def _show(self, session: AnySession) -> None:
        self._host.root.find("[role=status]").text(view.standing(RULES.standing(session.state)))
