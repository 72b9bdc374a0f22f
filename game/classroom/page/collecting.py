"""Reads pasted text and dropped files into the gradebooks."""

from collections.abc import Callable

from game.browser import device, reading
from game.browser.dom import Element
from game.browser.scope import Scope
from game.classroom import filing, intake
from game.classroom.entry import GradebookEntry, is_result
from game.classroom.gradebook import NO_CLASS
from game.classroom.intake import files
from game.classroom.intake.files import UndecodedText, WorkbookTable
from game.classroom.intake.sheet import ResultSheet
from game.classroom.page.column_menus import ColumnMenus
from game.classroom.page.state import STATE, STORAGE, ImportedSource
from game.core import catalogue, routes
from game.core.errors import BadData
from game.core.text import isolated, tr
from game.core.work import Work

_GRADEBOOK_FILE = b'{"format"'
_TYPING_MS = 500


class ResultCollector:
    def __init__(
        self, scope: Scope, root: Element, changed: Callable[[], object], typed: Callable[[], object]
    ) -> None:
        self._scope, self._changed, self._typed = scope, changed, typed
        self._box, self._refusals = root.find("[name=results]"), root.find(".class-refusals")
        self._encoding, self._encoding_note = root.find("[name=encoding]"), root.find(".class-encoding")
        self._sheets = ColumnMenus(scope, root, self._queue)
        self._pasted = STORAGE.pasted
        """The stored texts that the box holds."""
        self._typing = scope.child()
        """Open while a later save of the box is due."""
        # The box has text already after a change of language, or if it was pasted before Python started.
        early = self._box.value
        self._box.value = "\n".join(
            [*(text for text in self._pasted if text not in early), *filter(None, [early])]
        )
        self.save_pasted()
        self._encoding.value = STATE.encoding
        scope.on(self._box, "input", self._save_pasted_soon)
        scope.on(self._encoding, "change", self._change_encoding)
        scope.actions(root, {"mark": self._read_box})
        picker = root.find(".class-collect [type=file]")
        # New input clears the messages about input that was refused earlier.
        scope.on(picker, "change", self._refusals.clear)
        scope.on(root, "drop", self._refusals.clear)
        device.on_files(scope, picker, root, lambda *file: self._queue(file), self._refuse)
        self.show()

    def show(self) -> None:
        self._sheets.show([source for source in STATE.sources if source.sheet and source.entries])
        if any(source.garbled for source in STATE.sources) or STATE.encoding != "utf-8":
            self._encoding_note.show()

    def save_pasted(self) -> None:
        self._typing.close()
        text = self._box.value
        if (texts := [text] * bool(text.strip())) != self._pasted:
            old, self._pasted = self._pasted, texts
            STORAGE.replace_pasted(old, text)
            self._typed()

    def follow_pasted(self) -> None:
        """Empties the box if another tab has marked its text, or has taken it to a shared computer's tab."""
        if self._pasted == [self._box.value] and not any(self._pasted[0] in text for text in STORAGE.pasted):
            self._box.value, self._pasted = "", []

    def _save_pasted_soon(self) -> None:
        if self._typing.closed:
            self.save_pasted()
            self._typing = self._scope.after(_TYPING_MS, self.save_pasted)

    def read_waiting(self, say: Callable[[str], object]) -> Work[None]:
        """Reads the queue. An item leaves it only once it is read, so this can be stopped and restarted."""
        while STATE.waiting:
            item = STATE.waiting[0]
            name = item[0] if isinstance(item, tuple) else ""
            say(tr("Reading {file}…", file=isolated(name)) if name else tr("Reading the links…"))
            try:
                yield from self._read(item)
            except BadData as error:
                self._refuse(name, str(error))
            STATE.waiting.popleft()
        self.show()

    def _queue(self, item: tuple[str, bytes] | str | ImportedSource) -> None:
        STATE.waiting.append(item)
        self._changed()

    def _read_box(self, _arg: str) -> None:
        self._refusals.clear()
        # The first press empties the box, so a second press must not complain that it is empty.
        if self._box.value.strip() or not STATE.book.entries:
            STATE.waiting.append(self._box.value)
        self._changed()

    def _refuse(self, name: str, reason: str) -> None:
        # Translators: {file} is a file’s name, and {reason} a whole sentence.
        text = tr("{file} was not read. {reason}", file=isolated(name), reason=reason)
        self._refusals.add(
            # Translators: {reason} is a whole sentence.
            "li",
            text=text if name else tr("The pasted text was not read. {reason}", reason=reason),
        )

    def _change_encoding(self) -> None:
        STATE.encoding = self._encoding.value
        for source in STATE.sources:
            if source.file and not source.file.encoding:
                source.sheet = None
                STATE.waiting.append(source)
        self._changed()

    def _read(self, item: tuple[str, bytes] | str | ImportedSource) -> Work[None]:
        if isinstance(item, ImportedSource):
            entries = yield from self._entries(item)
            found_again = yield from filing.by_class(STORAGE, entries)
            item.entries = yield from filing.add(STORAGE, found_again, instead_of=item.entries)
        elif isinstance(item, str):
            source = ImportedSource()
            yield from _take([(source, (yield from _entries_in(source, item, "")))])
            if self._box.value == item:
                self._box.value = ""
                self.save_pasted()
        elif _GRADEBOOK_FILE in item[1][:20]:
            yield from filing.open_file(STORAGE, item[0], item[1].decode("utf-8", "replace").lstrip("\ufeff"))
            STATE.show_class(STORAGE.shown)
        else:
            found = []
            for part in (yield from files.parts(*item, self._decode)):
                source = ImportedSource(file=part) if isinstance(part, UndecodedText) else ImportedSource()
                if isinstance(part, WorkbookTable):
                    source.sheet = yield from ResultSheet.read(part.table, part.source)
                found.append((source, (yield from self._entries(source))))
            yield from _take(found)

    def _entries(self, source: ImportedSource) -> Work[list[GradebookEntry]]:
        if source.sheet:
            return (yield from source.sheet.entries()) if source.sheet.links else []
        assert source.file
        text = yield from self._decode(source.file.data, source.file.encoding)
        source.garbled = "\ufffd" in text or "\0" in text
        return (yield from _entries_in(source, text, source.file.source, source.file.sender))

    def _decode(self, data: bytes, stated: str) -> Work[str]:
        return reading.decoded(self._scope, data, stated or STATE.encoding)


