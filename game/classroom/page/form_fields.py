"""Builds the fields that a game describes for one kind of assignment, and reads their values."""

from game.browser.dom import Element
from game.core.assignments import AssignmentKind, FormField, FormValues
from game.core.text import tr
from game.shell import seeds


class KindFields:
    def __init__(self, game: str, kind: AssignmentKind, remembered: FormValues) -> None:
        self.game, self.kind, self._remembered = game, kind, remembered
        self.lists_own = any(field.lists_own for field in kind.fields)
        self._controls: dict[str, Element] = {}

    def put_in(self, parent: Element) -> None:
        """Builds the fields on first use. After that they keep their values."""
        if self._controls:
            parent.put(self._box)
            return
        kind = self.kind
        self._box: Element = parent.add("div", "class-fields")
        self._controls = {
            field.name: self._add(field, self._remembered.get(f"{kind.name}/{field.name}", field.default))
            for field in kind.fields
        }
        if kind.help:
            about = self._box.add("details", "class-help")
            about.add("summary", text=tr("Details"))
            about.add("p", text=kind.help)
        if kind.link:
            link = self._box.add("a", "class-tool", kind.link[0])
            link.set("href", kind.link[1])
            link.set("target", "_blank")

    def list_own(self, choices: dict[str, str]) -> None:
        for field in self.kind.fields:
            if field.lists_own:
                _fill_menu(self._controls[field.name], field, self._controls[field.name].value, choices)

    def update(self) -> None:
        for field in self.kind.fields:
            if field.disabled_by:
                self._controls[field.name].enable(not self._controls[field.disabled_by].checked)

    def read(self, status: Element) -> FormValues | None:
        """Returns the values. If a seed is not valid, it says so in `status` and returns None."""
        values = {}
        for field in self.kind.fields:
            control = self._controls[field.name]
            if field.control == "seed":
                typed = seeds.SeedField(control, status)
                if (seed := typed.read() if control.value.strip() else seeds.new()) is None:
                    return None
                typed.show(seed)
            if field.control == "checklist":
                values[field.name] = " ".join(box.value for box in control.all(":checked"))
            else:
                values[field.name] = "" if field.control == "tick" and not control.checked else control.value
        return values

    def _add(self, field: FormField, value: str) -> Element:
        if field.control == "checklist":
            control = self._box.add("fieldset", "class-checklist")
            control.add("legend", "visually-hidden", field.label)
            for option, label in field.options.items():
                _add_tick_box(control, label, option in value.split()).value = option
        elif field.control == "tick":
            control = _add_tick_box(self._box, field.label, bool(value))
        elif field.control == "menu":
            control = self._box.add("label", "shell-field", field.label).add("select")
            _fill_menu(control, field, value, {})
        else:
            is_seed = field.control == "seed"
            holder = self._box.add(
                "label", "shell-field" if is_seed else "shell-field class-whole", field.label
            )
            control = holder.add("input" if is_seed else "textarea")
            # Translators: In the empty field “Seed”. The page then picks one.
            for_seed = {"inputmode": "numeric", "placeholder": tr("Any"), "autocomplete": "off"}
            for attribute in (for_seed if is_seed else {"rows": "3", "spellcheck": "false"}).items():
                control.set(*attribute)
            control.value = value
        control.set("name", field.name)
        return control


def _fill_menu(menu: Element, field: FormField, value: str, own: dict[str, str]) -> None:
    options = {**field.options, **own}
    menu.clear()
    for option, label in options.items():
        menu.add_option(option, label)
    menu.value = value if value in options else field.default or menu.value


def _add_tick_box(parent: Element, text: str, ticked: bool) -> Element:
    label = parent.add("label", "class-tick")
    box = label.add("input")
    box.set("type", "checkbox")
    box.checked = ticked
    label.add("span", text=text)
    return box
