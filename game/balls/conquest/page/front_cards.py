"""The cards of the fronts on offer, and the dialog that shows one of them before its battle."""

from collections.abc import Callable
from functools import partial

from game.balls.conquest import words
from game.balls.conquest.armies import battle_setup
from game.balls.conquest.fronts import LETTERS, FrontOffer
from game.balls.conquest.page.scenery import fetch_front
from game.balls.progress.conquest import ConquestRun
from game.balls.rules import RULES
from game.balls.rules.setup import Setup
from game.balls.view.effects import Effects
from game.balls.view.layout import lay_out
from game.balls.view.portraits import portrait
from game.balls.view.scene import BattleFrame, BattleScene
from game.balls.view.theme import BoardTheme
from game.balls.view.words.conquest import front_name
from game.balls.view.words.maps import goal, goal_name
from game.balls.view.words.rivals import rival_line, rival_title
from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.browser.frames import Loop
from game.browser.scope import Scope
from game.shell import dialogs


def show_cards(
    scope: Scope,
    root: Element,
    run: ConquestRun,
    offers: list[FrontOffer],
    start: Callable[[int], object],
) -> None:
    """Adds a card for each offer until `scope` closes. `start` is called with the chosen offer's index."""
    cards = root.find(".conquest-fronts")
    scope.on_close(cards.clear)
    for choice, offer in enumerate(offers):
        FrontCard(scope, root, LETTERS[choice], offer, battle_setup(run, offer), partial(start, choice))


class FrontCard:
    def __init__(
        self,
        scope: Scope,
        root: Element,
        letter: str,
        offer: FrontOffer,
        setup: Setup,
        start: Callable[[], object],
    ) -> None:
        self._scope, self._root, self._offer, self._start = scope, root, offer, start
        self._state = RULES.start(setup)
        card = root.find(".conquest-fronts").add_copy(root.find("template.conquest-front"))
        card.find("i").text(letter)
        self._fill(scope, card, goal_name(offer.goal))
        scope.on(card.find("button"), "click", self._brief)

    def _fill(self, scope: Scope, box: Element, goal_text: str) -> None:
        offer = self._offer
        box.find(".conquest-name").text(front_name(offer.front))
        box.find(".conquest-goal").text(goal_text)
        box.find(".conquest-rival img").set("src", portrait(offer.rung))
        box.find(".conquest-rival span").text(rival_title(offer.rung))
        box.find(".conquest-reward").text(words.prize(offer.reward))
        themes: list[BoardTheme] = []

        def draw(_now: float) -> bool:
            painter = canvas.begin()
            if themes and painter.width:
                state = self._state
                layout = lay_out(state.board, state.setup, painter.width, painter.height, hud=0)
                frame = BattleFrame(state, (), Effects(still=True), 0, hud=None)
                BattleScene(state, layout, themes[0]).draw(painter, frame)
            return False

        def arrived(theme: BoardTheme) -> None:
            themes.append(theme)
            loop.redraw()

        loop = Loop(scope, draw)
        canvas = Canvas(scope, box.find("canvas"), loop.redraw)
        fetch_front(scope, self._root, offer.front, arrived)

    def _brief(self) -> None:
        root, map = self._root, self._state.map
        shown, box = self._scope.child(), root.add_copy(root.find("template.conquest-briefing"))
        shown.on_close(box.remove)
        shown.on(box, "close", shown.close)
        dialogs.Dialog(shown, box).open()
        self._fill(shown, box, goal(map))
        box.find(".conquest-style").text(rival_line(self._offer.rung))
        box.find(".conquest-warning").show(map.opponent.powers)
        box.find("[data-do=fight]").focus()
        shown.actions(box, {"fight": lambda _: self._start()})
