"""How a Conquest battle looks: as a mission does, but every ball of the player's wears their own flag."""

from game.balls.rules.state import PLAYER, State
from game.balls.tour.theme import CountryTheme, flag_image


class ConquestTheme(CountryTheme):
    def flag(self, state: State, ball: int) -> str | None:
        if state.setup.conquest and state.owners[ball] is PLAYER:
            return flag_image(state.setup.conquest.home)
        return super().flag(state, ball)
