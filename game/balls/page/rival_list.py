"""The eight rivals in the Skirmish form: their faces, their lines, and which of them have been beaten."""

from game.balls.content.rivals import RIVALS
from game.balls.view.portraits import portrait
from game.balls.view.words import rivals as words
from game.browser.dom import Element


def option_value(rung: int) -> str:
    return f"rival{rung}"


class RivalList:
    def __init__(self, page: Element) -> None:
        self._count = page.find(".balls-rivals small")
        self._about_map, self._chosen = (
            page.find(".balls-preview > p"),
            page.find(".balls-preview .balls-rival"),
        )
        self._options = {rung: page.find("[name=skill] optgroup").add("option") for rung in RIVALS}
        self._cards = {rung: _card(page.find(".balls-rivals ol"), rung) for rung in RIVALS}
        for rung, option in self._options.items():
            option.set("value", option_value(rung))
        self.show_beaten(set())

    def show_beaten(self, beaten: set[int]) -> None:
        self._count.text(words.rivals_beaten(len(beaten)))
        for rung, card in self._cards.items():
            name = words.rival_choice(rung, rung in beaten)
            self._options[rung].text(name)
            card.find("b").text(name)
            card.toggle("won", rung in beaten)

    def show_chosen(self, rung: int) -> None:
        """Shows the rival under the map. Rung 0 stands for Easy, Normal or Hard."""
        self._about_map.show(not rung)
        self._chosen.show(bool(rung))
        for other, card in self._cards.items():
            card.set("aria-pressed", other == rung)
        if rung:
            self._chosen.find("img").set("src", portrait(rung))
            self._chosen.find("span").text(words.rival_summary(rung))


def _card(parent: Element, rung: int) -> Element:
    card = parent.add("li").add("button", "shell-button balls-rival")
    card.set("data-do", "rival")
    card.set("data-arg", str(rung))
    face = card.add("img")
    face.set("src", portrait(rung))
    face.set("alt", "")
    text = card.add("span")
    text.add("b")
    text.add("span", text=words.rival_summary(rung))
    return card
