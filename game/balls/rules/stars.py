"""Which of its mission's stars a game has earned."""

from game.balls.rules.state import PLAYER, SECOND, Powers, State
from game.balls.rules.tour import MISSIONS, Star, StarKind


def stars_earned(state: State) -> tuple[bool, ...]:
    """Returns a flag for each star. Every star needs a win, but no star needs another."""
    won = state.result == "victory"
    return tuple(won and meets(state, star) for star in MISSIONS[state.setup.mission].stars)


def stars_lost(state: State) -> tuple[bool, ...]:
    """Returns a flag for each star that this game can no longer earn."""
    if state.result:
        return tuple(not earned for earned in stars_earned(state))
    # Balls can still be taken, but time, orders, losses and powers cannot be taken back.
    stars = MISSIONS[state.setup.mission].stars
    return tuple(star.kind is not StarKind.BALLS and not meets(state, star) for star in stars)


def meets(state: State, star: Star) -> bool:
    return {
        StarKind.WIN: True,
        StarKind.TIME: state.tick <= star.amount * SECOND,
        StarKind.ORDERS: state.orders <= star.amount,
        StarKind.LOSSES: state.losses <= star.amount,
        StarKind.NO_POWERS: state.powers[PLAYER] == Powers(),
        StarKind.BALLS: state.owners.count(PLAYER) >= star.amount,
    }[star.kind]
