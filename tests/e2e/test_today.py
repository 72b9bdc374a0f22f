"""Today, from the page to a result and on to a friend, on clocks that the tests set."""

from dataclasses import replace
from datetime import UTC, datetime

from playwright.sync_api import expect

from game.core.challenges import TryOutcome, TryResult, read_replay
from game.core.work import finish
from game.territory.daily import PuzzleRun
from game.territory.daily import measure as puzzles
from game.territory.rules import board
from game.today import result_links
from tests.e2e import reach
from tests.e2e.balls_play import Player
from tests.e2e.territory_play import cell
from tests.today.samples import CHRISTMAS, par_run
from tools.driver import PHONE

BALLS, WORLD, PUZZLES = CHRISTMAS
CLOCK = """
(() => {
  const Real = Date;
  const now = () => Number(localStorage.now ?? %d);
  window.Date = class extends Real {
    constructor(...given) { super(...(given.length ? given : [now()])); }
    static now() { return now(); }
  };
})()
"""
SHEET = "navigator.share = async (what) => { window.shared = what; }"


def at(time):
    return datetime.fromisoformat(time).replace(tzinfo=UTC).timestamp() * 1000


def arrive(visit, time, zone="UTC", **options):
    tab = visit(timezone_id=zone, **options)
    tab.page.add_init_script(CLOCK % at(time))
    return tab


def set_clock(tab, time):
    tab.page.evaluate(
        "ms => { localStorage.now = ms; document.dispatchEvent(new Event('visibilitychange')); }", at(time)
    )


def press(tab, name, role="button"):
    scope = tab.page.locator("dialog[open]").last if tab.page.locator("dialog[open]").count() else tab.page
    scope.get_by_role(role, name=name, exact=True).last.click()


def results(tab, game):
    return tab.page.locator(f"[data-game={game}] dd:visible")


def play_as_the_bot_until_the_last_tick(tab, challenge):
    run = read_replay(par_run(challenge).replay, challenge.game)
    tab.python(f"""
game = host.session
for time, action in zip({run.times}, {run.actions}):
    while game.tick < min(time, {run.ticks - 1}):
        game.step()
    if game.tick == time:
        game.act(game.rules.unpack_action(action))
while game.tick < {run.ticks - 1}:
    game.step()
""")


def test_a_battle_is_given_up_won_after_midnight_and_sent_to_a_friend_who_is_a_day_behind(visit):
    tab = arrive(visit, "2026-12-25T23:59")
    player, page = Player(tab), tab.page
    page.add_init_script(SHEET)
    tab.open("#/today")
    links = page.get_by_role("link", name="Play")
    assert [link.get_attribute("href") for link in links.all()] == [one.route.fragment for one in CHRISTMAS]
    expect(page.locator("[data-game=balls]")).to_contain_text("Take the capital within 3:00")
    expect(page.locator("[data-game=balls]")).to_contain_text("France")

    links.first.click()
    tab.wait_until_ready("balls")
    player.drag(1, 2)
    for name in ("PAUSE", "RESTART", "PAUSE", "TODAY"):
        press(tab, name)
    expect(results(tab, "balls")).to_have_text(["0:52.7", "Not finished", "–"])
    links.first.click()
    tab.wait_until_ready("balls")
    set_clock(tab, "2026-12-26T00:01")
    play_as_the_bot_until_the_last_tick(tab, BALLS)
    tab.reload()
    press(tab, "RESUME")
    player.wait(0.4)
    expect(page.locator(".balls-detail")).to_have_text(
        "Won in 0:52.7. You matched the target (0:52.7).\nFirst try: Not finished · Best: 0:52.7"
    )
    press(tab, "Share")
    expect(page.get_by_role("dialog").get_by_role("button", name="Copy", exact=True)).to_be_visible()
    press(tab, "Send with an app")
    press(tab, "Close")
    shared = page.evaluate("shared")
    assert shared["text"] == "Three Fronts · Country Balls · Dec 25, 2026\nMy best: 0:52.7 ★ · Target: 0:52.7"
    press(tab, "Back to Today")
    expect(results(tab, "balls")).to_have_text(["0:52.7", "Not finished", "0:52.7"])
    tab.open(shared["url"].removeprefix(tab.url))
    expect(page.locator("#notices")).to_contain_text("This link holds your own result.")
    expect(page.locator(".today-bar")).not_to_contain_text("To beat")
    tab.open("#/today/2026-12-25")
    press(tab, "Go to today")
    expect(page.get_by_role("heading", name="Saturday, December 26, 2026")).to_be_visible()

    for wrong in ("1970-01-01T12:00", "2099-06-01T12:00"):
        set_clock(tab, wrong)
        expect(page.locator(".today-date")).to_contain_text(wrong[:4])
        page.get_by_role("combobox", name="Month").select_option(label="December 2026")
        page.get_by_role("button", name="December 25, 2026 Country Balls. First try: Not finished").click()
        expect(results(tab, "balls").last).to_have_text("0:52.7")
        press(tab, "Go to today")

    friend = arrive(visit, "2026-12-25T05:00", "Pacific/Honolulu", size=PHONE)
    player, page = Player(friend), friend.page
    friend.open(shared["url"].removeprefix(friend.url))
    expect(page.locator(".today-bar")).to_contain_text("To beat: 0:52.7")
    expect(page.get_by_role("button", name="Friend’s replay")).to_be_hidden()
    assert friend.python("import sys; [name for name in sys.modules if name == 'game.world.rules']") == []
    player.wait(0.4)
    assert friend.python("[host.waits_for_press, host.session.tick]") == [True, 0]
    page.mouse.click(*player.centre(1))
    friend.python("while host.session.tick < 1799: host.session.step()")
    player.wait(0.4)
    expect(page.locator(".balls-detail")).to_contain_text("Your friend is ahead (0:52.7).")
    press(friend, "Friend’s replay")
    expect(page.locator(".timeline-about")).to_contain_text("Won in 0:52")
    friend.reload()
    press(friend, "Leave the replay", "link")
    expect(page.locator(".balls-detail")).to_contain_text("Your friend is ahead (0:52.7).")
    friend.open("#/today")
    expect(page.get_by_role("heading", name="Thursday, December 24, 2026")).to_be_visible()
    page.get_by_role("button", name="December 25, 2026").click()
    expect(results(friend, "balls")).to_have_text(["0:52.7", "Lost", "Lost", "0:52.7"])
    expect(page.get_by_role("button", name="December 26, 2026")).to_be_disabled()
    assert (friend.serious_axe_findings(), reach.faults(friend)) == ([], [])


