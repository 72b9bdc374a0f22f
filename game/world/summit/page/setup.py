"""The form that begins a Summit, and the list of those that can be continued."""

from contextlib import suppress

from game.core import catalogue, names
from game.core.errors import BadData
from game.core.library import SaveId
from game.core.notation import listed
from game.core.session import Session
from game.core.text import isolated
from game.shell import data, seeds
from game.shell.host import Host
from game.world.rules.state import Setup
from game.world.rules.summit_state import SEATS, SummitPlan
from game.world.simulation import RULES
from game.world.summit.rules.check import NAME_CHARACTERS
from game.world.summit.view import screen_text
from game.world.view.palette import COLOURS
from game.world.view.words.joining import beside

_ROUND_MINUTES, _OTHER_MINUTES = 6, 15
_SEARCHED, _LISTED = 40, 3


class SetupForm:
    def __init__(self, host: Host) -> None:
        self._host, form = host, host.root.find(".m-setup form")
        self._count, self._rounds = form.all("select")
        self._labels, self._names = form.all(".m-names label"), form.all(".m-names input")
        self._length, self._error = form.find(".m-length"), form.find("[role=alert]")
        self._seed = seeds.SeedField(form.find("[name=seed]"), self._error)
        for seat, (label, field) in enumerate(zip(self._labels, self._names, strict=True)):
            label.style("--nation", COLOURS[SEATS[seat]])
            label.find("span").text(screen_text.team_for(SEATS[seat]))
            field.set("placeholder", _usual_name(seat))
            field.set("maxlength", str(NAME_CHARACTERS))
        self._update()
        for event in ("input", "change"):
            host.scope.on(form, event, self._update)
        host.scope.on(form, "submit", self._begin, prevent=True)
        unfinished = [*data.LIBRARY.visible(RULES.name, finished=False)][:_SEARCHED]
        data.fetch(host.scope, [one.key for one in unfinished], lambda: self._list(unfinished))

    def _list(self, unfinished: list[SaveId]) -> None:
        box = self._host.root.find(".m-continue")
        # Only a Summit's save has the field "sealed". Looking for it avoids parsing every other save.
        for save_id in [one for one in unfinished if '"sealed"' in (data.STORE.get(one.key) or "")][:_LISTED]:
            with suppress(BadData):  # My games explains what is wrong with it.
                session = data.LIBRARY.load(RULES, save_id).session
                if session.setup.summit:
                    link = box.add("a", "shell-button")
                    link.set("href", save_id.address)
                    link.add("b", text=screen_text.label("continue") + " ")
                    teams = listed(map(isolated, session.setup.summit.teams))  # The seed stays secret.
                    link.add("span", text=beside(teams, catalogue.describe(session)[1]))
                    box.show()

    def _update(self) -> None:
        for seat, label in enumerate(self._labels):
            label.show(seat < int(self._count.value))
        minutes = _OTHER_MINUTES + _ROUND_MINUTES * int(self._rounds.value)
        self._length.text(screen_text.length(minutes))
        self._error.text("")

    def _begin(self) -> None:
        teams: list[str] = []
        for seat, field in enumerate(self._names[: int(self._count.value)]):
            name = names.tidy(names.tidy(field.value)[:NAME_CHARACTERS]) or _usual_name(seat)
            if name.casefold() in map(str.casefold, teams):
                self._error.text(screen_text.same_name(name))
                field.focus(scroll=True)
                return
            teams.append(name)
        seed = self._seed.read() if self._seed.field.value.strip() else seeds.new()
        if seed is None:
            self._seed.field.focus(scroll=True)
            return
        self._host.launch(
            Session(RULES, Setup(seed, summit=SummitPlan(tuple(teams), int(self._rounds.value))))
        )


def _usual_name(seat: int) -> str:
    return names.tidy(screen_text.team_number(seat + 1))
