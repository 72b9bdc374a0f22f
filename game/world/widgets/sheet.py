"""The dialog in which every explanation opens."""

from collections.abc import Sequence

from game.browser.dom import Element
from game.shell.dialogs import Dialog
from game.world.view.words.sheets import InfoSheet, SheetSection
from game.world.widgets.controls import ButtonSpec, list_lines


def _add_section(parent: Element, section: SheetSection, heading: str = "h3") -> None:
    parent.add(heading, text=section.heading)
    if section.lines:
        list_lines(parent.add("ul", "w-lines"), section.lines)
    if section.note:
        parent.add("p", text=section.note)


class SheetDialog:
    def __init__(self, dialog: Dialog) -> None:
        self._dialog, box = dialog, dialog.box
        self._kicker, self._title = box.find(".w-kicker"), box.find("h2")
        self._body, self._choices = box.find(".w-sections"), box.find(".w-choices")

    def open(
        self, sheet: InfoSheet, choices: Sequence[ButtonSpec] = (), mood: str = "", lead_to_last: bool = True
    ) -> None:
        self._dialog.box.set("data-mood", mood)
        self.fill(sheet)
        self._choices.clear()
        self._choices.show(bool(choices))
        for choice in choices:
            leading = lead_to_last and choice is choices[-1]
            choice.put_on(self._choices.add("button", "shell-button primary" if leading else "shell-button"))
        self._dialog.open()

    def fill(self, sheet: InfoSheet) -> None:
        self._kicker.text(sheet.kicker)
        self._title.text(sheet.title)
        self._body.clear()
        if sheet.lead:
            self._body.add("p", "w-lead", sheet.lead)
        shown = sheet.sections[: sheet.unfolded]
        folded = sheet.sections[len(shown) :]
        for section in shown:
            _add_section(self._body, section)
        if sheet.fold:
            fold = self._body.add("details")
            fold.add("summary", text=sheet.fold)
            for section in folded:
                _add_section(fold, section)
        else:
            for section in folded:
                _add_section(self._body.add("details"), section, "summary")
