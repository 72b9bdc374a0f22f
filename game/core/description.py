"""How a game describes itself. Shared code reads the description, and never imports a game or names one.

A description is loaded at start-up, before the game's own archive has been downloaded. So it refers to the
game's code through `later`, and shared code follows such a reference only once the archive has arrived.
tests/fourth_game/ is a complete, tiny game to copy from.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from game.core.facts import Words
from game.core.progress_summary import ProgressFigures
from game.core.rules import AnyRules
from game.core.store import Store
from game.core.stored import AnyFormat

if TYPE_CHECKING:
    from game.core.assignments import AssignmentOffer
    from game.core.daily import DailyAbility

T = TypeVar("T")

Later = Callable[[], T]
"""Returns a value whose module is imported on the first call."""


def later(reference: str) -> Later[Any]:
    """Refers to a name in a module, as in "game.balls.rules:RULES", without importing the module yet."""
    module, name = reference.split(":")
    return lambda: getattr(import_module(module), name)


@dataclass(frozen=True, kw_only=True)
class GameDescription:
    """Everything that the site needs to know of one game. `game/<name>/__init__.py` exports it as `GAME`."""

    name: str
    """The name of its package, of its archive, of its files in www/, and the first part of its addresses."""
    title: Callable[[], str]
    short_title: Callable[[], str]
    color: str
    """Marks the game on shared screens. The build gives it to the CSS class `for-<name>` as `--tint`."""

    rules: Later[AnyRules]
    words: Later[Words[Any, Any]]
    picture: Later[Callable[[Any, Any], None]]
    """Takes a Painter and a state, and draws the small picture that My games shows."""
    page: Later[Callable[[Any], Any]]
    """Takes a Host and returns a GamePage: see game/shell/host.py."""

    places: tuple[str, ...] = ()
    """The screens within `page` that have an address of their own, such as `#/balls/menu`."""
    modes: Mapping[str, Later[Callable[[Any, str], None]]] = field(default_factory=dict)
    """Each mode's `show(host, rest)`, by the mode's name. Its screen is www/<name>-<mode>.html, and `rest`
    is what follows the mode's name in the address."""
    mode_of: Callable[[Any], str] = lambda _setup: ""
    """Returns the mode on whose screen a game with this set-up is played and replayed, or "" for `page`.

    That mode's `show` then finds `host.session` or `host.watching` set, and must set `host.page`.
    """
    formats: Later[Sequence[AnyFormat]] = tuple
    """What the game stores beside its saves. An import checks a file's values against these."""
    progress: Later[ProgressFigures] | None = None
    """The figures on the game's card on the home page."""
    daily: Later["DailyAbility"] | None = None
    """The game's daily challenge, which Today lists. See game/core/daily.py."""
    downloading_content: Callable[[], str] | None = None
    """What the screen says while a file from the game's content/ folder downloads."""
    assignments: Later["AssignmentOffer"] | None = None
    """What a teacher can set in this game. game/core/assignments.py says how to offer assignments."""

    @property
    def first_place(self) -> str:
        """The place of the game's first screen, to which the header leads back from a mode."""
        return self.places[0] if self.places else ""


@dataclass(frozen=True, kw_only=True)
class Section:
    """A part of the site that is not a game, such as Today. Its package exports it as `SECTION`."""

    name: str
    """The name of its package and of its archive."""
    route: str
    """The first part of its address, and the name of its screen in www/."""
    show: Later[Callable[[Any], None]]
    """Takes the Screen and shows the section."""
    downloading: Callable[[], str]
    """What the screen says while it downloads."""
    title: Callable[[], str] = str
    """Its name on the teacher's page, if it offers assignments."""
    assignments: Later["AssignmentOffer"] | None = None
    needs: tuple[str, ...] = ()
    """The other archives that must arrive before it opens."""
    on_first_use: bool = False
    """Whether it works offline only after it has been opened once, because it is a large download.

    Its progress.py is then in the shared archive, so that a file can be imported without that download.
    """
    formats: Later[Sequence[AnyFormat]] = tuple
    store_of: Later[Callable[[AnyFormat], Store]] | None = None
    """Says where an imported value of one of its formats goes, if that is not always the database."""
    game_routes: Mapping[str, Later[Callable[[Any, Any, Any], None]]] = field(default_factory=dict)
    """The kinds of a game's address that this section opens, such as "today" in `#/balls/today/…`.

    Each is called with the Screen, the GameLauncher and the Route, and may raise BadData.
    """
