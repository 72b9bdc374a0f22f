"""Asks a challenge's game about it. From `play` on, these need the game to have been downloaded."""

from typing import Any

from game.core import catalogue, challenges, links
from game.core.challenges import TryOutcome, TryResult
from game.core.daily import DailyAbility, DailyChallenge, DailyPreview, OwnScreen, WholeGame
from game.core.library import GLIMPSE_MS
from game.core.session import AnySession, Session
from game.core.work import Work

ABILITIES: dict[str, DailyAbility] = {game.name: game.daily() for game in catalogue.games() if game.daily}


def compare(game: str, result: TryResult, other: TryResult) -> int:
    """An imported file may hold results for a game of a newer release, so any name is accepted."""
    return result.compare(other, game in ABILITIES and ABILITIES[game].higher_is_better)


def play(challenge: DailyChallenge) -> WholeGame | OwnScreen:
    return ABILITIES[challenge.game].play()


def setup(challenge: DailyChallenge, content: bytes = b"") -> Any:
    """Returns the set-up that the challenge's plan makes. Raises BadData if the plan is impossible."""
    if isinstance(kind := play(challenge), OwnScreen):
        return kind.setup(challenge, content)
    made = kind.setup(challenge)
    catalogue.game(challenge.game).rules().check_setup(made)
    return made


def preview(challenge: DailyChallenge, content: bytes = b"") -> DailyPreview:
    if isinstance(kind := play(challenge), OwnScreen):
        return kind.preview(setup(challenge, content))
    game = catalogue.game(challenge.game)
    start = Session(game.rules(), setup(challenge))
    shown = kind.preview(challenge, start)
    return shown if shown.draw else shown._replace(draw=lambda painter: game.picture()(painter, start.state))


def result(kind: WholeGame, session: AnySession) -> TryResult:
    if not session.finished:
        return TryResult(TryOutcome.UNDER_WAY)
    score = kind.score(session)
    return TryResult(TryOutcome.LOST) if score is None else challenges.win(score, kind.speed(session))


def is_begun(kind: WholeGame, session: AnySession) -> bool:
    """A short look with no move does not count as a try."""
    return bool(kind.player_moves(session)) or session.tick * session.rules.tick_ms >= GLIMPSE_MS


def replayed(challenge: DailyChallenge, setup: Any, replay: str) -> Work[TryResult]:
    """Returns the result that a replay's token leads to. Raises BadData if it is not a real try."""
    if isinstance(kind := play(challenge), OwnScreen):
        return kind.result(setup, links.unpack(list[int], replay))
    record = challenges.read_replay(replay, challenge.game, setup)
    session = yield from challenges.verify_replay(catalogue.game(challenge.game).rules(), record)
    if kind.is_genuine and not (yield from kind.is_genuine(session)):
        raise challenges.not_genuine()
    return result(kind, session)
