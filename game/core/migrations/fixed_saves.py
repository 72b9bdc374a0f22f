"""The first release kept two saves of each game under fixed keys: `<game>.save` and `<game>.visit`."""

from game import GAMES
from game.core import saves
from game.core.errors import BadData
from game.core.library import Library, Origin, SaveId, SaveInfo
from game.core.migrations import link_1
from game.core.rules import AnyRules
from game.core.store import Store, Unreadable
from game.core.stored import keys_of


def exists(store: Store, game: str, visiting: bool) -> bool:
    return bool(keys_of(store, f"{game}.{'visit' if visiting else 'save'}"))


def awaits_a_name(info: SaveInfo) -> bool:
    """That release did not ask who was playing, so the first pupil to open the link gets its game."""
    return info.origin is Origin.ASSIGNMENT and info.open and not info.pupil


def add(library: Library, rules: AnyRules, name: str, text: str) -> None:
    """Adds a save that has no SaveInfo to My games, as the game that its address resumes."""
    save = saves.unsealed(rules, text)
    save_id = SaveId.for_text(rules.name, text)
    if not library.store.has(save_id.key):
        origin = Origin.OWN
        if name.endswith(".visit"):
            linked = Origin.ASSIGNMENT if link_1.is_assignment(GAMES.index(rules.name)) else Origin.LINK
            origin = Origin.FORK if save.session.retried else linked
        library.make_open(save_id, SaveInfo(origin, date=library.now()).describing(save, text))
        library.add(save_id, library.info(save_id), text)


def move_to_library(library: Library, rules: AnyRules) -> list[Unreadable]:
    """Moves a game's fixed saves into My games. Returns those that cannot be read, which stay as they are."""
    unreadable, store = [], library.store
    for name in (f"{rules.name}.save", f"{rules.name}.visit"):
        for key in reversed(keys_of(store, name)):
            text = store.get(key) or ""
            try:
                add(library, rules, name, text)
            except BadData as error:
                unreadable.append(Unreadable(key, text, str(error)))
            else:
                store.remove(key, after_writes=True)
    return unreadable
