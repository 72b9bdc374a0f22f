"""What the briefing and the battle share: a mission's scenery, its stars, and the challenge link."""

from collections.abc import Callable, Sequence

from game.balls.progress.tour import NO_STARS, MissionBest
from game.balls.rules.tour import Mission
from game.balls.tour.scenery import Scenery, scenery_file
from game.balls.tour.theme import CountryTheme, flag_image
from game.balls.view.words import tour_screen as words
from game.balls.view.words.tour import star
from game.browser import device
from game.browser.dom import Element
from game.browser.scope import Scope
from game.core import codec
from game.core.routes import Route
from game.shell import content, sharing


def fetch_theme(
    scope: Scope, root: Element, mission: Mission, done: Callable[[CountryTheme], object]
) -> None:
    """Downloads a mission's land and flags for `done`. The flags stay under `root` until `scope` closes."""

    def arrived(data: bytes) -> None:
        scenery = codec.read(Scenery, codec.parse(data.decode()))
        flags = root.add("div")
        flags.show(False)
        scope.on_close(flags.remove)
        for code, country in scenery.countries.items():
            image = flags.add("img")
            image.set("data-image", flag_image(code))
            image.set("src", country.flag)
        done(CountryTheme(scenery, [device.country_name(ball.country) for ball in mission.map.balls]))

    content.fetch(scope, scenery_file(mission.id), arrived)


def list_stars(
    into: Element, mission: Mission, earned: Sequence[bool], lost: Sequence[bool] = NO_STARS
) -> None:
    """A star that is `lost` in this battle is crossed out, unless it was `earned` in another."""
    into.clear()
    for condition, has, out_of_reach in zip(mission.stars, earned, lost, strict=True):
        missed = out_of_reach and not has
        row = into.add("li", "earned" if has else "lost" if missed else "")
        sign = row.add("b", text="×" if missed else words.star_signs([has]))
        sign.set("role", "img")
        sign.set("aria-label", words.star_state(has, missed))
        row.add("span", text=star(condition))


def send_challenge(scope: Scope, mission: Mission, best: MissionBest) -> None:
    link = Route("balls", place="tour", rest=best.run).fragment
    sharing.open_link_dialog(scope, *words.challenge_link(mission.id, best.result), link)
