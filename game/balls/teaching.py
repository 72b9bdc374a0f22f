"""Makes Country Balls' assignments and marks their results. for_classroom/ has the form that leads here.

Translators: For a teacher who sets and marks work in Country Balls.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.balls.bots.checking import is_genuine
from game.balls.content.generals import GENERALS
from game.balls.map_links import read_map
from game.balls.progress.maps import MAPS
from game.balls.rules import RULES, Game
from game.balls.rules.faults import faults
from game.balls.rules.maps import Map
from game.balls.rules.new_game import map_setup, mission_setup
from game.balls.rules.setup import SetupMode
from game.balls.rules.stars import stars_earned
from game.balls.rules.state import State
from game.balls.rules.tour import MISSIONS
from game.balls.tour import mission_sets
from game.balls.tour.mission_sets import ANSWERS, MOST_MISSIONS, WORK, MissionSet, stars_of
from game.balls.view.words import maps
from game.balls.view.words.assignments import not_played
from game.balls.view.words.faults import fault
from game.balls.view.words.tour import mission_name, mission_title, star
from game.core import codec, links, names, routes, setups
from game.core.assignments import FormValues
from game.core.errors import BadData
from game.core.game_marker import BoardPicture, GameMarker
from game.core.marks import (
    EMPTY_CELL,
    Assignment,
    Mark,
    MarkColumn,
    MarkedMistake,
    TableCell,
    mean_percent,
    percent_cell,
)
from game.core.notation import listed, sentences
from game.core.routes import Route
from game.core.store import Store
from game.core.stored import Stored
from game.core.text import tr, tr_in, tr_n
from game.core.work import Work

PERCENT_FOR_STARS = (0, 60, 80, 100)


class BallsMarker(GameMarker):
    most_bytes = mission_sets.MOST_BYTES

    def __init__(self) -> None:
        # Translators: A grade, as a percentage.
        self._mark_column = MarkColumn(tr_in("column of the class report", "Mark"), wide=True)
        columns = [
            MarkColumn(tr_in("column of the class report", "Result"), wide=True),
            MarkColumn(tr_in("column of the class report", "Stars")),
            # Translators: How many times the pupil sent troops.
            MarkColumn(tr_in("column of the class report", "Orders")),
            MarkColumn(tr_in("column of the class report", "Regions lost")),
        ]
        super().__init__("balls", [*columns, self._mark_column])

    def make(self, kind: str, title: str, values: FormValues, earlier: list[Assignment]) -> Work[Assignment]:
        yield
        if kind == "missions":
            return self.missions(title, *values["missions"].split())
        map = self._linked_map(values["map-link"]) if values["map-link"].strip() else _own_map(values["map"])
        if found := faults(map):
            raise BadData(sentences([tr("This map cannot be played yet."), fault(found[0])]))
        return self.to_play(title, map_setup(map, opponent_version=max(GENERALS)))

    def missions(self, title: str, *ids: str) -> Assignment:
        if not 0 < len(ids) <= MOST_MISSIONS:
            raise BadData(tr("Choose from 1 to {most} missions.", most=MOST_MISSIONS))
        return self._set(MissionSet(title, ids)) if ids[1:] else self.to_play(title, mission_setup(ids[0]))

    def _set(self, assigned: MissionSet) -> Assignment:
        ids = assigned.missions
        titles = [*map(mission_title, ids)]
        about = tr_n("{n} mission: {titles}", "{n} missions: {titles}", len(ids), titles=listed(titles))
        link = Route(RULES.name, WORK, links.pack(assigned)).fragment
        columns = (*(MarkColumn(title, wide=True) for title in titles), self._mark_column)
        return Assignment(RULES.name, names.tidy(assigned.title), " ".join(ids), about, link, columns)

    def _linked_map(self, text: str) -> Map:
        """Reads a link that opens a map in the editor, plays it or replays a battle on it."""
        pasted = [word.partition("#")[2] for word in text.split() if "#" in word]
        if len(pasted) > 1:
            raise BadData(tr("Paste only one link."))
        route = routes.read("".join(pasted))
        if route.screen == RULES.name and route.place == "editor" and route.rest:
            return read_map(route.rest)
        is_game = route.screen == RULES.name and route.kind in (routes.PLAY, routes.REPLAY)
        if is_game and (map := setups.unpack(RULES, self._decode(route).setup).map):
            return map
        raise BadData(tr("This is not a link to a map. Share the map from the Map editor to get one."))

    def own_choices(self, store: Store) -> dict[str, str]:
        found = {}
        for entry in Stored(store, MAPS).value.saved:
            with suppress(BadData):  # The editor explains a damaged map.
                map = read_map(entry.token)
                regions = tr_n("{n} region", "{n} regions", len(map.balls))
                found[entry.token] = listed([map.name or tr("Custom map"), regions])
        return found

    def assignment(self, route: Route) -> Assignment | None:
        if route.kind == WORK:
            return self._set(mission_sets.read_set(route.token))
        return None if route.kind == ANSWERS else super().assignment(route)

    def pictures(self, route: Route) -> list[BoardPicture]:
        if route.kind != WORK:
            return super().pictures(route)
        ids = mission_sets.read_set(route.token).missions
        return [self.picture(mission_name(id), RULES.start(mission_setup(id))) for id in ids]

    def mark(self, route: Route) -> Work[list[Mark]]:
        if route.kind != ANSWERS:
            return (yield from super().mark(route))
        answers = mission_sets.read_answers(route.token)
        games, ids = (yield from mission_sets.played(answers)), answers.assigned.missions
        states = [games[id].state for id in ids if id in games]
        percent = mean_percent([_percent(games[id].state) if id in games else 0 for id in ids])
        cells = [self._mission_cell(games.get(id)) for id in ids]
        stars = sum(map(stars_of, states))
        results = (f"{mission_title(id)}: {cell.text}" for id, cell in zip(ids, cells, strict=True))
        mark = Mark(
            self._set(answers.assigned),
            answers.player,
            finished=len(games) == len(ids) and all(game.finished for game in games.values()),
            percent=percent,
            cells=(*cells, percent_cell(percent)),
            csv={"Result": "; ".join(results), "Stars": stars, "Mark": percent},
            averaged=_averaged(percent, stars),
            mistakes=tuple(mistake for state in states for mistake in self._mistakes(state)),
            moves=codec.checksum(answers.runs) if any(state.orders for state in states) else None,
            retried=any(game.retried for game in games.values()),
        )
        return [mark]

    def _mission_cell(self, game: Game | None) -> TableCell:
        if game is None:
            return TableCell(not_played(), look="unmet")
        stars = stars_of(game.state)
        return TableCell(
            f"{'★' * stars} {self._result(game.state)}".strip(), stars, "met" if stars else "unmet"
        )

    def score(self, mark: Mark, state: State, seat: int) -> Work[Mark]:
        yield
        percent, result = _percent(state), self._result(state)
        stars = stars_of(state) if state.setup.mode is SetupMode.MISSION else None
        return mark._replace(
            percent=percent,
            cells=(
                TableCell(result, -state.tick if percent else -RULES.max_ticks - 1),
                EMPTY_CELL if stars is None else TableCell("★" * stars or "0", stars),
                TableCell(str(state.orders), state.orders),
                TableCell(str(state.losses), state.losses),
                percent_cell(percent),
            ),
            csv={
                "Result": result,
                "Stars": "" if stars is None else stars,
                "Orders": state.orders,
                "Regions lost": state.losses,
                "Mark": percent,
            },
            averaged=_averaged(percent, stars),
            mistakes=tuple(self._mistakes(state)),
            moves=codec.checksum(mark.moves) if state.orders else None,  # Idle pupils have not copied.
        )

    def _result(self, state: State) -> str:
        return self.words.standing(RULES.standing(state))

    def _mistakes(self, state: State) -> Iterator[MarkedMistake]:
        """Yields a defeat, or else each star that a victory missed. A kind starts with the mission's id."""
        id, name = state.setup.mission, self.describe(state.setup)
        practice = partial(self._practice, id) if id else None
        if state.result == "defeat":
            # Translators: {battle} is the name of a mission or a map.
            lost = tr("Lost the battle ({battle})", battle=name)
            yield MarkedMistake(f"{id}/lost", lost, maps.goal(state.map), maps.why_lost(state), practice)
        elif state.result and id:
            for at, (condition, earned) in enumerate(
                zip(MISSIONS[id].stars, stars_earned(state), strict=True)
            ):
                if not earned:
                    # Translators: {battle} is the name of a mission.
                    missed = tr("Missed a star ({battle})", battle=name)
                    yield MarkedMistake(f"{id}/{at}", missed, star(condition), self._result(state), practice)

    def _practice(self, mission: str, title: str) -> Assignment:
        return self.missions(title, mission)

    def project(self, route: Route, seat: int, kind: str) -> Work[list[BoardPicture]]:
        """A battle has no one right move, so this shows how it ended, and then the start, to plan from."""
        games = yield from self._games(route)
        game = next(one for one in games if one.setup.mission == kind.partition("/")[0])
        mistake = next(one for one in self._mistakes(game.state) if one.kind == kind)
        plan = tr("This is the start. What would you do first?")
        return [self.picture(mistake.example, game.state), self.picture(plan, RULES.start(game.setup))]

    def is_genuine(self, route: Route) -> Work[bool]:
        for game in (yield from self._games(route)):
            if not (yield from is_genuine(game)):
                return False
        return True

    def _games(self, route: Route) -> Work[list[Game]]:
        if route.kind == ANSWERS:
            return [*(yield from mission_sets.played(mission_sets.read_answers(route.token))).values()]
        return [(yield from self.replayed(route)).session]

    def review(self, route: Route, players: str) -> str:
        if route.kind == ANSWERS:
            answers = replace(mission_sets.read_answers(route.token), player=players)
            return route._replace(token=links.pack(answers)).fragment
        return super().review(route, players)


def _own_map(token: str) -> Map:
    if not token:
        raise BadData(tr("Choose one of your maps, or paste a link to one."))
    return read_map(token)


def _percent(state: State) -> int:
    if state.setup.mode is SetupMode.MISSION:
        return PERCENT_FOR_STARS[stars_of(state)]
    return 100 if state.result == "victory" and state.orders else 0


def _averaged(percent: int, stars: int | None) -> tuple[tuple[str, int, int], ...]:
    mark = (tr("Mark (average)"), percent, 0)
    return (mark,) if stars is None else ((tr("Stars (average)"), stars, 1), mark)
