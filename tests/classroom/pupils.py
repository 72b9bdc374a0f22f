"""Result links of games played by scripted learners, and a teacher who collects them without a browser."""

import io
import zipfile
from functools import cache

from game.classroom import export, intake, migrations, report
from game.classroom.gradebook import Gradebook, new_pupil
from game.classroom.intake import files
from game.classroom.intake.sheet import ResultSheet
from game.classroom.marking import LinkMarker
from game.core import class_codes, links
from game.core.session import Session
from game.core.work import finish
from game.territory.measure import learners
from game.territory.rules import RULES
from game.territory.rules.model import LATEST_OPPONENT, Level, Setup
from game.territory.teaching import TerritoryMarker
from tools.site import ROOT

SITE = "https://school.example/three-fronts/"
CLASS_ID = "0badc0de"
ASSIGNED = Setup(Level.BASIC, seed=7)
FROM_THE_FORM = Setup(Level.BASIC, seed=7, opponent_version=LATEST_OPPONENT)
INVITATION = SITE + links.fragment(links.invitation(RULES, ASSIGNED, assignment=True))
TERRITORY = TerritoryMarker((ROOT / "game/territory/content/puzzles.json").read_bytes())
MARKER = LinkMarker()
MARKER.games["territory"] = TERRITORY
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


@cache
def session(number, setup=ASSIGNED):
    """Even numbers are attentive beginners, and odd ones play and answer at random."""
    learner = learners.LEARNERS["Random moves, random answers" if number % 2 else "Attentive beginner"]

    def moves(position, seed, seen):
        return learner.moves(position, seed + number, seen)

    played = Session(RULES, setup)
    for move in learners.answered(learner, learners.stones_only(moves, setup)).moves:
        played.act(move)
    return played


def link(number, player="", setup=ASSIGNED, assignment=None):
    return SITE + links.fragment(session(number, setup).record(player, assignment))


def pasted(text, source="", sender=""):
    found = finish(intake.from_text(text, source, sender))
    return finish(found.entries()) if isinstance(found, ResultSheet) else found


def decode(data, stated):
    yield
    return data.decode(stated or "utf-8-sig", "replace")


def dropped(data, name="results.csv"):
    entries = []
    for part in finish(files.parts(name, data, decode)):
        if isinstance(part, files.UndecodedText):
            entries += pasted(
                part.data.decode(part.encoding or "utf-8-sig", "replace"), part.source, part.sender
            )
        elif (sheet := finish(ResultSheet.read(part.table, part.source))).links:
            entries += finish(sheet.entries())
    return entries


def noted(address, **note):
    return SITE + class_codes.with_note(address.removeprefix(SITE), class_codes.ClassNote(**note))


class Teacher:
    def __init__(self, *texts, pupils=(), made=(), book=None):
        self.book = book or Gradebook(id=CLASS_ID * bool(pupils), has_codes=bool(pupils))
        self.book.save_pupils(map(new_pupil, pupils))
        self.made = [one.fragment for one in made]
        for text in texts:
            self.book.add(pasted(text))

    @property
    def links(self):
        return self.made + [entry.link for entry in self.book.entries]

    @property
    def report(self):
        finish(MARKER.mark([one for one in self.links if one not in MARKER.read], lambda *_: None))
        finish(migrations.take_over_corrections(self.book, MARKER.read))(self.book)
        return finish(report.build(self.book, self.made, MARKER))

    @property
    def rows(self):
        return [row for results in self.report.results for row in results.rows]

    @property
    def flags(self):
        return [(row.pupil, *row.all_flags) for row in self.rows]

    def csv(self, separator=","):
        return finish(export.as_csv(self.report, SITE, separator))


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()


def relations(*found):
    items = (
        f'<Relationship Id="r{at}" Type="{RELATIONS}/{kind}" Target="{target}"'
        + (' TargetMode="External"/>' if kind == "hyperlink" else "/>")
        for at, (kind, target) in enumerate(found)
    )
    return f"<Relationships>{''.join(items)}</Relationships>"


def workbook(*sheets, strings="", hyperlinks=()):
    """Returns an XLSX file. Its sheets have unusual paths, which a reader must look up and cannot guess."""
    tabs = "".join(f'<sheet name="Tab {at}" r:id="r{at}"/>' for at in range(len(sheets)))
    parts = [("worksheet", f"/data/tab{at}.xml") for at in range(len(sheets))] + [
        ("sharedStrings", "text.xml")
    ]
    return zipped(
        {
            "_rels/.rels": relations(("officeDocument", "xl/book.xml")),
            "xl/book.xml": f"<workbook>{tabs}</workbook>",
            "xl/_rels/book.xml.rels": relations(*parts),
            "xl/text.xml": f"<sst>{strings}</sst>",
            "data/_rels/tab0.xml.rels": relations(*(("hyperlink", target) for target in hyperlinks)),
            **{f"data/tab{at}.xml": sheet for at, sheet in enumerate(sheets)},
        }
    )


def sheet(*rows, after=""):
    """Returns a sheet's XML, without row or cell numbers. A cell that starts with < is used as raw XML."""
    cells = (
        "".join(cell if cell[:1] == "<" else f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in row)
        for row in rows
    )
    return f"<worksheet>{''.join(f'<row>{row}</row>' for row in cells)}{after}</worksheet>"
