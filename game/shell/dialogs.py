"""Opens modal dialogs: those in a page's HTML, copies of the shell's templates, and questions."""

from collections.abc import Callable

from game.browser.dom import PAGE, Element
from game.browser.scope import Scope
from game.core.text import tr
from game.shell.notices import Choices

_shell = PAGE.find("#shell")


class Dialog:
    """A `<dialog>` in a page's HTML. Escape and any `data-do="close"` inside close it."""

    def __init__(self, scope: Scope, box: Element, changed: Callable[[], object] = lambda: None) -> None:
        """`changed` is called when it has opened or closed."""
        self.box = box
        self._changed = changed
        scope.on_close(box.close)
        scope.on(box, "close", changed)
        scope.actions(box, {"close": lambda _: box.close()})

    @property
    def is_open(self) -> bool:
        return self.box.is_open

    def open(self) -> None:
        self.box.open()
        self._changed()

    def close(self) -> None:
        self.box.close()


def open_copy(scope: Scope, template: Element) -> tuple[Scope, Element]:
    """Opens a copy of a template's `<dialog>`. Returns its scope and element, which close together."""
    shown = scope.child()
    box = _shell.add_copy(template)
    shown.on_close(box.remove)
    shown.on(box, "close", shown.close)
    Dialog(shown, box).open()
    return shown, box


def ask(scope: Scope, title: str, text: str, choices: Choices, detail: str = "") -> None:
    """Asks a question in a dialog. Put the harmless choice first: it has focus, and Escape chooses it."""
    shown, box = open_copy(scope, PAGE.find("#question"))
    box.find("h2").text(title)
    box.find("p").text(text)
    box.find("details").show(bool(detail))
    box.find("pre").text(detail)

    def choose(action: Callable[[], object]) -> Callable[[], None]:
        def chosen() -> None:
            shown.close()
            action()

        return chosen

    row = box.find(".shell-choices")
    for name, action in choices.items():
        shown.on(row.add("button", "shell-button", name), "click", choose(action))
    shown.on(box, "cancel", choose(next(iter(choices.values()))), prevent=True)
    row.find("button").focus()


def confirm(scope: Scope, title: str, text: str, yes: str, action: Callable[[], object]) -> None:
    """Asks before an action that cannot be undone. Leaving a game needs none, as it stays in My games."""
    ask(scope, title, text, {tr("Cancel"): lambda: None, yes: action})
