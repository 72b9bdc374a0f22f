"""The World Tour's regions, missions, stars and lessons.

Translators: The World Tour’s missions, each with a title and a one-line story. Titles may be rendered freely.
A ball is a round base that holds troops, and an order one sending of troops. Red is an enemy’s name, and the
General a computer opponent. Words in capitals are buttons.
"""

from game.balls.rules.goals import marked
from game.balls.rules.state import PLAYER, SECOND, State
from game.balls.rules.tour import MISSIONS, Star, StarKind, Topic
from game.balls.view.words.names import clock
from game.core.text import tr, tr_n

LESSON_LASTS = 20 * SECOND


def region_name(region: str) -> str:
    return {
        "europe": tr("Europe"),
        "south-america": tr("South America"),
        "north-america": tr("North America"),
        "africa": tr("Africa"),
        "asia": tr("Asia"),
        "oceania": tr("Oceania and Beyond"),
    }[region]


def mission_name(mission: str) -> str:
    return tr("Mission {number}: {title}", number=MISSIONS[mission].number, title=mission_title(mission))


def mission_title(mission: str) -> str:
    return _briefings()[mission][0]


def mission_story(mission: str) -> str:
    return _briefings()[mission][1]


def star(star: Star) -> str:
    amount = star.amount
    match star.kind:
        case StarKind.WIN:
            # Translators: This and the other “Win…” lines are the conditions for a star.
            return tr("Win the mission")
        case StarKind.TIME:
            # Translators: {time} is like 1:05.
            return tr("Win within {time}", time=clock(amount * SECOND))
        case StarKind.ORDERS:
            return tr_n("Win with {n} order", "Win with at most {n} orders", amount)
        case StarKind.LOSSES if amount:
            return tr_n("Win, losing a ball at most once", "Win, losing a ball at most {n} times", amount)
        case StarKind.LOSSES:
            return tr("Win without losing a ball")
        case StarKind.NO_POWERS:
            return tr("Win without using a power")
        case StarKind.BALLS:
            return tr_n("Win holding at least {n} ball", "Win holding at least {n} balls", amount)


def mission_hint(state: State) -> str | None:
    """What a first mission teaches, until the player has done it."""
    topic = MISSIONS[state.setup.mission].teaches
    if topic is None or state.result or _learnt(state, topic):
        return None
    return {
        Topic.REINFORCING: tr(
            "Drag from your full ball to your weak one. Troops that land on a friend join it."
        ),
        Topic.FACTORIES: tr("A factory makes two troops a second, not one. Take the nearest first."),
        Topic.FORTRESSES: tr("Your fortress takes 35% less damage. Leave troops in it, and let them come."),
        Topic.BLITZKRIEG: tr(
            "BLITZKRIEG doubles what all your balls make for 5 seconds. Take a few, then press it."
        ),
        Topic.AIR_STRIKE: tr(
            "Press AIR STRIKE, then the capital: it loses half its troops, walls or no walls."
        ),
        Topic.SEVERAL: tr(
            "Drag a box round your balls, or press SELECT ALL. Then choose one target for them all."
        ),
    }[topic]


def _learnt(state: State, topic: Topic) -> bool:
    mine = state.balls_of(PLAYER)
    marching = [swarm for swarm in state.swarms if swarm.side is PLAYER]
    match topic:
        case Topic.REINFORCING:
            weak, full = min(mine, key=state.troops), max(mine, key=state.troops)
            helped = any(swarm.target == weak for swarm in marching)
            return helped or 2 * state.troops(weak) >= state.troops(full) or state.tick >= LESSON_LASTS
        case Topic.SEVERAL:
            together = len({swarm.left for swarm in marching}) < len(marching)
            return together or len(mine) > len(state.map.balls_of(PLAYER)) or state.tick >= LESSON_LASTS
        case Topic.FACTORIES:
            return any(state.owners[ball] is PLAYER for ball in marked(state.map))
        case Topic.FORTRESSES:
            return state.tick >= LESSON_LASTS
        case Topic.BLITZKRIEG:
            return state.powers[PLAYER].blitz_ready > 0
        case Topic.AIR_STRIKE:
            return state.powers[PLAYER].strike_ready > 0


