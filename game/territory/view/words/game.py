"""What the screens say about a game as it stands.

Translators: Territory is a short game of Go. {cell} is a cell such as D4, and {cells} one or a list.
"""

from game.core.facts import Fact
from game.core.notation import listed, sentences
from game.core.text import isolated, tr, tr_n
from game.territory.coach.notes import Note
from game.territory.rules import board
from game.territory.rules.model import COLOURS, MOVES, STAGE_MOVES, Colour, Game, Setup, Stage
from game.territory.rules.play import MoveRefusal
from game.territory.view.words import advance, moves, names
from game.territory.view.words.moves import Remark


def refusal(why: Fact) -> str:
    cell = board.name(why.figures[0]) if why.figures else ""
    return {
        MoveRefusal.GAME_OVER: tr("The game is over."),
        MoveRefusal.OFF_BOARD: tr("That cell is not on the board."),
        MoveRefusal.OCCUPIED: tr("{cell} is occupied. Choose an empty cell.", cell=cell),
        MoveRefusal.NO_LIBERTY: tr(
            "{cell} would leave your group with no liberties, and it captures nothing.", cell=cell
        ),
        MoveRefusal.COMPUTERS_TURN: tr("Wait for the computer’s move."),
        MoveRefusal.NEEDS_REASON: tr("Choose a reason for this move."),
        MoveRefusal.NEEDS_PREDICTION: tr("Choose a prediction for this move."),
        MoveRefusal.NOT_ASKED: tr("This move does not need that answer."),
        MoveRefusal.BAD_ALTERNATIVES: tr("The alternatives must be up to three other legal moves."),
    }[MoveRefusal(why.kind)]


def status(game: Game, watching: bool = False) -> str:
    if game.finished:
        return tr("Game over")
    if watching and game.moves:
        cell = board.name(game.moves[-1].cell)
        if name := game.setup.name_of(game.to_move.other):
            return tr("{name} played {cell}", name=isolated(name), cell=cell)
        if seat := names.seat(game.setup, game.to_move.other):
            return tr("Player {number} played {cell}", number=seat, cell=cell)
        return tr("Computer played {cell}", cell=cell)
    if name := game.setup.name_of(game.to_move):
        return tr("{name} to move", name=isolated(name))
    if watching or game.setup.two_players:
        seat = names.seat(game.setup, game.to_move)
        return tr("Player {number} to move", number=seat) if seat else tr("Computer to move")
    if game.computer_to_move:
        return tr("The computer is thinking…")
    # Translators: It is your turn.
    return tr("Your move")


def counter(game: Game) -> str:
    # Translators: {most} is always 30.
    return tr("{played} of {most} moves", played=len(game.moves), most=MOVES)


def level_and_stage(game: Game) -> str:
    setup = game.setup
    # Translators: {level} is the computer’s strength, such as Beginner.
    parts = [] if setup.two_players else [tr("Level: {level}", level=names.level(setup.level))]
    # Translators: A game has three stages of ten moves.
    stage = tr("Stage {number} of 3", number=game.position.stage + 1)
    parts.append(tr("Free play") if setup.free else stage)
    if setup.advance:
        parts.append(advance(setup.advance))
    return " · ".join(parts)


def shift(setup: Setup, stage: Stage) -> str:
    if stage is Stage.INTERMEDIATE:
        if setup.two_players:
            return tr("Strategy change: now blocking and captures matter most.")
        return tr("Strategy change: the computer shifts toward blocking and captures.")
    if setup.two_players:
        return tr("Strategy change: now expanding your territory matters most.")
    return tr("Strategy change: the computer shifts toward territory expansion.")


def strategy(game: Game) -> Remark:
    stage = game.position.stage
    advice = (
        tr("Corners and edges take the fewest stones to enclose."),
        tr("To adapt, protect your stones, attack or enclose cells."),
        tr("To adapt, block your opponent, attack or enclose cells."),
    )
    return Remark(
        "plain", shift(game.setup, stage) if stage else tr("Start by claiming territory."), advice[stage]
    )


def move_made(game: Game, index: int) -> str:
    seat, cell = names.seat(game.setup, COLOURS[index % 2]), board.name(game.moves[index].cell)
    cells = listed(map(board.name, board.each(game.captured_by(index))))
    name = game.setup.name_of(COLOURS[index % 2])
    if name and cells:
        return tr("{name} played {cell}, capturing {cells}.", name=isolated(name), cell=cell, cells=cells)
    if name:
        return tr("{name} played {cell}.", name=isolated(name), cell=cell)
    if seat and cells:
        return tr("Player {number} played {cell}, capturing {cells}.", number=seat, cell=cell, cells=cells)
    if seat:
        return tr("Player {number} played {cell}.", number=seat, cell=cell)
    if cells:
        return tr("Computer played {cell}, capturing {cells}.", cell=cell, cells=cells)
    return tr("Computer played {cell}.", cell=cell)


