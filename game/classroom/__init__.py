"""The teacher's page. It makes assignments and marks pupils' result links, all within the browser."""

from game.core.description import Section, later
from game.core.text import tr

SECTION = Section(
    name="classroom",
    route="class",
    show=later("game.classroom.page:show"),
    downloading=lambda: tr("Downloading the teacher’s page…"),
    formats=later("game.classroom.progress:FORMATS"),
    store_of=later("game.classroom.page.state:store_of"),
)