def _briefings() -> dict[str, tuple[str, str]]:
    return {
        "biscay": (tr("Two Harbours"), tr("Red is setting sail, and your harbour is nearly empty.")),
        "north-sea": (tr("Smoke on the Water"), tr("Two factories stand idle. Red has seen them too.")),
        "alps": (tr("The High Pass"), tr("Red has two factories. You have the mountains.")),
        "nordics": (tr("Midnight Sun"), tr("The more balls you hold, the more a Blitzkrieg gives.")),
        # Translators: A keep is a castle’s tower.
        "baltic": (tr("The Amber Keep"), tr("The capital is too full to storm. For now.")),
        "danube": (tr("All Together"), tr("None of your four balls is strong enough alone.")),
        "cone": (tr("Open Pampas"), tr("No walls, many roads, and two enemies in a hurry.")),
        "andes": (
            # Translators: The Andes.
            tr("The Long Spine"),
            tr("The capital is at the far end of the continent, and the clock is running."),
        ),
        "amazon": (
            tr("A Friend in Need"),
            tr("Your ally sits between two red fortresses. Troops that you send it join its own."),
        ),
        "south-atlantic": (
            tr("Message in a Bottle"),
            tr("Orders are scarce at sea. Make each one move many troops."),
        ),
        "south-america": (
            tr("Wide Awake"),
            tr("This General is alert: go all in, and it strikes what you left empty."),
        ),
        # Translators: A narrow passage.
        "isthmus": (tr("The Narrows"), tr("An enemy at each end, no powers, and a fortress in the middle.")),
        "antilles": (
            tr("Island Hopping"),
            tr("Three factories, and Red has one of them already."),
        ),
        "caribbean": (tr("Eye of the Storm"), tr("They come from every side. Your island must not fall.")),
        "gulf": (
            tr("The Sleeping Giant"),
            tr("Go straight for the capital, or wake the great factory first?"),
        ),
        "north-atlantic": (
            tr("The Lighthouse"),
            tr("Your ally is far to the north, and help takes long to arrive."),
        ),
        "cape": (
            tr("One Crossing"),
            tr("Your island makes troops fast, but you have few orders to spend them with."),
        ),
        "west-africa": (
            tr("Four Corners"),
            tr("Three Generals, and no two are friends. Let them tire each other."),
        ),
        "guinea": (tr("The Rock"), tr("Five sea lanes lead to your small island.")),
        "swahili": (tr("Trade Winds"), tr("You and the General, with no powers on either side.")),
        "africa": (tr("Three Furnaces"), tr("Three factories, with deserts and forests between them.")),
        "steppe": (tr("The Silk Road"), tr("The capital has walls, and a factory lies behind it.")),
        "spice": (tr("The Strait"), tr("This General has powers like yours, and your ally is in its way.")),
        "bengal": (tr("Monsoon"), tr("Whoever takes the great factory takes the bay. Count your orders.")),
        "east-asia": (
            tr("Workshops of the East"),
            tr("Two Generals with powers want the same three factories."),
        ),
        "asia": (
            tr("Four Winds"),
            tr("Three rivals, each for itself, and a great factory in the middle."),
        ),
        "coral": (tr("Bare Hands"), tr("The General has both powers. You have neither.")),
        "polynesia": (tr("The Last Atoll"), tr("Walls do not stop an Air Strike. Keep help close by.")),
        "micronesia": (
            tr("Stepping Stones"),
            tr("A fortress halfway, a fortress at the end, and little time."),
        ),
        "pacific": (tr("Ring of Fire"), tr("Two factories are near. The third is on the enemy's shore.")),
        "world": (tr("The Whole World"), tr("Two Generals, both powers, and every ball on the map.")),
    }
