"""Country Balls: World War. Send troops along roads until every region is yours."""

from game.core.description import GameDescription, later
from game.core.text import tr

GAME = GameDescription(
    name="balls",
    # Translators: A game’s title. Country balls are cartoon balls painted as flags.
    title=lambda: tr("Country Balls: World War"),
    short_title=lambda: tr("Country Balls"),
    color="#6cc7ff",
    rules=later("game.balls.rules:RULES"),
    words=later("game.balls.view.words:WORDS"),
    picture=later("game.balls.view.picture:draw_picture"),
    page=later("game.balls.page:Page"),
    places=("menu",),
    modes={"tour": later("game.balls.tour.page:show"), "editor": later("game.balls.editor.page:show")},
    formats=later("game.balls.progress:FORMATS"),
    daily=later("game.balls.for_today:DAILY"),
    progress=later("game.balls.progress.summary:FIGURES"),
    downloading_content=lambda: tr("Downloading the map…"),
)
