"""The screen `#/balls/conquest`. `new`, `run-<id>` or the token of a friend's run may follow it."""

from collections import Counter
from dataclasses import replace
from functools import partial

from game.balls.conquest import battle_log, words
from game.balls.conquest.armies import battle_setup
from game.balls.conquest.fronts import offers
from game.balls.conquest.page.form import RunForm
from game.balls.conquest.page.front_cards import show_cards
from game.balls.conquest.page.world_view import WorldView
from game.balls.progress.conquest import CONQUESTS, LIVES, TIERS, ConquestRun
from game.balls.rules import RULES
from game.balls.view.words.conquest import lives_left
from game.browser import device, embedding
from game.core import limits, links
from game.core.errors import BadData
from game.core.library import Origin
from game.core.routes import Route
from game.core.session import Session
from game.shell import data, dialogs, notices, sharing
from game.shell.host import Host


def show(host: Host, rest: str) -> None:
    ConquestScreen(host, rest)


class ConquestScreen:
    def __init__(self, host: Host, rest: str) -> None:
        self._host, self._shown = host, host.scope.child()
        self._stored = host.stored(CONQUESTS, self._redraw)
        self._world = WorldView(host.scope, host.root)
        self._drawn: object = None
        self._id, self._shared = self._run_at(rest.lower()), None
        if rest and rest.lower() != "new" and not rest.lower().startswith("run-"):
            self._id, self._shared = None, self._read_link(rest)
        elif rest.lower().startswith("run-") and rest.lower() != f"run-{self._id}":
            notices.notice(host.scope, words.no_such_run())
        self._form = RunForm(host, self._stored.value, self._shared, self._redraw, self._start_run)
        handlers = {
            "resume": lambda _: self._resume(),
            "give-up": lambda _: self._ask_to_give_up(),
            "share-run": lambda _: self._share(),
            "picture": lambda _: self._world.download(),
        }
        host.scope.actions(host.root, handlers)
        host.root.find("[data-do=picture]").show(not embedding.is_sandboxed())
        self._redraw()

    def _run_at(self, rest: str) -> int | None:
        """Returns the id of the run that the address names, or else of the last one if it is under way."""
        runs = self._stored.value.runs
        named = next((run.id for run in runs if rest == f"run-{run.id}"), None)
        if named is None and rest != "new" and runs and not runs[-1].over:
            return runs[-1].id
        return named

    def _read_link(self, token: str) -> ConquestRun | None:
        try:
            return replace(links.unpack(ConquestRun, token, limits.SETUP_CHARACTERS), open=None)
        except BadData as error:
            notices.notice(self._host.scope, words.bad_link(str(error)))
            return None

    @property
    def _run(self) -> ConquestRun | None:
        return None if self._id is None else self._stored.value.find(self._id)

    def _redraw(self) -> None:
        root, run = self._host.root, self._run
        root.find(".conquest-new").show(run is None)
        root.find(".conquest-run").show(run is not None)
        root.toggle("choosing-front", bool(run and not run.over and not run.open))
        if run is None:
            self._form.follow(self._stored.value)
            self._world.show(self._shared or ConquestRun(0, self._form.home, 0, TIERS[0]))
        elif self._drawn != (drawn := (run.id, len(run.battles), run.open)):
            self._drawn = drawn
            self._show_run(run)

    def _show_run(self, run: ConquestRun) -> None:
        self._shown.close()
        self._shown, root = self._host.scope.child(), self._host.root
        box, choices = root.find(".conquest-run"), [] if run.open else offers(run)
        self._world.show(run, [run.open.front] if run.open else [offer.front for offer in choices])
        box.find("h2").text(words.heading(run))
        box.find(".conquest-score").text(words.score(run))
        lives = box.find(".conquest-lives")
        lives.text("♥" * run.lives + "♡" * (LIVES - run.lives))
        lives.set("aria-label", lives_left(run.lives))
        box.find(".conquest-about").text(words.run_name(run, device.country_name(run.home)))
        box.find(".conquest-open").show(run.open is not None)
        box.find(".conquest-end").show(run.over)
        opened = run.won and run.tier < TIERS[-1]
        box.find(".conquest-end p").text(words.tier_open(run.tier + 1) if opened else "")
        box.find(".conquest-rewards summary").text(words.rewards_heading(len(run.rewards)))
        self._list(".conquest-rewards", [words.reward_line(*held) for held in Counter(run.rewards).items()])
        self._list(".conquest-battles", [*map(words.battle_line, run.battles)])
        show_cards(self._shown, root, run, choices, partial(self._start_battle, run.id, len(run.battles) + 1))

    def _list(self, selector: str, lines: list[str]) -> None:
        part = self._host.root.find(selector)
        part.show(bool(lines))
        rows = part.find("ul")
        rows.clear()
        for line in lines:
            rows.add("li", text=line)

    def _start_run(self, run: ConquestRun) -> None:
        self._stored.update(lambda conquests: conquests.put_last(run))
        self._host.go("conquest", f"run-{run.id}")

    def _start_battle(self, id: int, number: int, choice: int) -> None:
        self._stored.update(lambda conquests: battle_log.open_battle(conquests, id, number, choice))
        if (run := self._run) and run.open and (len(run.battles) + 1, run.open.choice) == (number, choice):
            self._host.launch(Session(RULES, battle_setup(run, offers(run)[choice])))
        else:
            self._redraw()

    def _resume(self) -> None:
        """Opens the battle's save. If that was deleted, the battle starts again."""
        if not ((run := self._run) and run.open):
            return
        if saves := data.LIBRARY.visible(RULES.name, setup=run.open.setup, origin=Origin.OWN):
            self._host.open_save(next(iter(saves)))
        else:
            self._start_battle(run.id, len(run.battles) + 1, min(run.open.choice, len(offers(run)) - 1))

    def _ask_to_give_up(self) -> None:
        if not ((run := self._run) and (battle := run.open)):
            return
        number = len(run.battles) + 1

        def give_up() -> None:
            self._stored.update(lambda conquests: battle_log.give_up(conquests, run.id, number))
            self._close_saves(battle.setup)
            self._host.show_place("conquest", f"run-{run.id}")
            self._redraw()
            self._host.root.find(".conquest-run h2").focus()

        dialogs.confirm(self._shown, *words.give_up_question(run.lives), give_up)

    def _close_saves(self, checksum: int) -> None:
        """A battle that was given up stays in My games, but Continue no longer leads to it."""
        if (game := self._host.session) and battle_log.checksum_of(game.setup) == checksum:
            self._host.end()
        for save_id, info in data.LIBRARY.visible(RULES.name, setup=checksum, origin=Origin.OWN).items():
            data.LIBRARY.put_info(save_id, replace(info, open=False, left_last=False))

    def _share(self) -> None:
        if run := self._run:
            link = Route(RULES.name, place="conquest", rest=links.pack(replace(run, id=0))).fragment
            sharing.open_link_dialog(self._host.scope, *words.share_texts(), link)
