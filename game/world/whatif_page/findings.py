"""What the other futures show: the answer at the top, and a line for each measure."""

from game.browser.dom import Element, Rows
from game.core.notation import sentences
from game.world.view.words import decisions, whatif
from game.world.view.words import findings as said
from game.world.whatif import conclusion, significance
from game.world.whatif.futures import COUNTED, Future, measures
from game.world.whatif.question import Fork, WhatIfQuestion
from game.world.whatif.significance import MeasureResult, Significance


class Findings:
    def __init__(self, root: Element) -> None:
        self.answer = ""
        self._box, panel = root.find(".q-answer"), root.find(".q-findings")
        self._gist, self._detail = self._box.find("b"), self._box.find("span")
        self._bar, self._heading = self._box.find("progress"), panel.find("h2")
        self._skipped, self._method, self._print = panel.all(".q-skipped, .q-method, .q-print")
        self._sides = panel.all(".q-sides span")
        template = panel.find("template")

        def make(parent: Element) -> tuple[Element, ...]:
            row = parent.add_copy(template)
            return row, row.find("p"), row.find(".q-verdict b"), row.find("span"), *row.all("i")

        self._rows = Rows(panel.find("ul"), make)

    def show(self, fork: Fork, futures: list[Future]) -> None:
        """Figures update with each future. Verdicts wait for the last, since an early one would be biased."""
        question, wanted = fork.question, fork.question.futures
        found = significance.findings(futures, measures(fork), fork.subject) if futures else []
        complete = len(futures) == wanted
        gist, detail = (
            said.answer(found, question, fork.subject) if complete else said.running(len(futures), wanted)
        )
        self.answer = sentences([gist, detail])
        self._gist.text(gist)
        self._detail.text(detail)
        real = complete and conclusion.conclude(conclusion.outcomes(found, question, fork.subject))
        self._box.set("data-verdict", Significance.REAL.value if real else None)
        self._bar.show(not complete)
        self._bar.set("value", f"{len(futures) / wanted:.2f}")
        self._heading.text(said.heading(wanted))
        for side, name in enumerate(self._sides):
            name.text(decisions.choice(question.moment, question.choice(side)))
        self._skipped.text(said.skipped(futures) if futures else "")
        self._method.text(said.method(len(measures(fork))))
        self._print.text(sentences(whatif.small_print(fork)))
        for parts, finding in zip(self._rows.resize(len(found)), found, strict=True):
            _fill(parts, finding, question, complete)


def _fill(
    parts: tuple[Element, ...], finding: MeasureResult, question: WhatIfQuestion, complete: bool
) -> None:
    row, sentence, verdict, odds, *bars = parts
    row.set("data-verdict", finding.verdict.value if complete else None)
    sentence.text(said.sentence(finding, question))
    verdict.text(said.verdict(finding) if complete else said.too_early())
    odds.text(said.odds(finding) if complete else "")
    totals = finding.total(0), finding.total(1)
    full = len(finding.pairs) if finding.measure in COUNTED else max(1, *totals)
    for bar, total in zip(bars, totals, strict=True):
        bar.style("--share", f"{100 * total // full}%")
