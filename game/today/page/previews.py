"""What each game says and draws of its challenge. A game is imported only once its code has arrived."""

from collections.abc import Callable
from typing import NamedTuple

from game.browser.scope import Scope
from game.shell import content
from game.today import contests, words
from game.today.days import Challenge
from game.ui.painter import Painter


class Preview(NamedTuple):
    title: str
    about: str
    aims: list[tuple[str, str]]
    draw: Callable[[Painter], None]


def load(scope: Scope, challenge: Challenge, done: Callable[[Preview], object]) -> None:
    def arrived() -> None:
        if challenge.game == "territory":
            _puzzles(scope, challenge, done)
        else:
            done(_battle(challenge) if challenge.game == "balls" else _term(challenge))

    # A task of its own for each, so that the screen shows and takes a press in between.
    scope.after(0, lambda: content.with_code(scope, [challenge.game], arrived))


def _battle(challenge: Challenge) -> Preview:
    from game.balls import daily as battles
    from game.balls.rules import RULES
    from game.balls.view.picture import draw_picture
    from game.balls.view.words import maps, names

    state = RULES.start(contests.setup(challenge))
    nation = state.setup.nation
    about = words.battle(names.nation_name(nation), names.perk(nation), len(state.owners))
    cast = words.cast(battles.plan_of(challenge).cast)
    return Preview(maps.goal(state.map), about, [(cast, "")], lambda painter: draw_picture(painter, state))


def _term(challenge: Challenge) -> Preview:
    from game.world.rules.atlas import NAMES
    from game.world.simulation import RULES
    from game.world.term.rules import aims
    from game.world.term.view import aim_text
    from game.world.view.picture import draw_picture
    from game.world.view.words import scenarios

    setup = contests.setup(challenge)
    world = RULES.start(setup)
    asked = [(aim_text.demand(aim), "") for aim in aims.progress(world) if not aim.bonus]
    about = words.lead(NAMES[setup.mandate])
    return Preview(scenarios.title(setup), about, asked, lambda painter: draw_picture(painter, world))


def _puzzles(scope: Scope, challenge: Challenge, done: Callable[[Preview], object]) -> None:
    from game.territory import daily as puzzles
    from game.territory.course.view import ExerciseView
    from game.territory.course.words import puzzles as said
    from game.territory.puzzles.catalogue import Catalogue
    from game.territory.view.drawing import draw_board

    def describe(catalogue: Catalogue) -> None:
        three = puzzles.items(challenge.plan, catalogue)
        scene = ExerciseView(three[0]).scene()

        def draw(painter: Painter) -> None:
            with painter.moved((painter.width - painter.height) / 2, 0):
                draw_board(painter, scene)

        themes = [
            (said.grade(catalogue.grade(id)), said.theme(catalogue[id].puzzle.goal)) for id, *_ in three
        ]
        done(Preview(*words.three_puzzles(), themes, draw))

    content.fetch(scope, "territory/puzzles.json", lambda data: describe(Catalogue(data.decode())))
