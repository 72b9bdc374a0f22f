"""Opens What if from a game, for today or for a past order, war or treaty."""

from collections.abc import Callable

from game.browser import address
from game.browser.content import parts_of
from game.browser.dom import Element
from game.core import links
from game.core.work import Work
from game.shell import content
from game.shell.dialogs import Dialog
from game.shell.host import Host
from game.world import GAME
from game.world.rules.news import NewsKind
from game.world.rules.order_types import Order
from game.world.view.words import decisions, headlines, screens, whatif
from game.world.view.words.names import date
from game.world.whatif import moments, past
from game.world.whatif.log import Log, WorldSession
from game.world.whatif.moments import Moment
from game.world.whatif.question import ask
from game.world.whatif_page.route import PLACE, came_from_replay

_PAGE = 20
_LISTED = (NewsKind.DECLARATION, NewsKind.BETRAYAL, NewsKind.TREATY, NewsKind.ALLIANCE)

Row = tuple[int, str, int]
"""A day, what was decided on it, and the button's `data-arg`."""


def compare(host: Host, session: WorldSession, moment: Moment | None, instead: Order | None = None) -> None:
    if not moment or not moments.is_open(session.state):
        return
    token = links.pack(ask(past.follow(session).log, moment, instead))

    def load() -> Work[None]:
        """Imports the screen in a task of its own. Importing and mounting together would block the page."""
        GAME.modes[PLACE]()
        yield

    def go(_loaded: None) -> None:
        came_from_replay[:] = [address.fragment()] if host.watching else []
        host.go(PLACE, token)

    content.with_code(host.scope, parts_of(GAME.name, PLACE), lambda: host.scope.work(load(), go))


def moment_of(session: WorldSession, number: int) -> Moment | None:
    """Returns the decision that caused a news item, or None if there is none or What if is closed."""
    world = session.state
    at = number - (world.reported - len(world.chronicle))
    return moments.of_news(Log.of(session), world, at) if at >= 0 and moments.is_open(world) else None


def add_moment(parent: Element, do: str, row: Row) -> None:
    day, text, arg = row
    button = parent.add("li").add("button", "w-item")
    button.add("small", text=date(day) + " ")
    button.add("span", text=text + " ")
    button.add("span", "w-why", screens.button("whatif-news"))
    button.set("data-do", do)
    button.set("data-arg", str(arg))


class DecisionList:
    """A list of decisions, newest first, with a button that shows more."""

    def __init__(self, host: Host, column: Element, do: str, row: Callable[[int], Row]) -> None:
        self._scope, self._do, self._row = host.scope, do, row
        self._list, self._empty, self._more = (
            column.find("ol"),
            column.find("p"),
            column.find(".shell-button"),
        )
        self._unlisted: list[int] = []
        self._job = host.scope.child()
        host.scope.actions(column, {"more": lambda _: self._list_more()})

    def show(self, oldest_first: list[int]) -> None:
        self._unlisted = oldest_first
        self._list.clear()
        self._empty.show(not oldest_first)
        self._list_more()

    def _list_more(self) -> None:
        def fill() -> Work[None]:
            for _ in range(min(_PAGE, len(self._unlisted))):
                add_moment(self._list, self._do, self._row(self._unlisted.pop()))
                yield
            if not self._unlisted and self._more.has_focus:
                self._list.focus()
            self._more.show(bool(self._unlisted))

        self._job.close()
        self._job = self._scope.work(fill(), lambda _: None)


class MomentsDialog:
    def __init__(self, host: Host, dialog: Dialog, session: Callable[[], WorldSession]) -> None:
        self._dialog, self._session, box = dialog, session, dialog.box
        self._today = box.find("[data-do=whatif-today]")
        orders, events = box.all(".w-moments section")
        self._orders = DecisionList(host, orders, "whatif-order", self._order_row)
        self._events = DecisionList(host, events, "whatif-news", self._event_row)

        def from_today(_arg: str) -> None:
            compare(host, session(), moments.today(Log.of(session())), moments.suggestion(session().state))

        handlers = {
            "whatif-today": from_today,
            "whatif-order": lambda at: compare(host, session(), moments.of_order(Log.of(session()), int(at))),
            "whatif-news": lambda number: compare(host, session(), moment_of(session(), int(number))),
        }
        host.scope.actions(host.root, handlers)

    def open(self) -> None:
        session = self._session()
        log, world = Log.of(session), session.state
        self._today.text(whatif.from_today(world.day))
        self._today.show(not session.finished)
        self._orders.show(moments.own_orders(log, world))
        kinds = [at for at, news in enumerate(world.chronicle) if news.kind in _LISTED]
        self._events.show([at for at in kinds if moments.of_news(log, world, at)])
        self._dialog.open()

    def _order_row(self, index: int) -> Row:
        session = self._session()
        day, order = session.times[index] + 1, session.rules.unpack_action(session.actions[index])
        return day, decisions.given(session.state, day, order), index

    def _event_row(self, at: int) -> Row:
        world = self._session().state
        news = world.chronicle[at]
        return news.day, headlines.headline(news), world.reported - len(world.chronicle) + at
