"""Whatever two tabs do, in whatever order, every game that was played can still be opened."""

from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from game.core import backup
from game.core.library import Origin
from game.core.save_slot import FixedSetup, SaveSlot
from game.core.session import Session
from game.core.work import finish
from tests.core.counting import LAST, RULES, Setup, begin, games_in, play, seat_on
from tests.samples import MemoryStorage, library_on

tabs = st.integers(0, 1)
seeds = st.integers(0, 2)
some = st.integers(0, 20)


class Player(RuleBasedStateMachine):
    """Every move is a new number, so a game is known by its moves, and is kept if a stored one starts so."""

    def __init__(self):
        super().__init__()
        self.storage = MemoryStorage()
        self.seats = [seat_on(self.storage), seat_on(self.storage)]
        self.numbers = count(1)
        self.played = set()
        self.exports = []

    def navigate(self, tab):
        self.seats[tab] = SaveSlot(self.seats[tab].library, RULES)
        return self.seats[tab]

    def move(self, seat, *more):
        if seat.session and not seat.session.finished:
            play(seat, next(self.numbers), *more)
            self.played.add(tuple(seat.session.actions))

    @rule(tab=tabs, seed=seeds, plays=st.booleans())
    def begin_one(self, tab, seed, plays):
        begin(self.seats[tab], seed)
        if plays:
            self.move(self.seats[tab])

    @rule(tab=tabs, ending=st.sampled_from([(), (), (LAST,)]))
    def play_on(self, tab, ending):
        self.move(self.seats[tab], *ending)

    @rule(tab=tabs)
    def restart(self, tab):
        if game := self.seats[tab].session:
            begin(self.seats[tab], game.setup.seed)

    @rule(tab=tabs, again=st.booleans())
    def leave(self, tab, again):
        self.seats[tab].leave(keep_invitation=again)

    @rule(tab=tabs, visiting=st.booleans())
    def resume(self, tab, visiting):
        self.navigate(tab).resume(visiting)
        self.move(self.seats[tab])

    @rule(tab=tabs, seed=seeds, origin=st.sampled_from([Origin.LINK, Origin.ASSIGNMENT]))
    def open_a_link(self, tab, seed, origin):
        seat = self.navigate(tab)
        if not seat.accept(FixedSetup(Setup(seed), origin)):
            begin(seat, seed)
        assert (seat.origin, seat.session.setup) == (origin, Setup(seed))

    @rule(tab=tabs, which=some)
    def open_from_my_games(self, tab, which):
        seat = self.navigate(tab)
        if save_ids := list(seat.library.infos()):
            assert seat.load(save_ids[which % len(save_ids)])

    @rule(tab=tabs)
    def take_over_a_replay(self, tab):
        session = Session(RULES, Setup())
        session.act(next(self.numbers))
        self.navigate(tab).begin(session, Origin.FORK)
        self.played.add(tuple(session.actions))

    @rule(tab=tabs)
    def export(self, tab):
        self.exports.append(backup.export(self.seats[tab].library.store))

    @precondition(lambda self: self.exports)
    @rule(tab=tabs, which=some)
    def import_one(self, tab, which):
        read = finish(backup.read(self.exports[which % len(self.exports)], {"balls": RULES}, {}))
        assert read.skipped == []
        read.restore(self.navigate(tab).library)

    @rule()
    def fill_or_free_the_storage(self):
        self.storage.full = not self.storage.full

    @precondition(lambda self: not self.storage.full)
    @rule(tab=tabs)
    def reload(self, tab):
        self.seats[tab].library.store.retry()
        self.seats[tab] = seat_on(self.storage)

    def assert_kept(self, libraries):
        kept = [tuple(moves) for library in libraries for moves in games_in(library)]
        assert [game for game in self.played if not any(moves[: len(game)] == game for moves in kept)] == []

    @invariant()
    def every_played_game_is_within_a_tab_s_reach(self):
        self.assert_kept(seat.library for seat in self.seats)

    def teardown(self):
        self.storage.full = False
        for seat in self.seats:
            seat.library.store.retry()
        self.assert_kept([library_on(self.storage)])


TestPlayer = Player.TestCase
TestPlayer.settings = settings(max_examples=60, stateful_step_count=30)
