"""The Bot Lab: a learner's Python plays Country Balls. Only `api` is public."""

from game.core.description import Section, later
from game.core.text import tr

SECTION = Section(
    name="lab",
    route="lab",
    show=later("game.lab.page:show"),
    downloading=lambda: tr("Downloading the Bot Lab…"),
    formats=later("game.lab.progress:FORMATS"),
    title=lambda: tr("Bot Lab"),
    assignments=later("game.lab.for_classroom:OFFER"),
    needs=("balls", "balls-modes"),
    on_first_use=True,
)
