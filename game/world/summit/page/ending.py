"""The ending: the goals and the scores, and then the debrief."""

from game.browser import device
from game.browser.dom import Element
from game.shell.host import Host
from game.world.rules.state import World
from game.world.summit.page.lists import SentenceList
from game.world.summit.rules import goals
from game.world.summit.rules.orders import summit_of
from game.world.summit.view import brief_text, debrief, round_text, screen_text
from game.world.summit.view.round_text import Sentence
from game.world.view.palette import COLOURS
from game.world.view.words import names, screens
from game.world.view.words.joining import labelled
from game.world.view.words.summit import round_name
from game.world.whatif.log import Log, WorldSession
from game.world.whatif_page.opener import compare

_EVENTS = 4


def fill(host: Host, box: Element, session: WorldSession) -> None:
    world = session.state
    plan = summit_of(world).plan
    box.toggle("flooded", not goals.is_wall_built(world))
    box.find("h2").text(debrief.verdict(world))
    box.find(".m-seed").text(screen_text.seed(world.seed))
    for nation in sorted(plan.seats, key=lambda nation: -goals.score(world, nation).total):
        _add_score(box.find(".m-scores"), world, nation)
    for number in range(1, plan.rounds + 1):
        item = box.find(".m-timeline").add("li")
        item.add("h3", text=round_name(number, plan.rounds))
        wall = Sentence(round_text.wall_change(world, number))
        events = round_text.events(world, number, _EVENTS, elsewhere=False)
        SentenceList(item.add("ul", "m-sentences")).show([*round_text.outcomes(world, number), wall, *events])
    points, turning = debrief.turning_points(Log.of(session), world), box.find(".m-turning")
    turning.show(bool(points))
    turning.find("p").text(debrief.turning_rule())
    for at, point in enumerate(points):
        button = turning.find("ol").add("li").add("button", "shell-button")
        button.add("small", text=round_name(point.round, plan.rounds) + " ")
        button.add("span", text=point.text + " ")
        button.add("b", text=screens.button("whatif-news"))
        button.set("data-do", "turning-point")
        button.set("data-arg", str(at))
    host.scope.actions(box, {"turning-point": lambda at: compare(host, session, points[int(at)].moment)})
    for question in debrief.questions(world):
        box.find(".m-questions").add("li", text=question)
    for paragraph in debrief.limits_of_the_model():
        box.find(".m-model").add("p", text=paragraph)

    def unfold() -> None:
        for part in box.all(":scope > details"):
            part.set("open", "")

    device.on_print(host.scope, unfold, lambda: None)


def _add_score(parent: Element, world: World, nation: int) -> None:
    card, score = parent.add("li", "m-card"), goals.score(world, nation)
    card.style("--nation", COLOURS[nation])
    card.add("h3", text=brief_text.team_title(world, nation))
    card.add("b", "m-total", screen_text.points(score.total))
    met = screen_text.label("met" if score.secret else "missed")
    card.add("p", "met" if score.secret else "", labelled(met, brief_text.secret_goal(world, nation)))
    parts = card.add("dl")
    for title, points in zip(screen_text.score_parts(), score, strict=True):
        if points:
            part = parts.add("div")
            part.add("dt", text=title)
            part.add("dd", text=names.signed(points))
