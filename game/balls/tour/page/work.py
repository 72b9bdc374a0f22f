"""A teacher's set of missions: `#/balls/work/<token>` to play it, and `#/balls/answers/<token>` to review."""

from game.balls.progress.mission_sets import MISSION_SETS
from game.balls.progress.tour import NO_STARS
from game.balls.rules import RULES, Game
from game.balls.rules.new_game import mission_setup
from game.balls.rules.stars import stars_earned
from game.balls.rules.tour import MISSIONS
from game.balls.tour import mission_sets
from game.balls.tour.mission_sets import ANSWERS, MissionAnswers, MissionSet
from game.balls.tour.page.parts import list_stars
from game.balls.view.gestures import Pending
from game.balls.view.picture import draw_picture
from game.balls.view.words import WORDS
from game.balls.view.words import assignments as words
from game.balls.view.words.maps import goal
from game.balls.view.words.tour import mission_name
from game.browser.canvas import Canvas
from game.browser.dom import Element
from game.core import codec, links, people
from game.core.errors import BadData, NewerData
from game.core.routes import Route
from game.core.session import Session
from game.core.text import isolated
from game.core.work import Work
from game.shell import pupils, sharing, updates
from game.shell.host import Host


def show_work(host: Host, token: str) -> None:
    try:
        assigned = mission_sets.read_set(token)
    except BadData as error:
        _refuse(host, error)
        return
    pupils.identify(
        host.scope,
        token,
        assigned.title,
        pair=False,
        then=lambda name: WorkScreen(host, token, assigned, name),
    )


def show_answers(host: Host, token: str) -> None:
    def review() -> Work[None]:
        try:
            answers = mission_sets.read_answers(token)
            cards = MissionCards(host, answers.assigned)
            cards.show(answers.player, (yield from mission_sets.played(answers)))
        except BadData as error:
            _refuse(host, error)
            return
        for mission, record in mission_sets.records(answers).items():
            link = cards.cards[mission].find("a")
            link.set("href", links.fragment(record))
            link.show()

    host.scope.work(review(), lambda _: None)


def _refuse(host: Host, error: BadData) -> None:
    if isinstance(error, NewerData):
        updates.explain_newer()
    else:
        host.root.find("ol").clear()
        host.root.find("[role=status]").text(words.unreadable(error))


class MissionCards:
    def __init__(self, host: Host, assigned: MissionSet) -> None:
        self._host, root = host, host.root
        root.find("h1").text(words.title(assigned.title))
        self.cards = {id: root.find("ol").add_copy(root.find("template")) for id in assigned.missions}
        for mission, card in self.cards.items():
            card.find("h2").text(mission_name(mission))
            card.find(".work-goal").text(goal(MISSIONS[mission].map))
            self._keep_drawn(card.find("canvas"), mission)

    def _keep_drawn(self, picture: Element, mission: str) -> None:
        state = RULES.start(mission_setup(mission))
        canvas: Canvas = Canvas(self._host.scope, picture, lambda: draw_picture(canvas.begin(), state))

    def show(self, player: str, games: dict[str, Game]) -> str:
        """Shows each mission's result. Returns the line that sums them up."""
        won = {mission for mission, game in games.items() if mission_sets.stars_of(game.state)}
        for mission, card in self.cards.items():
            game = games.get(mission)
            stars = stars_earned(games[mission].state) if mission in won else NO_STARS
            list_stars(card.find("ul"), MISSIONS[mission], stars)
            result = WORDS.standing(RULES.standing(game.state)) if game else words.not_played()
            card.find(".work-result").text(result)
        line = " · ".join(
            filter(None, [isolated(people.shown(player)), words.standing(len(won), len(self.cards))])
        )
        self._host.root.find("[role=status]").text(line)
        return line


class WorkScreen:
    def __init__(self, host: Host, token: str, assigned: MissionSet, player: str) -> None:
        self._host, self._token, self._assigned, self._player = host, token, assigned, player
        self._tries, self._cards = host.stored(MISSION_SETS, self._refresh), MissionCards(host, assigned)
        self._replaying, self._summary = host.scope.child(), ""
        host.scope.actions(host.root, {"play": self._play, "result": self._hand_in})
        self._refresh()

    def _answers(self) -> MissionAnswers:
        kept = (self._tries.value.best.get(self._assigned.key(id)) for id in self._assigned.missions)
        return MissionAnswers(self._assigned, self._player, tuple(one.run if one else "" for one in kept))

    def _refresh(self) -> None:
        answers, hand_in = self._answers(), self._host.root.find("[data-do=result]")
        hand_in.show()
        hand_in.toggle("primary", all(answers.runs))
        for (mission, card), run in zip(self._cards.cards.items(), answers.runs, strict=True):
            button = card.find("button")
            button.text(words.play(bool(run)))
            button.set("data-arg", mission)
            button.toggle("primary", not run)
            button.show()

        def show(games: dict[str, Game]) -> None:
            self._summary = self._cards.show(self._player, games)

        self._replaying.close()
        self._replaying = self._host.scope.work(mission_sets.played(answers), show)

    def _play(self, mission: str) -> None:
        pending = codec.parse(codec.dumps(Pending(mission_set=self._token)))
        self._host.launch(Session(RULES, mission_setup(mission)), pending, waits=True)

    def _hand_in(self, _arg: str) -> None:
        fragment = Route(RULES.name, ANSWERS, links.pack(self._answers())).fragment
        sharing.open_hand_in(
            self._host.scope,
            self._token,
            words.result_link(),
            self._summary,
            fragment,
            "three-fronts-balls.txt",
        )
