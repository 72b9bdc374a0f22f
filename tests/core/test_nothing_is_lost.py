"""Whatever several people do in two tabs, through kills and a full disk, their work stays, and stays theirs.

Each seed picks some of the hazards, and then makes random moves while messages arrive in a random order.
Every move and every item of progress is a new number, so a game is known by its moves.
"""

import json
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from random import Random

import pytest

from game.core import backup, seals
from game.core.library import Origin, SaveId, SaveInfo
from game.core.save_slot import FixedSetup, SaveSlot
from game.core.session import Session
from game.core.stored import Format, Stored
from game.core.work import finish
from tests.core.counting import LAST, RULES, Setup, begin, play, seat_on
from tests.core.tabs import Browser, Tab
from tests.samples import MemoryStorage, export_of

PEOPLE = ["", "Ana", "Ben"]
PLAY = ["begin", "move", "move", "move", "leave", "resume", "open_link", "open_any", "take_over", "pin"]
PLAY += ["delete", "add_item", "add_item", "delete_item", "change_person"]
HAZARDS = {
    "two tabs": [],
    "kills": ["kill"],
    "closing": ["close", "hide"],
    "full disk": ["fill_or_free", "retry"],
    "files": ["export", "import_file"],
    "old release": ["play_old", "play_old"],
}


@dataclass
class Items:
    numbers: list[int] = field(default_factory=list)

    def merge(self, other):
        self.numbers += [number for number in other.numbers if number not in self.numbers]


ITEMS = Format("balls.items", Items, merge=Items.merge)


@lru_cache(maxsize=1000)
def moves_in(text):
    return tuple(json.loads(text)["data"]["actions"]) if text else ()


def starts(moves, with_these):
    return moves[: len(with_these)] == with_these


