"""Presents the bot API on the Reference sheet and as the editor's completions."""

from game.browser.dom import Element
from game.lab.words.reference import Member, members


def fill(sheet: Element) -> None:
    lists = {owner: sheet.find(f"[data-of={owner}]") for owner in ("view", "ball", "swarm")}
    for member in members():
        row = lists[member.of].add("div")
        name = row.add("dt")
        name.set("translate", "no")
        name.add("code", text=f"{member.of}.{member.name}{_brackets(member)}")
        row.add("dd", text=member.meaning)


def completions() -> dict[str, list[dict[str, object]]]:
    """Returns the completions for each name before a dot. The key "" stands for any other name."""
    offered: dict[str, list[dict[str, object]]] = {}
    anywhere: dict[str, dict[str, object]] = {}
    for member in sorted(members(), key=lambda member: member.of != "ball"):
        option: dict[str, object] = {
            "label": member.name,
            "detail": _brackets(member),
            "info": member.meaning,
        }
        offered.setdefault(member.of, []).append(option)
        anywhere.setdefault(member.name, option | {"boost": -("ball", "swarm", "view").index(member.of)})
    # The view's members are lists and numbers, so offer nothing after `view.mine.` and the like.
    nothing: dict[str, list[dict[str, object]]] = {one.name: [] for one in members() if one.of == "view"}
    return nothing | offered | {"": [*anywhere.values()]}


def _brackets(member: Member) -> str:
    return "" if member.arguments is None else f"({member.arguments})"
