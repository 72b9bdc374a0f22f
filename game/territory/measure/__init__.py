"""Stand-in players and scripted learners, for measuring and testing. Never shipped to the page."""

from game.core.session import Session
from game.territory.measure import learners
from game.territory.rules import RULES
from game.territory.rules.model import Colour, Game, Level, Move, Played, Setup


def session_of(game: Game) -> Session[Setup, Game, Move, Played]:
    session = Session(RULES, game.setup)
    for move in game.moves:
        session.act(move)
    return session


def pupil_session(setup: Setup, learner: str = "Attentive beginner") -> Session[Setup, Game, Move, Played]:
    """Returns a finished game that one of the scripted learners played."""
    pupil = learners.LEARNERS[learner]
    return session_of(learners.answered(pupil, learners.stones_only(pupil.moves, setup)))


def sample_sessions() -> dict[str, Session[Setup, Game, Move, Played]]:
    return {
        "mid-game": session_of(pupil_session(Setup(Level.INTERMEDIATE, seed=3)).state.until(20)),
        "finished": pupil_session(Setup(Level.BASIC, seed=5)),
        "two-players": pupil_session(Setup(two_players=True, seed=8)),
        "playing-red": pupil_session(Setup(Level.BASIC, seed=2, side=Colour.RED)),
        "free-play": pupil_session(Setup(Level.BASIC, seed=4, free=True)),
        "no-previews": pupil_session(Setup(Level.BASIC, seed=6, previews=False)),
    }
