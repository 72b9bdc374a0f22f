"""The fields beside the board: the selected ball, the goal, the opponent and the map itself."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.balls.editor import edits
from game.balls.editor.editor import Editor
from game.balls.rules.board import BallKind
from game.balls.rules.maps import GOAL_FIELDS, NAME_LENGTH, BotKind, GoalKind, Map, Side
from game.balls.view.portraits import portrait
from game.balls.view.words import editor as words
from game.balls.view.words.maps import commander_name, goal_name
from game.balls.view.words.rivals import rival_line
from game.browser.dom import Element, Rows
from game.browser.scope import Scope
from game.core import typed
from game.core.notation import percent
from game.core.text import undirected
from game.shell import language

_ANY_NUMBER = 10**24
"""Any number is read, so that one that is too big is refused by the map's limits, which name the limit."""


class EditorPanels:
    def __init__(self, scope: Scope, root: Element, changed: Callable[[str], None]) -> None:
        """`changed` is called after each edit, with a remark for the player or an empty string."""
        self._scope, self._changed = scope, changed
        self._root = root = root.find(".editor-panels")
        self._editor = Editor(Map(()))
        self._fields: list[tuple[Element, Callable[[Map], object]]] = []
        self._typing: Element | None = None
        self._tabs, self._title = root.all("[data-do=panel]"), root.find(".editor-ball h2")
        self._ball_parts, self._no_ball = root.all(".editor-selected"), root.find(".editor-unselected")
        self._owners, self._buildings = root.all("[data-do=owner]"), root.all("[data-do=building]")
        self._goal_parts = {name: root.find(f"[data-goal={name}]") for name in ("ball", "seconds", "orders")}
        self._goal_balls = Rows(root.find("[name=goal-ball]"), lambda parent: (parent.add("option"),))
        self._pace, self._production = root.find(".editor-pace"), root.find(".editor-production")
        self._interval, self._rival = root.find(".editor-interval"), root.find(".editor-rival")
        self._shown_ball: int | None = None
        for kind in GoalKind:
            root.find("[name=goal]").add_option(kind, goal_name(kind))
        for bot in BotKind:
            root.find("[name=bot]").add_option(bot, commander_name(bot))
        self._bind_fields()
        scope.actions(
            root,
            {
                "panel": self._turn_to,
                "owner": lambda side: self._edit_ball(edits.set_owner, Side(int(side))),
                "building": lambda kind: self._edit_ball(edits.set_building, BallKind(int(kind))),
                "troops": self._add_troops,
            },
        )
        carried = language.carry(scope, "panel", lambda: (root.get("data-panel") or "ball", self._shown_ball))
        panel, self._shown_ball = carried or ("ball", None)
        self._turn_to(panel)

    def _bind_fields(self) -> None:
        def goal(map: Map, **fields: Any) -> Map:
            return replace(map, goal=replace(map.goal, **fields))

        def opponent(map: Map, **fields: Any) -> Map:
            return replace(map, opponent=replace(map.opponent, **fields))

        text, number = self._bind_text, self._bind_number
        number("troops", self._troops, self._with_troops)
        text("goal", lambda m: m.goal.kind, lambda m, kind: edits.set_goal(m, GoalKind(kind)))
        number("goal-ball", lambda m: m.goal.ball, lambda m, n: goal(m, ball=n))
        number("seconds", lambda m: m.goal.seconds or "", lambda m, n: goal(m, seconds=n), empty=0)
        number("orders", lambda m: m.goal.orders, lambda m, n: goal(m, orders=n))
        text("bot", lambda m: m.opponent.bot, lambda m, bot: edits.set_bot(m, BotKind(bot)))
        number("interval", lambda m: m.opponent.interval, lambda m, n: opponent(m, interval=n))
        number("production", lambda m: m.opponent.production, lambda m, n: opponent(m, production=n))
        self._bind("powers", lambda m: m.opponent.powers, lambda m, box: opponent(m, powers=box.checked))
        self._bind("allied", lambda m: m.opponent.allied, lambda m, box: opponent(m, allied=box.checked))
        text("name", lambda m: m.name, lambda m, name: replace(m, name=undirected(name)[:NAME_LENGTH]))
        number("width", lambda m: m.width, lambda m, n: edits.resize(m, n, m.height))
        number("height", lambda m: m.height, lambda m, n: edits.resize(m, m.width, n))

    def _bind_text(self, name: str, read: Callable[[Map], object], write: Callable[[Map, str], Map]) -> None:
        self._bind(name, read, lambda map, field: write(map, field.value))

    def _bind_number(
        self,
        name: str,
        read: Callable[[Map], object],
        write: Callable[[Map, int], Map],
        empty: int | None = None,
    ) -> None:
        def parse(map: Map, field: Element) -> Map | None:
            number = typed.whole_number(field.value, 0, _ANY_NUMBER) if field.value.strip() else empty
            return None if number is None else write(map, number)

        self._bind(name, read, parse)

    def _bind(
        self, name: str, read: Callable[[Map], object], write: Callable[[Map, Element], Map | None]
    ) -> None:
        """Connects a field to the map. Each keystroke applies at once, and one Undo reverts them all."""
        field = self._root.find(f"[name={name}]")
        self._fields.append((field, read))

        def edited() -> None:
            editor, self._typing = self._editor, field
            run = ("typing", name, editor.selected)
            editor.history.cancel_run(run)
            map = write(editor.map, field)
            is_cut = name == "name" and len(undirected(field.value)) > NAME_LENGTH
            field.set("aria-invalid", map is None or not editor.change(map, run) or is_cut)
            self._changed(words.not_a_number() if map is None else words.name_cut() if is_cut else "")
            self._typing = None

        def left() -> None:
            self._editor.history.end_run()
            self.show(self._editor)

        self._scope.on(field, "input", edited)
        self._scope.on(field, "change", left)

    def _troops(self, map: Map) -> object:
        ball = self._editor.selected
        return "" if ball is None else map.balls[ball].troops

    def _with_troops(self, map: Map, troops: int) -> Map:
        ball = self._editor.selected
        return map if ball is None else edits.set_troops(map, ball, troops, self._editor.mirror)

    def _edit_ball(self, edit: Callable[..., Map], value: int) -> None:
        editor = self._editor
        if editor.selected is not None:
            editor.change(edit(editor.map, editor.selected, value, editor.mirror))
            self._changed("")

    def _add_troops(self, more: str) -> None:
        if self._editor.selected is not None:
            self._editor.add_troops(self._editor.selected, int(more))
            self._changed("")

    def _turn_to(self, panel: str) -> None:
        self._root.set("data-panel", panel)
        for tab in self._tabs:
            tab.set("aria-pressed", tab.get("data-arg") == panel)

    def show(self, editor: Editor) -> None:
        self._editor, map = editor, editor.map
        self._show_ball(map, editor.selected)
        for name, part in self._goal_parts.items():
            part.show(name in GOAL_FIELDS[map.goal.kind])
        offered = len(map.balls) if "ball" in GOAL_FIELDS[map.goal.kind] else 0
        for ball, (option,) in enumerate(self._goal_balls.resize(offered)):
            option.set("value", str(ball))
            option.text(words.ball_label(map, ball))
        self._show_rival(map.opponent.bot.rung)
        self._pace.text(words.pace(map.opponent.interval))
        self._production.text(percent(map.opponent.production))
        for field, read in self._fields:
            if isinstance(value := read(map), bool):
                field.checked = value
            elif field is not self._typing:
                field.value = str(value)
                field.set("aria-invalid", False)

    def _show_rival(self, rung: int) -> None:
        """A rival keeps its own pace, so its face and its line stand in place of that slider."""
        self._interval.show(not rung)
        self._rival.show(bool(rung))
        if rung:
            self._rival.find("img").set("src", portrait(rung))
            self._rival.find("span").text(rival_line(rung))

    def _show_ball(self, map: Map, number: int | None) -> None:
        self._title.text(words.ball_title(number))
        self._no_ball.show(number is None)
        for part in self._ball_parts:
            part.show(number is not None)
        if number is not None:
            ball = map.balls[number]
            for buttons, chosen in ((self._owners, ball.owner), (self._buildings, ball.kind)):
                for button in buttons:
                    button.set("aria-pressed", button.get("data-arg") == str(chosen.value))
            if number != self._shown_ball:
                self._turn_to("ball")
        self._shown_ball = number
