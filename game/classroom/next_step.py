"""Says what the teacher should do next."""

from typing import NamedTuple

from game.classroom.gradebook import Gradebook
from game.classroom.report import AssignmentResults, ClassReport
from game.core.text import isolated, tr, tr_n


class NextStep(NamedTuple):
    text: str
    results: AssignmentResults | None = None
    """The assignment whose results the teacher should look at."""


def next_step(book: Gradebook, report: ClassReport, has_classes: bool) -> NextStep:
    doubts = [results for results in report.results for row in results.rows if row.needs_check]
    if doubts:
        text = tr_n("Check whose {n} result is.", "Check whose {n} results are.", len(doubts))
        return NextStep(text, doubts[-1])
    if not report.results:
        if book.has_codes:
            return NextStep(tr("Give each pupil their code, and then set an assignment."))
        if has_classes:
            return NextStep(tr("Choose a class, or set an assignment without one."))
        return NextStep(tr("Press “New class”, or set an assignment without one."))
    last = next((results for results in reversed(report.results) if results.links), report.results[-1])
    name = isolated(last.name)
    if not last.rows:
        return NextStep(tr("Send the link for “{assignment}”, and then paste the results.", assignment=name))
    if unmarked := next((results for results in reversed(report.results) if results.unmarked), None):
        return NextStep(tr("Press “Mark” for “{assignment}”.", assignment=isolated(unmarked.name)), unmarked)
    if missing := len(last.missing):
        text = tr_n(
            "{n} pupil has not handed in “{assignment}”.",
            "{n} pupils have not handed in “{assignment}”.",
            missing,
            assignment=name,
        )
        return NextStep(text, last)
    return NextStep(tr("Look at the results of “{assignment}”, or set the next one.", assignment=name), last)
