"""The format of the scenery files that the build makes from Natural Earth. Shapes are SVG paths."""

from dataclasses import dataclass

ATLAS_FILE = "balls/tour/atlas.json"


def scenery_file(mission: str) -> str:
    return f"balls/tour/{mission}.json"


@dataclass(frozen=True)
class Country:
    shape: str
    islands: bool
    """Whether it is too small to show a color. The water around it is then colored too."""
    anchor: tuple[int, int]
    """The point of the country that is nearest to its ball."""
    flag: str
    """The flag's image, as a `data:` address."""


@dataclass(frozen=True)
class Scenery:
    """One mission's land, in the units of its board."""

    land: str
    countries: dict[str, Country]
    """The countries by their codes, in the order of their balls."""


@dataclass(frozen=True)
class Atlas:
    land: str
    countries: dict[str, str]
    pins: dict[str, tuple[int, int]]
    """Each mission's place on the world map, by its id."""
