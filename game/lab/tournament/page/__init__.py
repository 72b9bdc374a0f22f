"""The page at `#/lab/tournament`: the bots, the table of their round robin, and the way to the knockout."""

from game.browser import address
from game.browser.dom import Element
from game.core import routes
from game.core.text import tr
from game.lab.tournament import words
from game.lab.tournament.entries import ADDRESS
from game.lab.tournament.page.bot_dialog import BotDialog
from game.lab.tournament.page.entering import EntryPanel
from game.lab.tournament.page.knockout import KnockoutView
from game.lab.tournament.page.organizer import Organizer
from game.lab.tournament.page.settings import TournamentSettings
from game.lab.tournament.page.table import LeagueTable
from game.shell import language
from game.shell.screen import Screen

_KNOCKOUT = "knockout"
_REDRAW_MS = 500
"""While games are played, the table is drawn at most this often."""


def show(screen: Screen) -> None:
    screen.host = TournamentPage(screen, screen.mount("lab-tournament"))
    screen.ready(honour_early_choice=True)


class TournamentPage:
    def __init__(self, screen: Screen, root: Element) -> None:
        self._screen, self._root = screen, root
        self._scope = scope = screen.scope
        self.organizer = organizer = language.keep(scope, "tournament", Organizer)
        main = root.find(".tournament-main")
        self._status, self._bar = main.find("p"), main.find("progress")
        self._stop, self._run, self._to_knockout = main.all(".tournament-status button")
        self._table = LeagueTable(scope, main)
        self._entering = EntryPanel(scope, root, organizer)
        self._settings = TournamentSettings(scope, root.find(".tournament-settings"), organizer)
        self._knockout: KnockoutView | None = None
        self._due = scope.child()
        self._due.close()
        self._drawn: object = None
        scope.actions(
            main,
            {
                "run": lambda _: self._start(),
                "stop": lambda _: organizer.stop(),
                "knockout": lambda _: self._open_knockout(push=True),
                "bot": BotDialog(scope, root, organizer).open,
            },
        )
        organizer.changed = lambda: scope.run(self._changed)
        screen.on_save += [organizer.save, self._settings.save]
        screen.header.show(tr("Tournament"), (tr("Bot Lab"), "#/lab"))
        self._changed()
        if routes.read(address.fragment()).rest == _KNOCKOUT and organizer.league.is_over:
            self._open_knockout(push=False)
        else:
            address.show(ADDRESS)

    def _start(self) -> None:
        if self._settings.seed.read() is None:
            self._settings.seed.field.focus(scroll=True)
            return
        self._entering.clear_problems()
        self.organizer.run()

    def _changed(self) -> None:
        organizer = self.organizer
        if self._knockout and not organizer.league.is_over:
            self._screen.go(ADDRESS, replace=True)
        elif self._knockout:
            self._settings.show()
            self._knockout.follow()
        elif self._drawn != (organizer.league, organizer.running):
            self._draw()
        elif self._due.closed:
            self._due = self._scope.after(_REDRAW_MS, self._draw)

    def _draw(self) -> None:
        league, running = self._drawn = self.organizer.league, self.organizer.running
        starting = running and not self.organizer.client.ready
        self._status.set("aria-busy", running)  # Else each game is announced.
        self._status.text(
            tr("Starting Python for the bots…") if starting else words.progress(league, running)
        )
        if starting:
            self._due = self._scope.after(_REDRAW_MS, self._draw)
        self._bar.show(league.played > 0 and not league.is_over)
        self._bar.set("value", f"{league.played / (len(league.fixtures) or 1):.4f}")
        buttons = self._stop, self._run, self._to_knockout
        had_focus = any(button.has_focus for button in buttons)
        wanted = self._stop if running else self._to_knockout if league.is_over else self._run
        self._run.enable(bool(league.fixtures))
        for button in buttons:
            button.show(button is wanted)
        if had_focus:
            wanted.focus()
        self._settings.show()
        self._table.show(league)

    def _open_knockout(self, push: bool) -> None:
        address.show(f"{ADDRESS}/{_KNOCKOUT}", push)
        self._screen.header.show(tr("Knockout"), (tr("Tournament"), ADDRESS))
        self._root.find(".tournament-league").show(False)
        (section := self._root.find(".knockout")).show()
        self._knockout = KnockoutView(self._scope, section, self.organizer, lambda: self._screen.go(ADDRESS))
        self._screen.on_pause.append(self._knockout.stage.pause)
