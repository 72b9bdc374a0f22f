"""Territory: thirty moves of a small Go, against five levels of computer, with a coach."""

from game.core.description import GameDescription, later
from game.core.text import tr

GAME = GameDescription(
    name="territory",
    # Translators: A game’s title, and also the plain word.
    title=lambda: tr("Territory"),
    short_title=lambda: tr("Territory"),
    color="#ffd166",
    rules=later("game.territory.rules:RULES"),
    words=later("game.territory.view.words:WORDS"),
    picture=later("game.territory.view.drawing:draw_picture"),
    page=later("game.territory.page:Page"),
    places=("start", "objectives", "levels", "free"),
    modes={
        "friend": later("game.territory.friend.page:show"),
        "learn": later("game.territory.course.page.learn:show"),
        "puzzles": later("game.territory.course.page.puzzles:show"),
        "work": later("game.territory.course.page.work:show"),
        "answers": later("game.territory.course.page.answers:show"),
    },
    formats=later("game.territory.progress:FORMATS"),
    daily=later("game.territory.for_today:DAILY"),
    progress=later("game.territory.progress.summary:FIGURES"),
    downloading_content=lambda: tr("Downloading the puzzles…"),
    assignments=later("game.territory.for_classroom:OFFER"),
)
