"""The titles of the daily scenarios. The nations change from day to day, so the text names none."""

from game.core.text import tr


def title(id: str) -> str | None:
    return {
        "today-boom": tr("The Good Year"),
        "today-invasion": tr("Invaded"),
        "today-conquest": tr("A Neighbor’s Land"),
        "today-coalition": tr("Friends Wanted"),
        "today-tribute": tr("The Price of Peace"),
        "today-exile": tr("A Government in Exile"),
        # Translators: A scenario in which an old enemy must be made an ally.
        "today-feud": tr("From Enemy to Ally"),
        "today-arms_race": tr("The Arms Race"),
    }.get(id)


def briefing() -> str:
    # Translators: Power is the figure by which nations are ranked.
    return tr(
        "Meet the goals on the last day, with as much Power as you can. Power is Army + Economy "
        "+ half of Stability + 25 for each territory."
    )
