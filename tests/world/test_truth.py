"""Every sentence of the news, the previews, the captions and the ending, over long and busy games."""

import re
from collections import Counter

import pytest

from game.core import codec
from game.core.dice import Dice
from game.core.session import Session
from game.core.work import finish
from game.world.content.scenarios import SCENARIOS
from game.world.rules.atlas import NEIGHBOURS
from game.world.rules.news import NewsKind
from game.world.rules.order_types import ANSWERS, BUILDING, DIPLOMACY, Order, OrderType
from game.world.rules.scenario import Aim, TermDifficulty
from game.world.rules.state import UNIT, Cause, Setup, World
from game.world.simulation import RULES
from game.world.term.rules import aims
from game.world.term.rules.envoys import sent_by, waiting
from game.world.term.view import aim_text, ending_text, envoy_text
from game.world.view.words import advice, headlines, previews, screens, sheets
from game.world.whatif import past
from tests.world import claims
from tests.world.witness import NAMES, Record
from tests.world.worlds import ASTERIA, BOREALIS, FARON, GALLIA, even_world, order, played, run

GAMES = {
    "sandbox": Setup(2030),
    "first kind of Mandate": Setup(8, FARON),
    **{
        f"{level.name} Mandate": Setup(20 + level, (ASTERIA, BOREALIS, GALLIA)[level], level)
        for level in TermDifficulty
    },
    "Mandate with Influence": Setup(23, FARON, TermDifficulty.NORMAL, influence=True),
    **{setup.scenario.id: setup for setup in SCENARIOS[2::4]},
}
_VERBS = [*[OrderType.TRADE, OrderType.PEACE] * 6, *[OrderType.ALLIANCE] * 3, *BUILDING]


def flat(line):
    return f"{line.label}|{line.value}"


class Hearing:
    """Plays a game, and checks all its text against the record."""

    def __init__(self, setup):
        self.session = Session(RULES, setup)
        self.world = self.session.state
        self.record = Record(self.world)
        self.headlines = set()

    def give(self, order):
        world, record, target = self.world, self.record, order.target
        near = world.player is not None and (target is None or target in NEIGHBOURS[world.player])
        preview = previews.outlook(world, order) if near and order.verb in (*DIPLOMACY, *BUILDING) else ""
        sheet = envoy_text.sheet(world, sent_by(world, target)) if order.verb in ANSWERS else None
        fresh = self.session.act(order)
        record.order_given(world, order.verb.name if near else "")
        self._read(fresh)
        if preview:
            claims.PREVIEWS.check_each(preview, record, None if target is None else NAMES[target])
            assert target is None or "Opinion" in preview or "would refuse" in preview
            assert not re.search("already|will trade|You need", previews.note(world, world.player, order))
        if sheet:
            claims.ENVOYS.check(sheet.title, record.before)
            lines = sheet.sections[ANSWERS.index(order.verb)].lines
            for line in lines:
                claims.ANSWERS.check(flat(line), record)
            for stat in ("Gold", "Army", "Stability", "Influence"):
                assert bool(record.change(stat)) == any(line.label.startswith(stat) for line in lines)

    def pass_a_day(self):
        world, record = self.world, self.record
        claims.GUIDANCE.check(advice.guidance(world, None), record.now)
        fresh = self.session.step()
        record.day_passed(world, lived=not (self.session.finished and world.court))
        record.orders["SILENCE"] += sum("no answer" in headlines.headline(news) for news in fresh)
        self._read(fresh)

    def _read(self, fresh):
        record, land = self.record, Counter()
        for news in fresh:
            sheet = sheets.about_news(news)
            claims.NEWS.check(sheet.title, record)
            self.headlines.add((sheet.title, sheet.kicker))
            sides = [None if side is None else NAMES[side] for side in (news.by, news.to)]
            for line in sheet.sections[0].lines:
                claims.WHY.check(flat(line), record, *sides)
            if moved := re.match(r"(\w+) .*territory from (\w+)", sheet.title):
                land.update({moved[1]: 1, moved[2]: -1})
        assert all(record.change("Territory", name) == land[name] for name in NAMES)

    def read_captions(self):
        known = past.follow(self.session)
        finish(known.catch_up())
        for nation in range(16):
            for stat in range(4):
                caption = screens.caption(self.world, stat, nation, known.extremes(self.world, nation, stat))
                claims.CAPTIONS.check(caption, self.record)

    def read_ending(self, last_tally):
        known = past.follow(self.session)
        finish(known.catch_up())
        sheet = ending_text.ending(self.world, known.own_news)
        result, tale, *lists = sheet.sections
        listed = {section.heading: section.lines for section in lists}
        goals = [line for line in result.lines if not line.is_sum]
        for line in (*goals, *listed["What you did"]):
            claims.ENDING.check(flat(line).replace(" ★\u00a0Bonus", ""), self.record)
        claims.ENDING.check_each(tale.note, self.record)
        assert all(line[:2] in self.headlines for line in listed.get("Key events", ()))
        met = sum(line.label.startswith("✓") and "Bonus" not in flat(line) for line in goals)
        said = re.fullmatch(r"Goals met: (\d)\. You (?:need (\d)|have no land)\.", last_tally)
        assert int(said[1]) == met
        assert (said[2] is not None and met >= int(said[2])) == bool(re.search("fulfilled|won", sheet.title))
        if not self.world.term.scenario:
            older = not self.world.term.influence
            assert older == result.note.startswith(f"You met {met} of 5 goals, and you needed 3.")
            assert sum(int(line.value) for line in goals) == claims.number(result.lines[-1].value)


