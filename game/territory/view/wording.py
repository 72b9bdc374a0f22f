"""What the screens say about a game."""

from typing import NamedTuple

from game.territory.coach import feedback, words
from game.territory.coach.feedback import Remark
from game.territory.coach.notes import Note
from game.territory.rules import board
from game.territory.rules.model import MOVES, STAGE_MOVES, Game, Setup, Side, Stage
from game.territory.view.scene import Scene


class Entry(NamedTuple):
    """A line of the history."""

    kind: str
    text: str


_SHIFTS = {
    Stage.INTERMEDIATE: "blocking and captures",
    Stage.ADVANCED: "territory expansion",
}
_ADVICE = {
    Stage.BASIC: "Corners and edges take the fewest stones to enclose.",
    Stage.INTERMEDIATE: "Protect, attack or enclose to answer it.",
    Stage.ADVANCED: "Block, attack or enclose to answer it.",
}


def player(setup: Setup, side: Side) -> str:
    return f"Player {side + 1}" if side in setup.learners else "Computer"


def status(game: Game, watching: bool = False) -> str:
    if game.finished:
        return "Game over"
    if watching and game.moves:
        return f"{player(game.setup, game.to_move.other)} played {board.name(game.moves[-1].cell)}"
    if watching or game.setup.two_players:
        return f"{player(game.setup, game.to_move)} to move"
    return "The computer is thinking…" if game.computer_to_move else "Your move"


def counter(game: Game) -> str:
    return f"{len(game.moves)} of {MOVES} moves"


def shift(setup: Setup, stage: Stage) -> str:
    who = "play turns" if setup.two_players else "the computer shifts"
    return f"Strategy change: {who} toward {_SHIFTS[stage]}."


def strategy(game: Game) -> Remark:
    stage = game.position.stage
    title = shift(game.setup, stage) if stage else "Opening: claim ground."
    return Remark("plain", title, _ADVICE[stage])


def move_made(game: Game, index: int) -> str:
    text = f"{player(game.setup, Side(index % 2))} played {board.name(game.moves[index].cell)}"
    captured = game.captured_by(index)
    return f"{text}, capturing {words.listed([*map(board.name, board.each(captured))])}" if captured else text


def history(game: Game) -> list[Entry]:
    entries = []
    for index, move in enumerate(game.moves):
        side, number = Side(index % 2), index + 1
        captured = game.captured_by(index).bit_count()
        text = f"{number}. {player(game.setup, side)} {board.name(move.cell)}"
        entries.append(Entry(side.colour, f"{text}, captured {captured}" if captured else text))
        if number % STAGE_MOVES == 0 and number < MOVES:
            entries.append(Entry("shift", shift(game.setup, Stage(number // STAGE_MOVES))))
    return entries


def score_line(game: Game) -> str:
    return ", ".join(f"{side.colour} {game.seen_by(side).score().total}" for side in Side).capitalize()


def score_parts(game: Game, side: Side) -> str:
    stones, enclosed = game.seen_by(side).score()
    return f"{stones} {'stone' if stones == 1 else 'stones'} + {enclosed} enclosed"


def headline(game: Game) -> str:
    lead = game.seen_by(Side.BLUE).lead()
    if not lead:
        return "Territory shared"
    if game.setup.two_players:
        return f"Territory secured by Player {1 if lead > 0 else 2}"
    return "Territory secured" if lead > 0 else "Red holds more ground"


def live_remarks(notes: list[Note], setup: Setup, assigned: bool) -> list[Remark]:
    """On a side's latest move, and on the prediction that it settled or else made."""
    if not notes and assigned:  # A link skips the home screen, and with it how to play.
        text = (
            "Surround stones to capture them, and hold the most cells after 30 moves. At key moves I will "
            "ask why; Rubric explains the five objectives. At the end, copy your result link to send it back."
        )
        return [Remark("plain", "This game was set for you", text)]
    if not notes:
        text = "Pick an empty cell. At key moves I will ask why, and check your answer against the board."
        return [Remark("plain", "Think, then place a stone", text)]
    settled = feedback.on_prediction(notes[-3], setup.two_players) if len(notes) > 2 else None
    prediction = settled or feedback.on_prediction(notes[-1], setup.two_players)
    return [feedback.on_move(notes[-1]), *filter(None, [prediction])]


def looking_back(game: Game, notes: dict[Side, list[Note]], scene: Scene) -> list[Remark]:
    """On the last move of a game, knowing from `notes` how it all turned out."""
    if not game.moves:
        return [Remark("plain", "The empty board", "Step forward to see each move with its reasons.")]
    index = len(game.moves) - 1
    side = Side(index % 2)
    remarks = [Remark("plain", f"Move {index + 1}", f"{move_made(game, index)}.")]
    for note in notes.get(side, [])[index // 2 : index // 2 + 1]:
        remarks = [
            feedback.on_move(note),
            *filter(None, [feedback.on_prediction(note, game.setup.two_players)]),
        ]
        if note.move.previewed:
            cells = words.listed([board.name(cell) for cell in note.move.previewed])
            remarks.append(Remark("plain", "Compared first", f"{cells}."))
    if scene.intruders:
        text = f"The stone marked ! at {words.cells(scene.intruders)} keeps the hatched cells from counting."
        remarks.append(Remark("plain", "Intruder", text))
    return remarks
