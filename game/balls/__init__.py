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
    modes={
        "tour": later("game.balls.tour.page:show"),
        "editor": later("game.balls.editor.page:show"),
        "together": later("game.balls.together.page.form:show"),
        "conquest": later("game.balls.conquest.page.screen:show"),
        "chart": later("game.balls.chart.page:show"),
        "work": later("game.balls.tour.page.work:show_work"),
        "answers": later("game.balls.tour.page.work:show_answers"),
    },
    formats=later("game.balls.progress:FORMATS"),
    daily=later("game.balls.for_today:DAILY"),
    assignments=later("game.balls.for_classroom:OFFER"),
    progress=later("game.balls.progress.summary:FIGURES"),
    downloading_content=lambda: tr("Downloading the map…"),
)
