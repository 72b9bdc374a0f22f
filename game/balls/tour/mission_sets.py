"""Several missions that a teacher sets together, and the replays that a pupil hands back."""

from dataclasses import dataclass, replace

from game.balls.rules import RULES, Game
from game.balls.rules.new_game import mission_setup
from game.balls.rules.stars import stars_earned
from game.balls.rules.state import State
from game.balls.rules.tour import MISSIONS
from game.core import codec, limits, links, setups
from game.core.challenges import verify_replay
from game.core.errors import Impossible, NewerData
from game.core.session import Record
from game.core.work import Work

WORK, ANSWERS = "work", "answers"
MOST_MISSIONS = 6
MOST_BYTES = 400_000
"""The limit on one unpacked link. It has room for an hour's battle against three enemies."""


@dataclass(frozen=True)
class MissionSet:
    title: str
    missions: tuple[str, ...]

    def key(self, mission: str) -> str:
        return f"{codec.checksum(self):08x}/{mission}"


@dataclass(frozen=True)
class MissionAnswers:
    assigned: MissionSet
    player: str
    runs: tuple[str, ...]
    """For each mission, the token of a replay without its set-up, or "" if it was not played."""


def read_set(token: str) -> MissionSet:
    return _checked(links.unpack(MissionSet, token, MOST_BYTES))


def read_answers(token: str) -> MissionAnswers:
    answers = links.unpack(MissionAnswers, token, MOST_BYTES)
    if len(answers.runs) != len(_checked(answers.assigned).missions):
        raise Impossible("replays")
    return replace(answers, player=answers.player[: limits.NAME_CHARACTERS])


def _checked(assigned: MissionSet) -> MissionSet:
    missions = assigned.missions
    if len(assigned.title) > limits.NAME_CHARACTERS:
        raise Impossible("title")
    if not 0 < len(missions) <= MOST_MISSIONS or len(set(missions)) < len(missions):
        raise Impossible("missions")
    if not all(id in MISSIONS for id in missions):
        raise NewerData
    return assigned


def records(answers: MissionAnswers) -> dict[str, Record]:
    """Returns the replay of each mission that was played. Its set-up is always the mission's own."""
    found = {}
    for mission, run in zip(answers.assigned.missions, answers.runs, strict=True):
        if run:
            record = links.decode(run, MOST_BYTES)
            if not isinstance(record, Record) or record.game != RULES.name:
                raise Impossible("replay")
            found[mission] = replace(record, setup=setups.pack(mission_setup(mission)), player=answers.player)
    return found


def played(answers: MissionAnswers) -> Work[dict[str, Game]]:
    """Plays each replay again. Raises BadData unless each ends as it was recorded."""
    games = {}
    for mission, record in records(answers).items():
        games[mission] = yield from verify_replay(RULES, record)
        games[mission].retried = record.retried
    return games


def stars_of(state: State) -> int:
    """Counts a mission's stars. An assignment gives none for a battle that was won with no order."""
    return sum(stars_earned(state)) if state.orders else 0
