"""The editor's screen, `#/balls/editor`. A map's token may follow in the address."""

from collections.abc import Callable

from game.balls.editor.editor import Editor, EditorTool
from game.balls.editor.mirror import Mirror
from game.balls.editor.page.board import EditorBoard
from game.balls.editor.page.map_check import MapCheck
from game.balls.editor.page.my_maps import MyMapsDialog
from game.balls.editor.page.panels import EditorPanels
from game.balls.editor.page.starts import StartsDialog
from game.balls.editor.saving import BLANK, LAST_EDITORS, OpenMap
from game.balls.progress.maps import MAPS
from game.balls.rules import RULES
from game.balls.rules.maps import Map
from game.balls.rules.new_game import map_setup
from game.balls.view.words import editor as words
from game.balls.view.words.faults import fault
from game.core import links
from game.core.errors import BadData, NewerData
from game.core.session import Session
from game.shell import data, notices, seeds, sharing, updates
from game.shell.dialogs import Dialog
from game.shell.host import Host

SLOW_SAVE_MS = 1000

data.on_clear.append(LAST_EDITORS.clear)


def show(host: Host, rest: str) -> None:
    EditorPage(host, rest)


class EditorPage:
    def __init__(self, host: Host, token: str) -> None:
        scope, root = host.scope, host.root
        self._host = host
        self._open = OpenMap(host.stored(MAPS, self._follow))
        self._saving, self._notice = scope.child(), scope.child()
        self._hint, self._name = root.find(".editor-hint"), root.find(".editor-name")
        self._tools = root.all("[data-do=tool]")
        self._undo, self._redo = root.find("[data-do=undo]"), root.find("[data-do=redo]")
        self._mirror, self._axis = root.find("[data-do=mirror]"), root.find("[name=mirror]")
        self._board = EditorBoard(scope, root, self.refresh)
        self._panels = EditorPanels(scope, root, self.refresh)
        self._check = MapCheck(scope, root, self.refresh)
        starts = StartsDialog(scope, root.find(".editor-starts"), self._start_from)
        self._my_maps = MyMapsDialog(scope, root.find(".editor-maps"), self._open, self._opened)
        help_box = Dialog(scope, root.find(".editor-help"))
        scope.actions(
            root,
            {
                "tool": lambda tool: self._do(lambda: self._editor.choose_tool(EditorTool(tool))),
                "undo": lambda _: self._do(self._editor.undo),
                "redo": lambda _: self._do(self._editor.redo),
                "mirror": lambda _: self._set_mirror(self._editor.mirror is Mirror.OFF),
                "new": lambda _: starts.open(),
                "my-maps": lambda _: self._my_maps.open(),
                "help": lambda _: help_box.open(),
                "save": lambda _: self._save(),
                "share-map": lambda _: self._share(),
                "play": lambda _: host.launch(Session(RULES, map_setup(self._editor.map, seed=seeds.new()))),
            },
        )
        scope.on(self._axis, "change", lambda: self._set_mirror(True))
        scope.undo_keys(lambda: self._do(self._editor.undo), lambda: self._do(self._editor.redo))
        try:
            self._open.load(token)
        except NewerData:
            updates.explain_newer(back=host.address("editor"))
            return
        except BadData as error:
            notices.notice(scope, words.bad_link(str(error)))
        # Drop the token from the address, so that a reload opens the edited map and not the link's.
        host.show_place("editor")
        self._opened()

    @property
    def _editor(self) -> Editor:
        return self._open.editor

    def _do(self, action: Callable[[], object]) -> None:
        action()
        self.refresh()

    def _start_from(self, map: Map) -> None:
        self._open.start_from(map)
        self._opened()

    def _opened(self) -> None:
        if self._editor.mirror is not Mirror.OFF:
            self._axis.value = self._editor.mirror
        self.refresh()

    def _follow(self) -> None:
        before = self._editor.map
        if deleted := self._open.follow():
            self._say(words.deleted_elsewhere(deleted))
        if self._editor.map is not before or self._open.was_split:
            self._opened()
        self._my_maps.follow()

    def _say(self, text: str) -> None:
        self._notice.close()
        self._notice = notices.notice(self._host.scope, text)

    def _set_mirror(self, on: bool) -> None:
        self._editor.mirror = Mirror(self._axis.value) if on else Mirror.OFF
        self.refresh()

    def refresh(self, remark: str = "") -> None:
        """Saves any change, and brings all of the screen up to date."""
        editor = self._editor
        self._saving.close()
        self._open.save_changes()
        if self._open.was_split:
            self._open.was_split = False
            self._say(words.both_kept())
        self._check.show(editor)
        self._board.show(editor, self._check.faulty)
        self._panels.show(editor)
        self._name.text(words.map_name(editor.map))
        for button, tool in zip(self._tools, EditorTool, strict=True):
            button.set("aria-pressed", tool is editor.tool)
        self._mirror.set("aria-pressed", editor.mirror is not Mirror.OFF)
        # A `disabled` button would lose the focus when the last step is undone.
        self._undo.set("aria-disabled", not editor.history.past)
        self._redo.set("aria-disabled", not editor.history.future)
        self._remark(remark or (fault(editor.refusal) if editor.refusal else ""))

    def _remark(self, remark: str) -> None:
        editor = self._editor
        self._hint.text(remark or words.hint(editor.tool, editor.selected is not None, not editor.map.balls))
        self._hint.toggle("remark", bool(remark))

    def _save(self) -> None:
        map = self._editor.map
        if map == BLANK:
            self.refresh(words.blank_not_saved())
            return
        self._open.save()
        self.refresh()
        self._saving = self._host.scope.child()
        self._saving.after(SLOW_SAVE_MS, lambda: self._remark(words.not_saved_yet(map)))
        data.when_saved(self._saving, lambda: self.refresh(words.saved(map)))

    def _share(self) -> None:
        map, playable = self._editor.map, self._check.playable
        if playable:
            fragment = links.fragment(links.invitation(RULES, map_setup(map)))
        else:
            fragment = f"#/balls/editor/{links.pack(map)}"
        sharing.open_link_dialog(self._host.scope, *words.sharing(playable), fragment)
