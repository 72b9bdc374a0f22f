"""The menu of classes, and the slips with their pupils' codes."""

from collections.abc import Callable

from game.browser import device
from game.browser.dom import Element
from game.browser.scope import Scope
from game.classroom.gradebook import NO_CLASS, Gradebook
from game.classroom.page.state import STATE, STORAGE
from game.core import class_codes
from game.core.text import tr


def class_name(name: str) -> str:
    """A gradebook from an earlier release has pupils but no name."""
    return name or tr("My class")


def no_class_name(book: Gradebook) -> str:
    return class_name("") if book.pupils else tr("No class")


class ClassMenu:
    def __init__(self, scope: Scope, root: Element, chosen: Callable[[str], object]) -> None:
        self._root, self._menu, self._label = root, root.find("[name=class]"), root.find(".class-menu")
        self._edit, self._codes_button = root.find("[data-do=edit-class]"), root.find("[data-do=codes]")
        self._codes, self._slips = root.find(".class-codes"), root.find(".class-slips")
        self._printed_name = root.find(".class-printed-name")
        self._options: list[tuple[str, str]] = []
        scope.on(self._menu, "change", lambda: chosen(self._menu.value))
        handlers: dict[str, Callable[[str], object]] = {
            "codes": lambda _: self.open_codes(),
            "close-codes": self._press_close,
            "print-codes": lambda _: device.print_page(),
        }
        scope.actions(root, handlers)

    def show(self) -> None:
        book, classes = STATE.book, STORAGE.classes
        ranks = device.alphabetical_ranks(classes.values())
        options = [(id, class_name(classes[id])) for id in sorted(classes, key=lambda id: ranks[classes[id]])]
        options.append((NO_CLASS, no_class_name(STORAGE.book_of(NO_CLASS))))
        if options != self._options:
            self._options = options
            self._menu.clear()
            for id, name in options:
                self._menu.add_option(id, name).set("translate", "no")
        self._menu.value = STORAGE.shown
        self._label.show(bool(classes or book.pupils))
        self._edit.show(bool(book.id or book.pupils))
        self._codes_button.show(book.has_codes)
        self._printed_name.text(book.name)
        if STATE.shows_codes and book.has_codes:
            self._show_slips(book)
        else:
            self.close_codes()

    def open_codes(self) -> None:
        STATE.shows_codes = True
        self.show()
        self._codes.find("[data-do=print-codes]").focus()
        for part in (*self._slips.all("li:first-child"), self._codes.find(".class-report-head")):
            part.reveal()

    def close_codes(self) -> None:
        STATE.shows_codes = False
        self._codes.show(False)
        self._slips.clear()
        self._root.toggle("class-prints-codes", False)

    def _press_close(self, _arg: str) -> None:
        """A class with no assignment yet goes on to the form that sets one."""
        self.close_codes()
        if STATE.book.assignments:
            self._codes_button.focus(scroll=True)
        else:
            self._root.find(".class-form").reveal()
            self._root.find("[name=kind]").focus(scroll=True)
            self._root.find("[name=title]").reveal()

    def _show_slips(self, book: Gradebook) -> None:
        pupils = [pupil for pupil in book.pupils if pupil.number and not pupil.has_left]
        ranks = device.alphabetical_ranks(pupil.name for pupil in pupils)
        self._slips.clear()
        for pupil in sorted(pupils, key=lambda pupil: ranks[pupil.name]):
            slip = self._slips.add("li")
            slip.add("bdi", text=pupil.name)
            slip.add("code", text=class_codes.code_for(book.id, pupil.number))
            slip.add("small", text=book.name)
        self._codes.show()
        self._root.toggle("class-prints-codes", True)
