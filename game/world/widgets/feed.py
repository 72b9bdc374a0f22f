"""A list of news, newest first. An item keeps its element for as long as it is listed."""

from game.browser.dom import Element
from game.world.rules.news import News
from game.world.rules.state import CHRONICLE_LENGTH, World
from game.world.view.words import headlines, screens
from game.world.view.words.names import date

Numbered = tuple[int, News]


def latest(world: World, count: int = CHRONICLE_LENGTH) -> list[Numbered]:
    """Returns the latest news, newest first, each item with its permanent number."""
    return list(zip(range(world.reported - 1, -1, -1), reversed(world.chronicle[-count:]), strict=False))


def add_item(parent: Element, news: News, number: int | None = None) -> Element:
    """Adds a news item. If it has a number and reasons, it is a button that opens the reasons."""
    style, opens = headlines.style(news), number is not None and bool(news.why)
    row = parent.add("li", style.tone)
    body = row.add("button" if opens else "div", "w-item")
    body.add("span", "w-icon", style.icon).set("aria-hidden", True)
    body.add("small", text=date(news.day) + " ")
    body.add("span", "w-headline", headlines.headline(news) + " " * opens)
    if opens:
        body.set("data-do", "why")
        body.set("data-arg", str(number))
        body.add("span", "w-why", screens.button("why"))
    return row


class Feed:
    def __init__(self, element: Element) -> None:
        self._list = element
        self._items: dict[Numbered, Element] = {}
        self._shown: list[Numbered] = []

    def show(self, items: list[Numbered]) -> None:
        if items == self._shown:
            return
        self._shown, wanted = items, dict.fromkeys(items)
        for item in [item for item in self._items if item not in wanted]:
            row = self._items.pop(item)
            if row.has_focus:
                self._list.focus()
            row.remove()
        newest = max((number for number, _ in self._items), default=-1)
        fresh = [item for item in items if item not in self._items]
        for item in reversed([item for item in fresh if item[0] > newest]):
            self._list.put(self._add(item), first=True)
        for item in fresh:
            if item[0] <= newest:
                self._add(item)

    def _add(self, item: Numbered) -> Element:
        number, news = item
        self._items[item] = row = add_item(self._list, news, number)
        return row
