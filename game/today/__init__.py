"""Today: a challenge a day from each game that offers one."""

from game.core.description import Section, later
from game.core.routes import TODAY
from game.core.text import tr

SECTION = Section(
    name="today",
    route="today",
    show=later("game.today.page:show"),
    downloading=lambda: tr("Downloading today’s challenges…"),
    formats=later("game.today.progress:FORMATS"),
    game_routes={TODAY: later("game.today.page.opening:enter")},
)
