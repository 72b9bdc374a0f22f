import re

from playwright.sync_api import expect

from game.balls.bots.stand_ins import STEADY
from game.balls.measure.matches import play
from game.balls.rules import RULES
from game.balls.rules.actions import AirStrike
from game.balls.rules.maps import RED, GoalKind, Map, MapBall, MapGoal, Opponent, Side
from game.balls.rules.new_game import map_setup, mission_setup
from game.balls.rules.stars import stars_earned
from game.balls.rules.tour import MISSIONS, REGIONS
from game.balls.view.words.maps import goal
from game.balls.view.words.names import exact_clock
from game.balls.view.words.tour import star
from game.core import links
from game.core.session import Session
from tests.e2e import reach
from tests.e2e.balls_play import Player, assert_fits, just_before_the_end
from tools.driver import DESKTOP, PHONE, SIDEWAYS

FIRST = REGIONS[0].missions[0]


def test_a_mission_is_chosen_won_kept_watched_and_sent_to_a_friend(visit):
    player = Player(visit())
    page, tab = player.page, player.tab.open("#/balls")
    page.get_by_role("link", name="World Tour").click()
    expect(player.button(re.compile(r"^Mission \d+"))).to_have_count(len(MISSIONS))
    expect(page.get_by_text("The borders here are simplified for a game")).to_be_attached()
    assert tab.serious_axe_findings() == reach.faults(tab) == []
    player.button(re.compile("^Mission 7:.*locked")).click()
    expect(page.get_by_text(f"Earn {REGIONS[1].stars_to_open} more stars")).to_be_visible()
    expect(player.button("Start mission")).to_be_disabled()
    player.button("Close").click()
    player.button("Mission 1:").click()
    for condition in FIRST.stars:
        expect(page.get_by_role("dialog")).to_contain_text(star(condition))
    assert tab.serious_axe_findings() == reach.faults(tab) == []
    player.button("Start mission").click()
    expect(player.ball(1)).to_have_accessible_name(re.compile(r"^Ball 1, yours, \d+ troops, Portugal$"))
    expect(page.get_by_role("region", name="Goal")).to_contain_text(goal(FIRST.map))
    expect(page.get_by_text("The troops will stay and defend it")).to_be_visible()
    player.drag(2, 1)
    assert player.state.orders == 1
    assert tab.serious_axe_findings() == reach.faults(tab) == []

    setup = mission_setup(FIRST.id)
    end = play(setup, STEADY.bots).state
    time, stars = exact_clock(end.tick), sum(stars_earned(end))
    tab.resume(just_before_the_end(setup, STEADY.bots))
    player.button("RESUME").click()
    player.wait(0.4)
    expect(page.get_by_role("heading", name="MISSION COMPLETE!")).to_be_visible()
    expect(page.locator(".balls-overlay").get_by_role("img", name="Earned:", exact=True)).to_have_count(stars)
    beyond_the_covered_balls = [fault for fault in reach.faults(tab) if "balls-targets" not in fault]
    assert tab.serious_axe_findings() == beyond_the_covered_balls == []
    for width, height in ((360, 640), (667, 320), DESKTOP):
        page.set_viewport_size({"width": width, "height": height})
        for name in ("Challenge a friend", "Next Mission"):
            expect(player.button(name)).to_be_in_viewport(ratio=1)
    player.button("Challenge a friend").click()
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    page.keyboard.press("Escape")
    player.button("Next Mission").click()
    expect(page.get_by_role("dialog")).to_contain_text("Mission 2")
    player.button("Close").click()
    expect(page.get_by_role("img", name="The world: 5 of")).to_be_visible()
    player.button(re.compile(f"^Mission 1:.* {stars} stars? of 3, best time {time}")).click()
    page.get_by_role("link", name="Watch best run").click()
    expect(page.locator(".balls.watching")).to_be_visible()
    tab.skip_to_the_end()
    assert player.state == end

    tab.open("#/")
    tab.clear()
    challenge = link[link.index("#") :]
    tab.open(challenge[:-4])
    expect(page.get_by_text("This challenge cannot be opened.")).to_be_visible()
    tab.open(challenge)
    expect(page.get_by_role("dialog")).to_contain_text(f"Time to beat: {time}")
    player.button("Start mission").click()
    for _ in range(2):  # A restart waits too.
        player.wait(2)
        expect(page.get_by_text("The clock starts with your first press.")).to_be_visible()
        expect(page.locator("[data-tag=YOU]")).to_have_count(2)
        expect(player.ball(2)).to_have_attribute("data-tag", "YOU")
        assert player.state.tick == 0
        player.drag(2, 1)
        player.wait(1)
        assert player.state.orders == 1 and player.state.tick > 0
        expect(page.locator("[data-tag]")).to_have_count(0)
        expect(player.button("RESTART")).to_be_hidden()
        player.button("PAUSE").click()
        player.button("RESTART").click()
    player.drag(2, 1)
    tab.open("#/").open("#/balls")
    expect(page.get_by_text(f"Time to beat: {time}")).to_be_visible()


def test_a_phone_holds_the_most_crowded_missions_and_a_players_own_map(visit):
    player = Player(visit(size=PHONE, has_touch=True, is_mobile=True))
    page, tab = player.page, player.tab
    for mission in ("world", "africa"):
        tab.resume(Session(RULES, mission_setup(mission)))
        player.button("RESUME").tap()
        expect(page.locator("img[data-image^=tour-]")).to_have_count(len(MISSIONS[mission].map.balls))
        for width, height in (SIDEWAYS, PHONE):
            page.set_viewport_size({"width": width, "height": height})
            assert_fits(player)
            expect(page.get_by_role("region", name="Goal")).to_be_in_viewport(ratio=1)
    home = player.state.balls_of(Side.PLAYER)[0]
    player.swipe(home + 1, next(iter(player.state.board.neighbours[home])) + 1)
    assert player.state.orders == 1

    balls = (MapBall(200, 500, Side.PLAYER, 20), MapBall(800, 300), MapBall(1400, 500, RED, 9))
    own = Map(
        balls,
        ((0, 1),),
        ((1, 2),),
        opponent=Opponent(powers=True),
        goal=MapGoal(GoalKind.CAPITAL, 2),
        name="<b>Mine",
    )
    game = Session(RULES, map_setup(own))
    game.step()
    game.act(AirStrike(0, RED))
    game.step()
    tab.open(links.fragment(links.invitation(RULES, game.setup)))
    expect(page.get_by_role("region", name="Goal")).to_contain_text("<b>Mine")
    expect(page.get_by_text("The enemy has Blitzkrieg and Air Strike too.")).to_be_visible()
    expect(player.ball(3)).to_have_accessible_name("Ball 3, red, 9 troops, goal")
    player.button("PAUSE").tap()
    expect(player.button("EDIT MAP")).to_be_visible()
    tab.watch(game)
    player.button(re.compile("^Play$")).tap()
    player.wait(0.4)
    expect(page.get_by_text("Red hit region 1 with an Air Strike")).to_be_visible()
