"""A tournament's settings, the list of tournaments, and the ways to take one elsewhere."""

from game.browser import device
from game.browser.dom import Element, Rows
from game.browser.scope import Scope
from game.core import names
from game.core.text import isolated, tr
from game.lab import command_lines
from game.lab.tournament import words
from game.lab.tournament.page.organizer import Organizer
from game.shell import dialogs, seeds


class TournamentSettings:
    def __init__(self, scope: Scope, root: Element, organizer: Organizer) -> None:
        self._scope, self._organizer = scope, organizer
        self._games, self._title, self._list = (
            root.find(f"[name={name}]") for name in ("games", "title", "tournament")
        )
        self.seed = seeds.SeedField(root.find("[name=seed]"), root.find("[role=alert]"))
        self._options = Rows(self._list, lambda parent: (parent.add("option"),))
        self._list_label, self._command = root.find(".tournament-list"), root.find("code")
        self._csv, *self._if_stored = root.all("button")
        self._shown: object = None
        scope.on(self._games, "change", self.save)
        scope.on(self._title, "change", self.save)
        scope.on(self.seed.field, "input", self.seed.read)
        scope.on(self.seed.field, "change", self.save)
        scope.on(self._list, "change", lambda: organizer.open(self._list.value))
        scope.actions(
            root,
            {
                "csv": lambda _: self._export(),
                "new": lambda _: organizer.open_new(),
                "delete": lambda _: self._ask_to_delete(),
            },
        )

    def show(self) -> None:
        tournament, kept = self._organizer.tournament, self._organizer.kept
        if (values := (tournament.id, tournament.title, tournament.games, tournament.seed)) != self._shown:
            self._shown, self._title.value, self._games.value = (
                values,
                tournament.title,
                str(tournament.games),
            )
            self.seed.show(tournament.seed)
        is_stored = any(one.id == tournament.id for one in kept)
        listed = kept + [tournament] * (not is_stored)
        for number, (option,) in enumerate(self._options.resize(len(listed)), 1):
            option.text(title := words.title(listed[number - 1], number))
            option.set("value", listed[number - 1].id)
            if listed[number - 1].id == tournament.id:
                self._name = title
        if self._list.value != tournament.id:
            self._list.value = tournament.id
        self._list_label.show(len(listed) > 1)
        self._csv.enable(self._organizer.league.played > 0)
        for button in self._if_stored:
            button.enable(is_stored)
        self._command.text(command_lines.for_tournament(tournament))

    def save(self) -> None:
        """Stores the form. Every field is read first, because storing one shows them all again."""
        title, seed = names.tidy(self._title.value), self.seed.read()
        games = int(self._games.value or self._organizer.tournament.games)
        self._set("title", title)
        self._set("games", games)
        if seed is not None:
            self._set("seed", seed)

    def _set(self, name: str, value: object) -> None:
        if getattr(self._organizer.tournament, name) != value:
            self._organizer.change(lambda tournament: setattr(tournament, name, value))

    def _export(self) -> None:
        text = self._organizer.league.as_csv(device.list_separator())
        device.download("three-fronts-tournament.csv", text, "text/csv")

    def _ask_to_delete(self) -> None:
        title = tr("Delete {name}?", name=isolated(self._name))
        text = tr("This deletes the tournament’s results and its copies of the bots. You cannot undo this.")
        dialogs.confirm(self._scope, title, text, tr("Delete"), self._organizer.delete)