def test_a_year_is_taken_up_from_my_games_and_the_puzzles_forget_no_mistake(visit):
    tab = arrive(visit, "2026-12-25T12:00", permissions=["clipboard-read", "clipboard-write"])
    page, bluff = tab.page, replace(par_run(WORLD), result=TryResult(TryOutcome.WON, 999))
    tab.open(result_links.fragment(bluff))
    expect(page.locator("#notices")).to_contain_text("ends with a different result")
    expect(page.locator(".today-bar")).not_to_contain_text("To beat")
    play_as_the_bot_until_the_last_tick(tab, WORLD)
    tab.open("#/games")
    expect(page.get_by_role("listitem")).to_contain_text("Daily challenge")
    press(tab, "Open")
    page.locator("[data-do=step]").click()
    expect(page.get_by_role("dialog")).to_contain_text(
        "Won with a Power of 235. You matched the target (Power 235)."
    )
    press(tab, "Back to Today")
    expect(results(tab, "world")).to_have_text(["Power 235"] * 3)
    page.locator("[data-game=world]").get_by_role("link", name="Play again").click()
    expect(page.locator(".w-date")).to_contain_text("Day 1 ")
    press(tab, "New World")
    expect(page.locator(".today-bar")).to_have_count(0)

    tab.open(result_links.fragment(par_run(PUZZLES)))
    bar, run = page.locator(".today-bar"), PuzzleRun(puzzles.solve(PUZZLES.plan).items)
    expect(bar).to_contain_text("To beat: 2 mistakes")
    tab.open(PUZZLES.route._replace(place="friend").fragment)  # Not before their own try.
    page.get_by_role("button", name="Hint").click()
    expect(bar).to_contain_text("Now: 1 mistake")
    tab.reload()
    page.get_by_role("button", name="Hint").click()
    while not run.finished:
        solved, right = run.solved, finish(run.current_exercise().hint())
        cell(page, board.name(right)).click()
        run.take(right)
        expect(cell(page, board.name(right))).not_to_have_attribute(
            "aria-label", f"{board.name(right)}, empty"
        )
        if run.solved > solved:
            page.locator("[data-do=next]").click()
    expect(page.locator(".today-verdict")).to_have_text(
        "Solved with 1 mistake. You beat the target (2 mistakes).\n"
        "You beat your friend’s result (2 mistakes)."
    )
    press(tab, "Share")
    expect(page.get_by_text("Copied.")).to_be_visible()
    *lines, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert lines == [
        "Three Fronts · Territory · Dec 25, 2026",
        "My first try: 1 mistake ★ · Target: at most 2 mistakes",
    ]
    assert link.startswith(f"{tab.url}{PUZZLES.route.fragment}/beat/")
    press(tab, "Close")
    press(tab, "Friend’s replay")
    page.get_by_role("button", name="Show the next try").click()
    expect(page.locator(".task-reply")).to_have_attribute("data-says", "yes")
