"""World at War & Peace: a day-by-day simulation of sixteen nations."""

from game.core.description import GameDescription, later
from game.core.text import tr

GAME = GameDescription(
    name="world",
    title=lambda: tr("World at War & Peace"),
    # Translators: Short for the game World at War & Peace.
    short_title=lambda: tr("World"),
    color="#7fe0a8",
    rules=later("game.world.simulation:RULES"),
    words=later("game.world.view.words:WORDS"),
    picture=later("game.world.view.picture:draw_picture"),
    page=later("game.world.page.game:Page"),
    modes={
        "scenarios": later("game.world.term.page.scenarios:show"),
        "summit": later("game.world.summit.page:show"),
        "whatif": later("game.world.whatif_page.screen:show"),
    },
    mode_of=lambda setup: "summit" if setup.mode.teams else "",
    formats=later("game.world.progress:FORMATS"),
    daily=later("game.world.for_today:DAILY"),
    assignments=later("game.world.for_classroom:OFFER"),
    progress=later("game.world.progress.summary:FIGURES"),
)
