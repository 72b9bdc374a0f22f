"""A pupil's best try at each mission in the sets that a teacher has assigned."""

from dataclasses import dataclass, field

from game.core.stored import Format


@dataclass(frozen=True)
class KeptTry:
    stars: int
    run: str
    """The token of its replay, without the set-up."""


@dataclass
class MissionSetTries:
    best: dict[str, KeptTry] = field(default_factory=dict)
    """Each key is a set's checksum, a slash and a mission's id."""

    def keep(self, key: str, new: KeptTry) -> None:
        if key not in self.best or new.stars >= self.best[key].stars:
            self.best[key] = new

    def merge(self, other: "MissionSetTries") -> None:
        for key, theirs in other.best.items():
            if key not in self.best or theirs.stars > self.best[key].stars:
                self.best[key] = theirs


MISSION_SETS = Format("balls.mission-sets", MissionSetTries, merge=MissionSetTries.merge)
