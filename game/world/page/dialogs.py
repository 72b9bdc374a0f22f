"""The main screen's dialogs."""

from collections.abc import Callable
from dataclasses import replace

from game.core.stored import Stored
from game.shell.dialogs import Dialog
from game.shell.host import Host
from game.shell.seeds import SeedField
from game.world.page.history_dialog import HistoryDialog
from game.world.progress.settings import WorldSettings
from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.order_types import Order
from game.world.rules.state import Setup, World
from game.world.simulation import RULES
from game.world.term.page import envoy_panel
from game.world.term.page.ending import TermEnding
from game.world.term.page.mandate import MandateDialog
from game.world.term.rules import negotiation
from game.world.term.view import ending_text
from game.world.view.words import headlines, screens, sheets
from game.world.whatif.log import WorldSession
from game.world.whatif_page import opener
from game.world.widgets.controls import ButtonSpec
from game.world.widgets.feed import latest
from game.world.widgets.sheet import SheetDialog


class Dialogs:
    def __init__(
        self,
        host: Host,
        session: Callable[[], WorldSession],
        settings: Stored[WorldSettings],
        changed: Callable[[], None],
        begin: Callable[[Setup], None],
    ) -> None:
        """`changed` is called when one opens or closes, and `begin` when one starts a new game."""
        scope, root = host.scope, host.root
        self._host, self._session, self._begin = host, session, begin
        selectors = (".w-sheet", ".w-ending", ".w-mandate", ".w-asking", ".w-records", ".w-help", ".w-seeds")
        self._all = [Dialog(scope, root.find(selector), changed) for selector in selectors]
        sheet, ending, term, moments, self._history, instructions, self._seeds = self._all
        self._sheet, self.ending = SheetDialog(sheet), TermEnding(host, ending, session)
        self._mandate = MandateDialog(host, term, settings)
        self.moments = opener.MomentsDialog(host, moments, session)
        self._records: HistoryDialog | None = None
        form = self._seeds.box.find("form")
        self._seed = SeedField(form.find("input"), form.find(".w-complaint"))
        scope.on(form, "submit", self._use_seed, prevent=True)
        handlers = {
            "why": lambda number: self._explain_news(int(number)),
            "envoy": lambda at: envoy_panel.open_envoy(
                self._sheet, self._world, int(at) if at else None, not host.watching
            ),
            "help": lambda _: instructions.open(),
            "seed": lambda _: self._open_seed(),
            "new-mandate": lambda _: self._offer_mandate(None),
            "begin-mandate": lambda _: begin(self._mandate.setup),
        }
        scope.actions(root, handlers)

    @property
    def _world(self) -> World:
        return self._session().state

    @property
    def any_open(self) -> bool:
        return any(dialog.is_open for dialog in self._all)

    def close_all(self) -> None:
        for dialog in self._all:
            dialog.close()

    def _explain_news(self, number: int) -> None:
        if news := dict(latest(self._world)).get(number):
            ask = ButtonSpec.to("whatif-news", str(number))
            choices = [ask] if opener.moment_of(self._session(), number) else []
            self._sheet.open(sheets.about_news(news), choices, headlines.style(news).tone)

    def explain_border(self, nation: int | None, other: int) -> None:
        if nation is not None and other in NEIGHBOURS[nation]:
            self._sheet.open(sheets.about_border(self._world, nation, other))

    def explain_refusal(self, order: Order) -> None:
        world = self._world
        if (reply := negotiation.reply_to(world, order)) and world.player is not None:
            paid, label = replace(order, paid=True), screens.pay(reply.price)
            pay = ButtonSpec(label, "order", str(RULES.pack_action(paid)), not RULES.refusal(world, paid))
            about = sheets.about_refusal(world, world.player, order, reply)
            self._sheet.open(about, [ButtonSpec.closing("decline"), pay])

    def open_history(self, featured: int | None) -> None:
        self._records = self._records or HistoryDialog(self._host.scope, self._history, self._session)
        self._records.open(featured)

    def open_mandate(self, selected: int | None) -> None:
        world = self._world
        if world.is_over:
            self.ending.open()
        elif self._host.watching:
            self._sheet.open(ending_text.aims_sheet(world))
        elif world.mode.term:
            others = ButtonSpec.to("again"), ButtonSpec.to("new-mandate")
            self._sheet.open(ending_text.aims_sheet(world), [*others, ButtonSpec.closing("return")])
        else:
            self._offer_mandate(selected)

    def _offer_mandate(self, selected: int | None) -> None:
        self.close_all()
        self._mandate.open(self._world.seed, (self._world.player if selected is None else selected) or 0)

    def _open_seed(self) -> None:
        self._seed.show(self._world.seed)
        self._seeds.open()

    def _use_seed(self) -> None:
        if (seed := self._seed.read()) is not None:
            self._begin(Setup(seed))