def _entries_in(source: ImportedSource, text: str, name: str, sender: str = "") -> Work[list[GradebookEntry]]:
    found = yield from intake.from_text(text, name, sender)
    if isinstance(found, ResultSheet):
        source.sheet = found
        return (yield from found.entries())
    return found


def _take(found: list[tuple[ImportedSource, list[GradebookEntry]]]) -> Work[None]:
    """Adds all the entries of one file or paste to their classes, or raises BadData and adds none."""
    everything = [entry for _, entries in found for entry in entries]
    if not any(entry.link for entry in everything):
        *some, last = (
            f"#/{game}/{kind}/"
            for game, offer in catalogue.offers().items()
            for kind in (routes.REPLAY, *offer.result_modes)
        )
        raise BadData(
            # Translators: “It” is a file or pasted text. {some} and {last} are parts of addresses.
            tr(
                "It holds no result links. A result link has “{some}” or “{last}” in it.",
                some=", ".join(some),
                last=last,
            )
        )
    # A sheet that is dropped again takes over its earlier rows, so its column menus apply to them too.
    again = set(everything)
    earlier = [entry for source in STATE.sources for entry in source.entries if entry in again]
    by_class = yield from filing.by_class(STORAGE, everything)
    new = set((yield from filing.add(STORAGE, by_class, instead_of=earlier)))
    counts = {
        id: len({entry.link for entry in its if is_result(entry.route)}) for id, its in by_class.items()
    }
    counts = {id: count for id, count in counts.items() if count}
    STATE.filed = counts if counts.keys() - {STORAGE.shown} else {}
    if counts and STORAGE.shown not in counts:
        STATE.show_class(max(counts, key=counts.__getitem__) or NO_CLASS)
        STATE.filed = counts
    for source in STATE.sources:
        source.entries = [entry for entry in source.entries if entry not in again]
    for source, entries in found:
        source.entries = [entry for entry in entries if entry in new]
        source.classes = {id or NO_CLASS for id in by_class}
    STATE.sources = [source for source in (*STATE.sources, *dict(found)) if source.entries]
    STATE.newest |= {*everything}
