"""The class report: pupils' result links in, a table out. Nothing leaves the browser."""

from game.core.description import Section, later
from game.core.text import tr

SECTION = Section(
    name="classroom",
    route="class",
    show=later("game.classroom.page:show"),
    downloading=lambda: tr("Downloading the teacher’s page…"),
    needs=("territory",),
    formats=later("game.classroom.progress:FORMATS"),
)