class Run:
    def __init__(self, seed):
        self.dice = dice = Random(seed)
        self.hazards = {name for name in HAZARDS if dice.random() < 0.5}
        self.browser = Browser()
        self.owners, self.files, self.log = {}, [], [f"seed {seed}: {sorted(self.hazards)}"]
        self.kept, self.deleted, self.gone = set(), set(), set()
        """Games (tuples) and items (numbers) that must be there, that may be gone, and that must be gone."""
        self.tabs = [self.new_tab("") for _ in range(1 + ("two tabs" in self.hazards))]
        self.old = seat_on(MemoryStorage())

    def go(self, steps):
        actions = PLAY + [action for name in sorted(self.hazards) for action in HAZARDS[name]]
        for _ in range(steps):
            tab, action = self.dice.choice(self.tabs), self.dice.choice(actions)
            self.log.append(f"{self.tabs.index(tab)} {action}")
            getattr(self, action)(tab)
            for _ in range(self.dice.choice([0, 0, 1, 2, 4, 12])):
                self.dice.choice(self.tabs).step(self.dice.choice)
            self.check_privacy(tab)
        self.browser.settle()
        self.browser.disk.full = False
        for tab in self.tabs:
            tab.store.retry()
        self.browser.settle()
        assert [tab.store.trouble or tab.unreported for tab in self.tabs] == [[]] * len(self.tabs)
        self.check_what_is_stored()

    def new_tab(self, pupil):
        tab = Tab(self.browser)
        tab.library.pupil, tab.unreported = pupil, []
        self.navigate(tab)
        return tab

    def wait(self, tab, start):
        done = []
        start(lambda: done.append(True))
        while not done:
            assert tab.step(self.dice.choice)

    def fetch(self, tab, keys):
        self.wait(tab, lambda done: tab.store.fetch(keys, done))

    def navigate(self, tab, fixed=None):
        self.wait(tab, tab.incoming.take_in)
        tab.slot = slot = SaveSlot(tab.library, RULES)
        slot.fixed, fetched = fixed, None
        while fetched != (keys := slot.keys_to_fetch()):
            self.fetch(tab, fetched := keys)
        return slot

    def number(self, pupil):
        self.owners[number := next(self.browser.numbers)] = pupil
        return number

    def promise(self, tab, promised, thing):
        """It holds once the store has said "saved", or the page has closed in the usual way."""
        tab.unreported.append(report := lambda: promised.add(thing))
        tab.store.when_saved(lambda: (tab.unreported.remove(report), report()))

    def some_game(self, tab):
        return self.dice.choice([*tab.library.visible()] or [None])

    def text_of(self, tab, save_id):
        try:
            return tab.store.get(save_id.key)
        except LookupError:
            return self.browser.disk.get(save_id.key)

    def items(self, tab):
        return Stored(tab.store, ITEMS.of(tab.library.pupil))

    def begin(self, tab):
        begin(tab.slot, self.dice.randrange(2))

    def move(self, tab):
        if (game := tab.slot.session) and not game.finished:
            play(tab.slot, self.number(tab.library.pupil), *self.dice.choice([(), (), (), (LAST,)]))
            self.promise(tab, self.kept, tuple(game.actions))

    def leave(self, tab):
        tab.slot.leave(keep_invitation=self.dice.random() < 0.5)

    def resume(self, tab):
        self.navigate(tab).resume(visiting=self.dice.random() < 0.3)
        self.move(tab)

    def open_link(self, tab):
        fixed = FixedSetup(Setup(self.dice.randrange(2)), Origin.LINK)
        if not self.navigate(tab, fixed).accept(fixed):
            begin(tab.slot, fixed.setup.seed)
        assert tab.slot.session.setup == fixed.setup

    def open_any(self, tab):
        if save_id := self.some_game(tab):
            self.navigate(tab)
            self.fetch(tab, [save_id.key])
            assert tab.slot.load(save_id) or not tab.store.has(save_id.key)

    def take_over(self, tab):
        session = Session(RULES, Setup())
        session.act(self.number(tab.library.pupil))
        self.navigate(tab).begin(session, Origin.FORK)
        self.promise(tab, self.kept, tuple(session.actions))

    def pin(self, tab):
        if save_id := self.some_game(tab):
            tab.library.pin(save_id, not tab.library.info(save_id).pinned)

    def delete(self, tab):
        self.navigate(tab)
        if save_id := self.some_game(tab):
            moves = moves_in(self.text_of(tab, save_id))[: tab.library.info(save_id).moves]
            self.deleted |= {moves[: count + 1] for count in range(len(moves))}
            tab.library.delete(save_id)
            if moves and "two tabs" not in self.hazards:  # The other tab may be playing it.
                self.promise(tab, self.gone, moves)

    def add_item(self, tab):
        number = self.number(tab.library.pupil)
        self.items(tab).update(lambda items: items.numbers.append(number))
        self.promise(tab, self.kept, number)

    def delete_item(self, tab):
        if numbers := (stored := self.items(tab)).value.numbers:
            self.deleted.add(number := self.dice.choice(numbers))
            stored.update(lambda items: number in items.numbers and items.numbers.remove(number))
            self.promise(tab, self.gone, number)

    def change_person(self, tab):
        tab.library.pupil = self.dice.choice(PEOPLE)
        self.navigate(tab)

    def hide(self, tab):
        tab.hide()

    def close(self, tab):
        tab.hide()
        for report in tab.unreported:
            report()
        self.kill(tab)

    def kill(self, tab):
        tab.kill(last_requests_run=self.dice.random() < 0.5)
        self.tabs[self.tabs.index(tab)] = self.new_tab(tab.library.pupil)

    def fill_or_free(self, _tab):
        self.browser.disk.full = not self.browser.disk.full

    def retry(self, tab):
        tab.store.retry()

    def export(self, tab):
        self.fetch(tab, tab.store.names())
        self.files.append(export_of(tab.store))

    def import_file(self, tab):
        if self.files:
            self.navigate(tab)
            read = finish(backup.read(self.dice.choice(self.files), {"balls": RULES}, {ITEMS.name: ITEMS}))
            assert read.skipped == []
            self.fetch(tab, read.keys_to_fetch(tab.library))
            read.restore(tab.library)

    def play_old(self, _tab):
        """A tab of the second release writes a game and its card, and adds to whatever progress it finds."""
        old, local = self.old, self.browser.local
        if not old.session or self.dice.random() < 0.2:
            old.library.pupil = self.dice.choice(PEOPLE)
            old.library.new_id = lambda game: SaveId(game, f"{next(self.browser.numbers):08x}")
            begin(old)
        play(old, self.number(old.library.pupil))
        local |= {key: old.library.store.get(key) for key in old.save_id.keys}
        name, number = ITEMS.of(old.library.pupil).name, self.number(old.library.pupil)
        found = seals.unseal(local[name]).data["numbers"] if name in local else []
        local[name] = seals.seal(name, 1, Items([*found, number]))
        self.kept |= {tuple(old.session.actions), number}

    def check_privacy(self, tab):
        seen = [moves_in(self.text_of(tab, save_id)) for save_id in tab.library.visible()]
        numbers = [number for moves in seen for number in moves if number != LAST]
        assert {self.owners[number] for number in numbers} <= {tab.library.pupil}

    def check_what_is_stored(self):
        tab, games, items = self.browser.open(), [], []
        self.fetch(tab, tab.store.names())
        assert self.browser.local == {}
        for tab.library.pupil in PEOPLE:
            self.check_privacy(tab)
            for save_id, info in tab.library.visible().items():
                games.append(moves := moves_in(tab.store.get(save_id.key)))
                assert info != SaveInfo()
                assert info.played or not moves
            items += (own := self.items(tab).value.numbers)
            assert {self.owners[number] for number in own} <= {tab.library.pupil}
        there = {*items, *(moves[: count + 1] for moves in games for count in range(len(moves)))}
        assert self.kept - self.deleted - there == set()
        # A merge cannot tell what was deleted from what is new, so it keeps both.
        if not self.hazards & {"files", "old release"} and not self.hazards >= {"two tabs", "closing"}:
            assert self.gone & there == set()
            assert len(items) == len({*items})
            games = sorted(filter(None, games))
            assert [one for one, other in pairwise(games) if starts(other, one)] == []


@pytest.mark.parametrize("first", range(0, 450, 150))
def test_work_stays_whole_and_with_its_owner(first):
    for seed in range(first, first + 150):
        run = Run(seed)
        try:
            run.go(50)
        except Exception as error:
            error.add_note(", ".join(run.log))
            raise