def news(game: Game, shifted: bool) -> str:
    """Returns what a screen reader says after each move."""
    said = [move_made(game, len(game.moves) - 1), moves.aloud(score_line(game))]
    if shifted:
        said.append(moves.spoken([strategy(game)]))
    if not game.computer_to_move:
        said.append(moves.aloud(status(game)))
    return sentences(said)


def history(game: Game) -> list[tuple[str, str]]:
    """Returns each line of the history as its CSS class and its text."""
    entries = []
    for number, move in enumerate(game.moves, 1):
        side, captured = COLOURS[(number - 1) % 2], game.captured_by(number - 1).bit_count()
        figures = {"number": number, "player": names.player(game.setup, side), "cell": board.name(move.cell)}
        if captured:
            # Translators: A line of the history, so keep it short: "7. Player 1 D4, captured 2". {n} counts
            # stones.
            text = tr_n(
                "{number}. {player} {cell}, captured {n}",
                "{number}. {player} {cell}, captured {n}",
                captured,
                **figures,
            )
        else:
            text = "{number}. {player} {cell}".format(**figures)
        entries.append((side.colour, text))
        if number % STAGE_MOVES == 0 and number < MOVES:
            entries.append(("shift", shift(game.setup, Stage(number // STAGE_MOVES))))
    return entries


def score_line(game: Game) -> str:
    blue, red = map(game.points, Colour)
    # Translators: Each side’s points.
    return tr("Blue {blue}, red {red}", blue=blue, red=red)


def score_parts(game: Game, side: Colour) -> str:
    stones, enclosed = game.seen_by(side).score()
    # Translators: What a score is made of. {enclosed} counts enclosed cells, and may be 0 or 1. Keep it
    # short.
    parts = tr_n(
        "{n} stone + {enclosed} enclosed", "{n} stones + {enclosed} enclosed", stones, enclosed=enclosed
    )
    if points := game.setup.advance_of(side):
        # Translators: {parts} is "3 stones + 0 enclosed", and {advance} the points given before the game.
        return tr("{parts} + {advance} in advance", parts=parts, advance=points)
    return parts


def headline(game: Game) -> str:
    lead = game.lead(game.setup.side)
    if not lead:
        # Translators: The headline of a drawn game.
        return tr("Territory shared")
    if name := game.setup.names[lead < 0]:
        return tr("Territory secured by {name}", name=isolated(name))
    if game.setup.two_players:
        return tr("Territory secured by Player {number}", number=1 if lead > 0 else 2)
    if lead > 0:
        # Translators: The headline of a game that the learner won.
        return tr("Territory secured")
    return tr("Red holds more ground") if game.setup.side is Colour.BLUE else tr("Blue holds more ground")


def live_remarks(notes: list[Note], setup: Setup, assigned: bool) -> list[Remark]:
    """Returns the remarks on a side's latest move, and on the prediction that it settled or made."""
    if not notes and assigned:  # A link skips the home screen, and with it how to play.
        text = tr(
            "Surround stones to capture them, and hold the most cells after 30 moves. "
            "At the end, copy your result link for your teacher."
        )
        return [Remark("plain", tr("This game is your assignment"), text)]
    if not notes:
        text = tr("Pick an empty cell. At key moves I will ask why, and check your answer against the board.")
        return [Remark("plain", tr("Think, then place a stone"), text)]
    settled = moves.on_prediction(notes[-3], setup.two_players) if len(notes) > 2 else None
    prediction = settled or moves.on_prediction(notes[-1], setup.two_players)
    return [moves.on_move(notes[-1]), *filter(None, [prediction])]


def looking_back(game: Game, notes: dict[Colour, list[Note]], intruders: int) -> list[Remark]:
    """Returns the remarks on a game's last move for a review or replay. `notes` cover the whole game."""
    if not game.moves:
        return [Remark("plain", tr("The empty board"), tr("Step forward to see each move with its reasons."))]
    index = len(game.moves) - 1
    remarks = [Remark("plain", tr("Move {number}", number=index + 1), move_made(game, index))]
    for note in notes.get(COLOURS[index % 2], [])[index // 2 : index // 2 + 1]:
        remarks = [moves.on_move(note), *filter(None, [moves.on_prediction(note, game.setup.two_players)])]
        if note.move.previewed:
            remarks.append(moves.on_previews(note.move.previewed))
    return [*remarks, moves.on_intruders(intruders)] if intruders else remarks
