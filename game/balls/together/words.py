"""What the form of a match of two players says.

Translators: Blue, Red and Green are the players. A region is a round base that holds troops.
"""

from game.balls.progress.together import MatchChoice
from game.balls.rules.maps import Map
from game.balls.view.words.faults import fault
from game.balls.view.words.rivals import rival_line, rival_name
from game.core.facts import Fact
from game.core.notation import listed, sentences
from game.core.text import isolated, tr, tr_n


def own_map(map: Map) -> str:
    return listed([isolated(map.name) or tr("Custom map"), tr_n("{n} region", "{n} regions", len(map.balls))])


def second_production(allied: bool) -> str:
    return tr("Green’s production") if allied else tr("Red’s production")


def about(choice: MatchChoice) -> str:
    if choice.allied:
        return tr("{label}: {text}", label=rival_name(choice.rung), text=rival_line(choice.rung))
    return tr("Best of three, swapping sides. For an even game, give the weaker player more production.")


def unfinished(found: Fact) -> str:
    return sentences([tr("This map cannot be played yet."), fault(found)])


def no_room() -> str:
    return tr("This map has no region for Green. Add a neutral one in the Map editor.")
