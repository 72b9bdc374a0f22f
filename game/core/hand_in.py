"""What a pupil's result carries beside the work itself: the class, the codes, the sign-in and an answer."""

from dataclasses import dataclass, field, replace
from zlib import crc32

from game.core import class_codes, links, names, owners, people
from game.core.class_codes import ClassNote
from game.core.library import Origin, SaveInfo
from game.core.session import AnySession
from game.core.store import Store
from game.core.stored import Format


@dataclass
class WrittenAnswers:
    """A person's answers to the questions of assignments that are no saved game, such as worksheets."""

    by_assignment: dict[str, str] = field(default_factory=dict)

    def merge(self, other: "WrittenAnswers") -> None:
        for key, answer in other.by_assignment.items():
            self.by_assignment[key] = max(self.by_assignment.get(key, ""), answer, key=len)


ANSWERS = Format("person.answers", WrittenAnswers, merge=WrittenAnswers.merge)


def answer_key(token: str) -> str:
    """Returns the key of an assignment in `WrittenAnswers`."""
    return f"{crc32(token.encode()):08x}"


def signed(store: Store, note: ClassNote, players: str) -> ClassNote:
    """Returns an assignment's note with the codes and the sign-in of these players."""
    given = [people.class_and_code(player) for player in players.split(names.PAIR)]
    codes = tuple(code if class_id == note.class_id else "" for class_id, code in given)
    sign_in = note.sign_in or owners.sign_in_of(store, players)
    return replace(note, codes=codes if note.class_id else (), sign_in=sign_in)


def game_link(store: Store, session: AnySession, info: SaveInfo) -> str:
    """Returns the fragment that replays a saved game. An assignment's has its title and its note."""
    player = people.names_of(info.pupil)
    if info.origin is not Origin.ASSIGNMENT:
        return links.fragment(session.record(player))
    fragment = links.fragment(session.record(player, info.title))
    return class_codes.with_note(fragment, signed(store, info.note, info.pupil))
