"""The first two releases kept every value in localStorage, under the same keys that the database has now.

A tab of such a release may still be open and writing, so game/core/incoming.py looks at every screen.
"""

from dataclasses import replace

from game.core import saves
from game.core.library import Library, SaveId, SaveInfo


def is_old(key: str) -> bool:
    """Each such key is `<part>.<name>`. The chosen language, which stays in localStorage, has no dot."""
    return "." in key and ":" not in key


def id_of_copy(save_id: SaveId) -> SaveId:
    """Returns the id under which an old tab's game goes on once a new tab has played it differently."""
    return SaveId.for_text(save_id.game, save_id.key)


def take_in_game(library: Library, save_id: SaveId, info: SaveInfo, text: str) -> None:
    """However often the old tab saves the game, it makes one copy. Both ids must have been fetched."""
    here = library.store.get(save_id.key)
    if here and not saves.leads_to(here, text) and not saves.leads_to(text, here):
        save_id, info = id_of_copy(save_id), replace(info, open=False)
    library.take_in(save_id, info, text)
