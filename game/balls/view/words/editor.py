"""What the map editor says.

Translators: In the map editor. A region is a round base that holds troops, and {ball} is its number. {name}
is a map’s name.
"""

from game.balls.bots.matches import Tally
from game.balls.rules.maps import NAME_LENGTH, Map
from game.balls.rules.state import SECOND
from game.balls.view.words.maps import goal
from game.balls.view.words.names import ball_name, building, clock
from game.core.notation import listed, number, percent, sentences
from game.core.text import isolated, tr, tr_n


def hint(tool: str, selected: bool, empty: bool) -> str:
    """Says what a press on the board would do with this tool."""
    if empty and tool != "place":
        # Translators: Place and Add region are buttons.
        return tr("The board is empty. Choose Place, or Add region.")
    if empty:
        return tr("Tap the board to place your first region.")
    if selected and tool == "move":
        return tr("Drag the region, or tap where you want it.")
    if selected and tool in ("road", "lane"):
        return tr("Now tap the region at the other end.")
    return {
        "place": tr("Tap the board to add a region. Tap a region to edit it."),
        "move": tr("Drag a region to move it, or tap it to edit it."),
        "road": tr("Drag between two regions to add or remove a road."),
        "lane": tr("Drag between two regions to add or remove a sea lane."),
        "delete": tr("Tap a region or a road to delete it."),
    }[tool]


def ball_label(map: Map, index: int) -> str:
    ball = map.balls[index]
    return listed([ball_name(index, ball.owner, ball.troops), *building(ball.kind)])


def ball_title(index: int | None) -> str:
    return tr("Region") if index is None else tr("Region {ball}", ball=index + 1)


def whereabouts(map: Map, index: int) -> str:
    ball, roads = map.balls[index], map.roads + map.lanes
    others = listed(str(n + 1) for n in sorted(a + b - index for a, b in roads if index in (a, b)))
    if others:
        # Translators: A ball’s coordinates. {others} is a list of balls’ numbers.
        return tr("At {x}, {y}. Roads to {others}.", x=ball.x, y=ball.y, others=others)
    # Translators: A ball’s coordinates.
    return tr("At {x}, {y}. No roads.", x=ball.x, y=ball.y)


def size(map: Map) -> str:
    roads = len(map.roads) + len(map.lanes)
    return " · ".join(
        (tr_n("{n} region", "{n} regions", len(map.balls)), tr_n("{n} road", "{n} roads", roads))
    )


def ready(map: Map) -> str:
    # Translators: {goal} is a goal’s title, such as “Take every region”.
    return tr("Ready to play. Goal: {goal}.", goal=goal(map))


def more_faults(count: int) -> str:
    return tr_n("There is {n} more problem.", "There are {n} more problems.", count)


def not_a_number() -> str:
    return tr("Type a whole number.")


def pace(ticks: int) -> str:
    # Translators: Seconds, perhaps with a decimal.
    return tr("{seconds} s", seconds=number(ticks / SECOND, 1 if ticks % SECOND else 0))


def test_button(testing: bool) -> str:
    return tr("Stop test") if testing else tr("Test with bots")


def testing(tally: Tally, games: int) -> str:
    # Translators: All three are numbers. Word it so that nothing agrees with {won}.
    return tr(
        "Playing game {game} of {games}: {won} won so far.",
        game=min(tally.games + 1, games),
        games=games,
        won=tally.won,
    )


def tested(tally: Tally) -> str:
    said = [
        # Translators: {percent} has its sign: "40%". The bot played the player’s side.
        tr_n(
            "Win rate {percent}: a bot playing your side won {won} of {n} game.",
            "Win rate {percent}: a bot playing your side won {won} of {n} games.",
            tally.games,
            won=tally.won,
            percent=percent(100 * tally.won / tally.games),
        )
    ]
    if tally.wins:
        # Translators: {time} is like 1:05.
        said.append(tr("A typical win took {time}.", time=clock(sorted(tally.wins)[tally.won // 2])))
    if tally.drawn:
        said.append(tr_n("{n} game did not end.", "{n} games did not end.", tally.drawn))
    return sentences(said)


def map_name(map: Map) -> str:
    return isolated(map.name).strip() or tr("Untitled map")


def copy_name(map: Map) -> str:
    return tr("Copy of {name}", name=map.name or tr("Untitled map"))


def level_name(level: int) -> str:
    return tr("Level {level}", level=level)


def skirmish_name(seed: int) -> str:
    return tr("Skirmish {seed}", seed=seed)


def saved(map: Map) -> str:
    return tr("“{name}” is in My maps. Every change is saved as you make it.", name=map_name(map))


def not_saved_yet(map: Map) -> str:
    return tr(
        "“{name}” is not saved yet. Keep this page open, or press Share to get a link to it.",
        name=map_name(map),
    )


def blank_not_saved() -> str:
    return tr("A blank map is not saved. Place a region first.")


def name_cut() -> str:
    # Translators: {most} is 40.
    return tr("A name can be {most} characters long at most, so the rest is left out.", most=NAME_LENGTH)


def both_kept() -> str:
    return tr("Another tab has changed this map too. Both versions are in My maps.")


def deleted_elsewhere(map: Map) -> str:
    return tr("Another tab has deleted “{name}”.", name=map_name(map))


def sharing(playable: bool) -> tuple[str, str]:
    if playable:
        return tr("Share this map"), tr(
            "The link holds the whole map. Whoever opens it can play and edit it."
        )
    return tr("Share this map"), tr("This map cannot be played yet, so the link opens it in the editor.")


def bad_link(reason: str) -> str:
    # Translators: {reason} is a whole sentence.
    return tr("That map cannot be opened. {reason}", reason=reason)


def delete_question(name: str) -> tuple[str, str, str]:
    return (
        tr("Delete “{name}”?", name=name),
        # Translators: The deleted map’s.
        tr("Its links and the games played on it still work."),
        tr("Delete"),
    )


def unreadable_name() -> str:
    return tr("Unreadable map")