def whims(world, dice):
    """Gives mostly friendly orders, which keeps it rich enough to act, and sometimes attacks or switches."""
    if world.player is None or dice.chance(1, 200):
        yield Order(OrderType.CHOOSE, dice.below(16))
        return
    yield from (Order(dice.pick(ANSWERS), envoy.sender) for envoy in waiting(world) if dice.chance(15))
    target = dice.pick(list(NEIGHBOURS[world.player])) if dice.chance(95) else dice.below(16)
    verb = OrderType.WAR if dice.chance(1, 70) else dice.pick(_VERBS)
    if verb is not OrderType.PEACE or dice.chance(10):
        yield Order(verb, None if verb in BUILDING else target, paid=dice.chance(30))


@pytest.mark.parametrize("name", GAMES)
def test_all_that_a_busy_game_says_is_true(name):
    hearing = Hearing(GAMES[name])
    session, world = hearing.session, hearing.world
    while not session.finished and world.day < 1500:
        for whim in whims(world, Dice(world.seed, "whims", world.day)):
            if not session.refusal(whim):
                hearing.give(whim)
        tally = aim_text.tally(world) if world.term and world.day == world.term.days else ""
        hearing.pass_a_day()
    assert len(session.actions) >= 8
    hearing.read_captions()
    if world.term:
        hearing.read_ending(tally)


@pytest.mark.parametrize(
    ("table", "lie"),
    [
        (claims.NEWS, "Faron and Borealis sign a 35-day Peace Treaty."),
        (claims.NEWS, "Ilyria rises up and wins territory back from Asteria."),
        (claims.ENDING, "It was never at war."),
        (claims.ENDING, "Investments|1"),
    ],
)
def test_the_checker_catches_a_lie(table, lie):
    hearing = Hearing(Setup(1, FARON, TermDifficulty.NORMAL))
    hearing.give(Order(OrderType.WAR, BOREALIS))
    with pytest.raises(AssertionError):
        table.check(lie, hearing.record)


def test_a_released_save_of_a_busy_term_tells_all_of_it():
    session = played(Setup(2030, GALLIA), "busy-term")
    session.state = codec.read(World, codec.parse(codec.dumps(session.state)))
    assert ending_text.own_news(session.state) is None
    assert len(ending_text.ending(session.state, None).sections) == 1
    known = past.follow(session)
    finish(known.catch_up())
    _, tale, _, deeds = ending_text.ending(session.state, known.own_news).sections
    assert deeds.lines[0][:2] == ("Investments", "1")
    assert "It started 1 war. It won 1 territory." in tale.note


def test_the_last_day_of_a_released_term_shows_what_will_be_judged():
    session = played(Setup(2030, ASTERIA), "last-day", until=1095)
    world, before = session.state, session.checksum()
    shown = aim_text.tally(world), aim_text.in_order(world)
    assert (shown[0], session.checksum()) == ("Goals met: 2. You need 3.", before)
    session.step()
    assert (aim_text.tally(world), aim_text.in_order(world)) == shown
    assert ending_text.ending(world, None).title == "Mandate failed"


def test_a_term_with_envoys_is_judged_as_its_last_day_stood():
    world = RULES.start(Setup(3, FARON, TermDifficulty.NORMAL))
    world.day = 1095
    before = world.copy()
    assert [news.kind for news in run(world, 1)] == [NewsKind.TERM_OVER]
    assert (world.nations, world.borders) == (before.nations, before.borders)


def test_an_uprising_does_not_say_who_had_taken_the_land():
    said = [
        headlines.headline(news)
        for news in run(RULES.start(Setup(2030)), 571)
        if news.kind is NewsKind.UPRISING
    ]
    assert said[-1] == "Ilyria rises up and wins a territory from Asteria."


def test_previews_know_the_limits():
    world = even_world()
    world.border(FARON, BOREALIS).sway(Cause.TRADE, 100)
    assert previews.outlook(world, Order(OrderType.TRADE, BOREALIS)).endswith("Opinion does not change.")
    order(world, OrderType.ALLIANCE, GALLIA)
    assert previews.outlook(world, Order(OrderType.PEACE, GALLIA)).endswith("Opinion −20.")
    world.nations[GALLIA].territory = 0
    order(world, OrderType.WAR, GALLIA)
    world.border(FARON, GALLIA).score = 5 * UNIT
    for text in (advice.guidance(world, FARON), sheets.about_border(world, FARON, GALLIA).sections[0].note):
        assert "Gallia has no land to lose" in text and "winner takes" not in text


def test_an_order_just_given_does_not_read_as_refused():
    world, war = even_world(), Order(OrderType.WAR, BOREALIS)
    order(world, OrderType.WAR, BOREALIS)
    assert previews.note(world, FARON, war) == "Done: Faron declares war on Borealis."
    run(world, 1)
    assert previews.note(world, FARON, war) == "The war with Borealis began on Day 1 • 2030."


@pytest.mark.parametrize("setup", SCENARIOS, ids=lambda setup: setup.scenario.id)
def test_each_aim_of_a_scenario_has_a_true_sentence_of_its_own(setup):
    hearing = Hearing(setup)
    for aim in aims.progress(hearing.world):
        claims.ENDING.check(aim_text.outcome(aim) + "|", hearing.record)


def test_an_aim_that_only_a_link_can_set_is_said_with_its_label():
    aim = aims.AimProgress(Aim.GOLD, 0, 90, 1200, nation=GALLIA, at_most=True)
    assert aim_text.demand(aim) == "Gallia’s Gold: 1,200 or less."


def test_the_aims_of_a_running_term_are_todays():
    world = even_world(mandate=True)
    order(world, OrderType.RECRUIT)
    world.day = 96
    sheet = ending_text.aims_sheet(world)
    assert sheet.kicker == "1,000 days left"
    assert sheet.sections[0].lines[3].value == "Now: 65"
