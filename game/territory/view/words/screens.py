"""Titles, buttons and labels.

Translators: On the screens of Territory, a short game of Go. {cell} is a cell such as D4.
"""

from game.core.notation import listed
from game.core.text import tr, tr_in, tr_n
from game.territory.coach.review import KeyMove
from game.territory.content import lessons
from game.territory.puzzles import addresses
from game.territory.puzzles.model import Puzzle
from game.territory.rules import board
from game.territory.rules.model import Colour, Game, Setup
from game.territory.view.practice import MissedChance, Practice
from game.territory.view.words import WORDS, names


def kept_setup(setup: Setup) -> str:
    # Translators: {setup} is a list of labels: "Basic computer, no previews".
    return tr(
        "Your next game uses the link’s set-up: {setup}, seed {seed} (the number that decides its luck).",
        setup=WORDS.setup(setup),
        seed=setup.seed,
    )


def location(place: str) -> str:
    """Names a screen in the site's header."""
    return {
        "start": tr("Territory"),
        "objectives": tr("Objectives"),
        "levels": tr("Levels"),
        "free": tr("Free play"),
        "table": tr("Game"),
    }[place]


def your_move_in(games: int) -> str:
    return tr_n("It is your move in {n} game.", "It is your move in {n} games.", games)


def who_starts(setup: Setup) -> str:
    if setup.side is Colour.RED:
        return tr("You play red, and the computer moves first.")
    return tr("You play blue and move first.")


def mode_is_fixed() -> str:
    return tr("The link that you opened sets the mode, so you cannot change it.")


def balance(game: Game) -> str:
    blue, red = map(game.points, Colour)
    # Translators: Each side’s points, for a screen reader.
    return tr("Territory: Blue {blue}, red {red}", blue=blue, red=red)


def coach_to(setup: Setup, side: Colour) -> str:
    if setup.two_players:
        # Translators: A heading: whom the coach’s remarks are for.
        return tr("Coach, to Player {number}", number=names.seat(setup, side))
    return tr("Coach")


def objectives_of(setup: Setup, side: Colour) -> str:
    if setup.two_players:
        return tr("Player {number}’s objectives", number=names.seat(setup, side))
    return tr("Objectives")


def whose_move(game: Game, cell: int) -> str:
    if game.setup.two_players:
        seat = names.seat(game.setup, game.to_move)
        return tr("Player {number}’s move: {cell}", number=seat, cell=board.name(cell))
    return tr("Your move: {cell}", cell=board.name(cell))


def question(predicting: bool) -> str:
    return tr("What do you predict?") if predicting else tr("Why are you making this move?")


def go_on(more_to_ask: bool) -> str:
    if more_to_ask:
        return tr("Continue")
    # Translators: A button that places the chosen stone.
    return tr("Play move")


def alternatives(legal: int, offered: int) -> str:
    if not offered:
        # Translators: Other moves that the rules allow.
        return tr_n("{n} legal alternative", "{n} legal alternatives", legal)
    # Translators: {offered} runs from 1 to 3. Word it so that nothing agrees with it.
    return tr_n(
        "Considered here: {offered} of {n} legal alternative",
        "Considered here: {offered} of {n} legal alternatives",
        legal,
        offered=offered,
    )


def preview_hint(all_seen: bool) -> str:
    return tr("You have previewed them all.") if all_seen else tr("Preview each of these moves on the board.")


def answer_needed(predicting: bool) -> str:
    # Translators: Says why the Continue button is gray. Keep it short.
    reason = tr("Choose a reason first.")
    return tr("Choose a prediction first.") if predicting else reason


def not_previewed() -> str:
    return tr("Preview this move to see it on the board.")


def choose_instead(cell: int) -> str:
    return tr("Choose {cell} instead", cell=board.name(cell))


def about_report(setup: Setup, retried: bool) -> str:
    again = [tr_in("a game taken up again from an earlier move", "retried")] if retried else []
    return " · ".join([tr("Final report"), WORDS.setup(setup), *again])


def full_points() -> str:
    return tr("Full points. Well done!")


def last_games(scores: list[int]) -> str:
    # Translators: {scores} is a list of numbers.
    return tr("Your last games: {scores}", scores=listed(map(str, scores)))


def see_move(number: int) -> str:
    return tr("See move {number}", number=number)


def lesson(id: str) -> str:
    # Translators: {title} is the lesson’s, such as Liberties.
    return tr("Lesson {number}: {title}", number=lessons.number(id), title=lessons.title(id))


def own_puzzle(missed: MissedChance) -> str:
    if missed.puzzle.goal.attacks:
        # Translators: A puzzle made from the learner’s own game. “Capture” is a noun.
        return tr("Puzzle: capture at move {number}", number=missed.move)
    return tr("Puzzle: rescue at move {number}", number=missed.move)


def practice_links(practice: Practice) -> list[tuple[str, str]]:
    """Returns each link's name, and its address after `#/territory/`."""
    links = [(lesson(id), addresses.of_lesson(id)) for id in practice.lessons]
    if isinstance(practice.puzzle, Puzzle):
        return [(tr("Try it as a puzzle"), addresses.of_puzzle(practice.puzzle)), *links]
    if practice.puzzle:
        return [(tr("Puzzles like this"), f"{addresses.PUZZLES}/{practice.puzzle}"), *links]
    return links


def review_controls() -> tuple[str, str, str]:
    # Translators: Only screen readers say this.
    return tr_in("noun", "Move"), tr("Previous move"), tr("Next move")


def review_step(number: int, total: int) -> str:
    # Translators: A noun.
    return tr("Move {number} of {total}", number=number, total=total)


def key_move(key: KeyMove) -> tuple[str, str]:
    """Returns the two lines of a key move's button."""
    verdict = tr("Well chosen") if key.better is None else tr("Better: {cell}", cell=board.name(key.better))
    # Translators: A noun.
    return tr("Move {number}: {cell}", number=key.number, cell=board.name(key.cell)), verdict
