"""The guide of the first scenario, which asks for each order in turn.

Translators: Each is one step of a lesson. Invest, Recruit, Peace, Trade, Alliance, War and “Run to the next
event” are buttons. The names of nations stay as they are.
"""

from game.core.text import tr
from game.world.content.scenarios import ASTERIA, CYRENIA, FARON, SCENARIOS
from game.world.rules.news import NewsKind
from game.world.rules.scenario import Request
from game.world.rules.state import ALLIANCE, NEUTRAL, PEACE, WAR, World


def is_guided(world: World) -> bool:
    return world.setup == SCENARIOS[0]


def next_step(world: World) -> str:
    """Returns the first thing that is still to do."""
    me = world.player or 0
    done = {news.kind for news in world.chronicle if news.by == me}
    friend, enemy, rival = (world.border(me, other).relation for other in (ASTERIA, CYRENIA, FARON))
    has_land = world.nations[me].territory > 1
    waiting = world.court.envoys if world.court else []
    if not has_land and any(one.sender == FARON and one.errand is Request.PEACE for one in waiting):
        return tr("Faron’s envoy wants peace, but you need its land. Press the yellow bar, and refuse.")
    if waiting:
        return tr("An envoy is waiting. Press the yellow bar, and give your answer.")
    if NewsKind.INVESTED not in done:
        return tr("Press Invest to raise your Economy.")
    if NewsKind.RECRUITED not in done:
        return tr("Press Recruit to raise your Army.")
    if enemy is WAR:
        return tr("Cyrenia is at war with you. Click Cyrenia, then press Peace.")
    if friend in (NEUTRAL, PEACE) and NewsKind.TRADE not in done:
        return tr("Click Asteria, then press Trade to raise its opinion of you.")
    if friend not in (ALLIANCE, WAR):
        return tr("Click Asteria, then press Alliance. An ally adds to your strength.")
    if has_land:
        return tr("Goals count on the last day. Press Run to the next event until then.")
    if rival is PEACE:
        return tr("You cannot attack Faron until your treaty ends. Press Run to the next event.")
    if rival is WAR:
        return tr("A war score of 100 wins a territory. Press Run to the next event.")
    return tr("To win your land back, click Faron, then press War.")
