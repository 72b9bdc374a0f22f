"""Finds the control that a press is on, in a form that can be compared with a later press."""

from typing import NamedTuple

from game.browser.bridge import Node, document, optional

Point = tuple[float, float]

PRESSABLE = "a[href], button, input, select, textarea, summary, label, [data-do]"


class Control(NamedTuple):
    """`job` is its `data-do`, `data-arg` and `href`. A button reused for a new job is a new control."""

    node: Node
    job: tuple[object, ...] = ()

    @property
    def is_board(self) -> bool:
        return self.node.hasAttribute("data-tracked")


def control_of(target: Node) -> Control | None:
    """Returns the control around an element. A board and the buttons over it count as one control."""
    board = optional(target.closest("[data-tracked], [data-no-drag]"))
    if board and board.hasAttribute("data-tracked"):
        return Control(board)
    if node := optional(target.closest(PRESSABLE)):
        return Control(
            node, tuple(optional(node.getAttribute(name)) for name in ("data-do", "data-arg", "href"))
        )
    return None


def control_at(point: Point) -> Control | None:
    target = optional(document.elementFromPoint(*point))
    return control_of(target) if target else None
