"""The round robin's table."""

from game.browser.dom import Element
from game.browser.scope import Scope
from game.core import notation
from game.core.work import Work
from game.lab.tournament import words
from game.lab.tournament.league import League


class LeagueTable:
    def __init__(self, scope: Scope, root: Element) -> None:
        self._scope, self._drawing = scope, scope.child()
        self._table, self._body, self._template = (
            root.find("table"),
            root.find("tbody"),
            root.find("template"),
        )
        self._rows: list[list[Element]] = []

    def show(self, league: League) -> None:
        self._table.show(bool(league.entrants))
        self._drawing.close()
        self._drawing = self._scope.work(self._draw(league), lambda _: None)

    def _draw(self, league: League) -> Work[None]:
        table = league.table()
        while len(self._rows) > len(table):
            self._rows.pop()[0].remove()
        for index, standing in enumerate(table):
            if index == len(self._rows):
                made = self._body.add_copy(self._template)
                self._rows.append([made, *made.all("button, bdi, small"), *made.all("td")])
            row, button, name, forfeit, place, *cells = self._rows[index]
            row.toggle("rival", bool(standing.entrant.rung))
            row.toggle("forfeited", bool(standing.forfeits))
            button.set("data-arg", standing.entrant.key)
            name.text(words.name(standing.entrant))
            forfeit.text(words.brief(standing.failure) if standing.failure else "")
            place.text(str(standing.place) if league.played else "")
            for cell, figure in zip(cells, standing.figures().values(), strict=True):
                cell.text(notation.number(figure) if figure > 999 else str(figure))
            yield
