"""The dialog of one bot in the table: why it forfeited, its games to watch, and its code."""

from game.balls.view.words.rivals import rival_line
from game.browser import device
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core.text import isolated, tr
from game.core.work import Work
from game.lab import saving
from game.lab.progress import Bot, Entrant, Tournament
from game.lab.reports import BotFailure
from game.lab.tournament import words
from game.lab.tournament.page.organizer import Organizer
from game.lab.tournament.page.stage import TournamentStage
from game.lab.tournament.results import Fixture
from game.lab.words import failures
from game.shell import dialogs


class BotDialog:
    def __init__(self, scope: Scope, root: Element, organizer: Organizer) -> None:
        self._scope, self._organizer, self._listing = scope, organizer, scope.child()
        self._box = box = root.find(".tournament-bot")
        self._dialog = dialogs.Dialog(scope, box)
        self._stage = TournamentStage(scope, watch := root.find(".tournament-watch"), organizer)
        self._watching = dialogs.Dialog(scope, watch)
        self._games: list[Fixture] = []
        scope.on(watch, "close", self._stage.clear)
        scope.actions(
            box,
            {
                "watch": lambda index: self._watch(self._games[int(index)]),
                "download": lambda _: self._download(),
                "remove": lambda _: self._ask_to_remove(),
            },
        )

    def open(self, key: str) -> None:
        box, league = self._box, self._organizer.league
        if not (standing := next((row for row in league.table() if row.entrant.key == key), None)):
            return
        self._entrant = entrant = standing.entrant
        box.find("h2").text(words.name(entrant))
        self._show_forfeit(standing.failure)
        has_played = standing.won + standing.drawn + standing.lost > 0
        about = box.find(".tournament-about")
        about.text(rival_line(entrant.rung) if entrant.rung else tr("It has not played yet."))
        about.show(bool(entrant.rung) or not has_played)
        for part in box.all("details, [data-do=download]"):
            part.show(not entrant.rung)
        box.find("details pre").text(entrant.code)
        self._listing.close()
        box.find("ul").clear()
        self._listing = self._scope.work(self._list_games(key), lambda _: None)
        self._dialog.open()

    def _show_forfeit(self, failure: BotFailure | None) -> None:
        panel = self._box.find(".tournament-forfeit")
        panel.show(failure is not None)
        if failure:
            code = self._entrant.code.split("\n")[failure.line - 1 : failure.line] if failure.line > 0 else []
            panel.find("p").text(failures.forfeit(failure, self._entrant.name))
            panel.find("pre").text("\n".join([*map(str.strip, code), failure.error]).strip())

    def _list_games(self, key: str) -> Work[None]:
        league, rows = self._organizer.league, dict[str, Element]()
        self._games = [one for one in league.fixtures if key in one[:2] and one in league.results]
        for index, fixture in enumerate(self._games):
            result, is_first = league.results[fixture], fixture.first == key
            other = league.entrants[fixture.second if is_first else fixture.first]
            if other.key not in rows:
                row = self._box.find("ul").add_copy(self._box.find("template"))
                row.find("bdi").text(words.name(other))
                rows[other.key] = row.find("div")
            points = result.points if is_first else 2 - result.points
            outcome = words.outcome(points, bool(result.forfeit))
            button = rows[other.key].add("button", "shell-button", outcome)
            button.set("data-do", "watch")
            button.set("data-arg", str(index))
            button.set("data-points", str(points))
            # Translators: {outcome} is like "Won", and {name} is the other bot.
            label = tr(
                "{outcome}: watch the game against {name}", outcome=outcome, name=isolated(words.name(other))
            )
            button.set("aria-label", label)
            yield

    def _watch(self, fixture: Fixture) -> None:
        league = self._organizer.league
        if fixture in league.fixtures and fixture in league.results:  # Another tab may have removed a bot.
            self._watching.open()
            self._stage.play(fixture, from_the_end=bool(league.results[fixture].forfeit))

    def _download(self) -> None:
        bot = Bot(self._entrant.name, self._entrant.code)
        device.download(saving.file_name(bot), bot.code, "text/x-python")

    def _ask_to_remove(self) -> None:
        entrant = self._entrant

        def remove() -> None:
            self._dialog.close()
            self._organizer.change(lambda tournament: _remove(tournament, entrant))

        if entrant.rung:
            remove()
            return
        title = tr("Remove {name}?", name=isolated(entrant.name))
        text = tr("You cannot undo this. Download the bot first if you may want it again.")
        dialogs.confirm(self._scope, title, text, tr("Remove"), remove)


def _remove(tournament: Tournament, entrant: Entrant) -> None:
    tournament.entrants = [one for one in tournament.entrants if one != entrant]
