"""The screen `#/balls/tour`, with the world map and the missions. A mission or a challenge may follow it."""

from game.balls.progress.tour import TOUR
from game.balls.rules.tour import MISSIONS, REGIONS
from game.balls.tour import progression
from game.balls.tour.challenge import TourChallenge, verify_challenge
from game.balls.tour.page.briefing import Briefing
from game.balls.tour.page.world_map import WorldMap
from game.balls.view.words import tour_screen as words
from game.balls.view.words.names import exact_clock, speed_sign
from game.balls.view.words.tour import mission_title, region_name
from game.browser.dom import Element
from game.core import challenges
from game.core.errors import BadData, NewerData
from game.shell import language, notices, updates
from game.shell.host import Host


def show(host: Host, rest: str) -> None:
    if rest.islower() and rest not in MISSIONS:  # A challenge's token has capital letters.
        updates.explain_unknown(back=host.address("tour"))
        return
    page = TourPage(host)
    if rest.lower() in MISSIONS:
        page.brief(rest.lower())
    elif rest:
        page.check_challenge(rest)


class TourPage:
    def __init__(self, host: Host) -> None:
        self._host, root = host, host.root
        self._stored = host.stored(TOUR, self._follow)
        self._tour = self._stored.value
        self._map = WorldMap(host.scope, root.find(".tour-map"), self._tour)
        self._briefing = Briefing(host, self._tour)
        self._sections: dict[str, Element] = {}
        self._list_regions()
        host.scope.actions(root, {"mission": self.brief, "region": self._turn_to, "world": self._turn_to})
        self._region = ""
        if region := language.carry(host.scope, "region", lambda: self._region):
            self._turn_to(region)

    def _follow(self) -> None:
        self._tour = self._stored.value
        self._map.show(self._tour)
        self._briefing.follow(self._tour)
        self._list_regions()
        if self._region:
            self._sections[self._region].toggle("shown", True)

    def _list_regions(self) -> None:
        for section in self._sections.values():
            section.remove()
        self._open = {mission.id for mission in progression.open_missions(self._tour)}
        self._sections = {region.id: self._list_region(number) for number, region in enumerate(REGIONS)}
        self._show_score()

    def _show_score(self) -> None:
        tour, score = self._tour, self._host.root.find(".tour-score")
        won = len(progression.won_missions(tour))
        score.find("b").text(words.score(tour.total, 3 * len(MISSIONS)))
        score.find("span").text(words.missions_won(won, len(MISSIONS)))
        if mission := progression.next_mission(tour):
            button = score.find("button")
            button.text(words.up_next(mission, first=not won))
            button.set("data-arg", mission.id)
            button.show()

    def _list_region(self, number: int) -> Element:
        root, region, tour = self._host.root, REGIONS[number], self._tour
        section = root.find(".tour-regions").add_copy(root.find("template.tour-region"))
        heading, name, stars, missions = section.all("button, span, small, ol")
        heading.set("data-arg", region.id)
        name.text(region_name(region.id))
        stars.text(words.region_standing(region, tour))
        for mission in region.missions:
            row = missions.add_copy(root.find("template.tour-mission"))
            button, label, badge, title, time, signs = row.all("*")
            best, earned = tour.missions.get(mission.id), tour.stars(mission.id)
            is_open = mission.id in self._open
            button.set("data-arg", mission.id)
            label.text(words.mission_label(mission, sum(earned), best.result if best else None, is_open))
            button.toggle("won" if best else "open" if is_open else "locked", True)
            badge.text(str(mission.number))
            title.text(mission_title(mission.id))
            time.text(exact_clock(best.ticks) + speed_sign(best.speed) if best else "")
            signs.text(words.star_signs(earned))
        return section

    def _turn_to(self, region: str) -> None:
        """Zooms the map to this region, or to the whole world if `region` is empty."""
        self._region = region
        self._map.turn_to(region)
        for other, section in self._sections.items():
            section.toggle("shown", other == region)
        if region:
            self._sections[region].reveal()

    def brief(self, mission: str, challenge: TourChallenge | None = None) -> None:
        self._turn_to(MISSIONS[mission].region)
        self._briefing.open(MISSIONS[mission], challenge)

    def check_challenge(self, run: str) -> None:
        scope = self._host.scope
        waiting = notices.notice(scope, words.checking_challenge())

        def checked(found: TourChallenge | BadData) -> None:
            waiting.close()
            if isinstance(found, NewerData):
                updates.explain_newer(back=self._host.address("tour"))
            elif isinstance(found, BadData):
                notices.notice(scope, words.bad_challenge(str(found)))
            elif self._tour.has_run(run):
                self.brief(found.mission)
                self._briefing.say(challenges.own_link_note())
            else:
                self.brief(found.mission, found)

        waiting.work(verify_challenge(run), checked)
