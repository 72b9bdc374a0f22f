"""What Today says of results. It needs no game's code."""

from game.core import notation
from game.core.text import tr, tr_in, tr_n
from game.today.days import Challenge
from game.today.progress import Entry, Run
from game.today.results import Outcome, Result, compare

_TICKS_A_SECOND = 10


def game_name(game: str) -> str:
    # Translators: The short form of the game’s title.
    balls = tr("Country Balls")
    # Translators: The short form of the title “World at War & Peace”.
    world = tr("World")
    return {"balls": balls, "world": world, "territory": tr("Territory")}[game]


def score(game: str, figure: int) -> str:
    if game == "balls":
        minutes, ticks = divmod(figure, 60 * _TICKS_A_SECOND)
        return f"{minutes}:{notation.number(ticks / _TICKS_A_SECOND, 1):0>4}"
    if game == "world":
        # Translators: A nation’s strength, by which nations are ranked. Keep it short.
        return tr("Power {power}", power=figure)
    # Translators: A slip is a wrong move or a hint in a puzzle. Keep it short.
    return tr_n("{n} slip", "{n} slips", figure)


def result(game: str, got: Result | None) -> str:
    if got is None:
        return "–"
    if got.won:
        return score(game, got.score)
    return {
        Outcome.UNDER_WAY: tr_in("a try at a challenge", "Under way"),
        Outcome.ABANDONED: tr_in("a try at a challenge", "Not finished"),
        Outcome.LOST: tr_in("a try at a challenge", "Lost"),
    }[got.outcome]


def against_par(challenge: Challenge, got: Result) -> int:
    return compare(challenge.game, got, Result(Outcome.WON, challenge.par))


def sign(challenge: Challenge, got: Result | None) -> str:
    """The calendar's legend explains them."""
    if got is None:
        return ""
    if got.won:
        return "★" if against_par(challenge, got) >= 0 else "✓"
    return "…" if got.outcome is Outcome.UNDER_WAY else "✕"


def par(challenge: Challenge) -> str:
    # Translators: As in golf, the result to aim for. {score} is like "1:02.5", "Power 229" or "2 slips".
    return tr("Par: {score}", score=score(challenge.game, challenge.par))


def to_beat(friend: Run) -> str:
    # Translators: {result} is a friend’s, like "1:02.5", "Power 229", "2 slips" or "Lost".
    return tr("To beat: {result}", result=result(friend.challenge.game, friend.result))


def so_far(game: str, figure: int) -> str:
    # Translators: {score} is like "Power 229" or "2 slips", while the game goes on.
    return tr("Now: {score}", score=score(game, figure))


def outcome(game: str, got: Result) -> str:
    if not got.won:
        # Translators: The player lost the challenge.
        return tr("Not won.")
    if game == "balls":
        return tr("Won in {time}.", time=score(game, got.score))
    if game == "world":
        return tr("Won with a Power of {power}.", power=got.score)
    return tr_n("Solved with {n} slip.", "Solved with {n} slips.", got.score)


def verdict(entry: Entry, got: Result, friend: Run | None) -> list[str]:
    """The lines of an ending."""
    challenge, game = entry.challenge, entry.challenge.game
    lines = [notation.sentences([outcome(game, got), _verdict_on_par(challenge, got)])]
    if friend:
        lines.append(_verdict_on_friend(got, friend))
    return lines if entry.first == entry.best == got else [*lines, first_and_best(entry)]


def _verdict_on_par(challenge: Challenge, got: Result) -> str:
    figure = score(challenge.game, challenge.par)
    return {
        # Translators: {par} is the result to aim for, like "1:02.5", "Power 229" or "2 slips".
        1: tr("That beats par ({par}).", par=figure),
        0: tr("That is exactly par."),
        # Translators: {par} is the result to aim for, like "1:02.5", "Power 229" or "2 slips".
        -1: tr("Par is {par}.", par=figure),
    }[against_par(challenge, got)]


def _verdict_on_friend(got: Result, friend: Run) -> str:
    theirs = result(friend.challenge.game, friend.result)
    return {
        # Translators: {result} is the friend’s, like "1:02.5", "Power 229", "2 slips" or "Lost".
        1: tr("You beat your friend’s result ({result}).", result=theirs),
        0: tr("You are level with your friend."),
        # Translators: {result} is the friend’s, like "1:02.5", "Power 229" or "2 slips".
        -1: tr("Your friend is ahead ({result}).", result=theirs),
    }[compare(friend.challenge.game, got, friend.result)]


def first_and_best(entry: Entry) -> str:
    first, best = (result(entry.challenge.game, got) for got in (entry.first, entry.best))
    # Translators: Each is a result, like "1:02.5", "Power 229", "2 slips" or "Lost".
    return tr("First try: {first} · Best: {best}", first=first, best=best)


def in_calendar(entry: Entry) -> str:
    return f"{game_name(entry.challenge.game)}. {first_and_best(entry)}."


def message(challenge: Challenge, date: str, got: Result | None, first: bool) -> str:
    """Two lines, which name no goal, nation or move."""
    heading = f"Three Fronts · {game_name(challenge.game)} · {date}"
    if got is None:
        return f"{heading}\n{par(challenge)}"
    mine = " ".join(filter(None, [result(challenge.game, got), sign(challenge, got) * got.won]))
    # Translators: In a message to a friend. {result} is like "1:02.5", "Power 229", "2 slips" or "Lost".
    on_first = tr("My first try: {result}", result=mine)
    # Translators: In a message to a friend. {result} is like "1:02.5" or "Power 229".
    line = on_first if first else tr("My best: {result}", result=mine)
    return f"{heading}\n{line} · {par(challenge)}"


def share_note(run: Run | None, is_best: bool) -> str:
    if not is_best:
        return tr("Of the puzzles your first try is sent, since a later one knows the answers.")
    if run is None:
        return tr("The link opens the same challenge. Finish it, and the link holds your result too.")
    if run.replay:
        return tr("The link opens the same challenge. Your friend sees your replay after their own try.")
    return tr("The link opens the same challenge, with your result to beat. It holds no replay.")


def unreadable_friend(reason: str) -> str:
    # Translators: {reason} is a whole sentence.
    return tr(
        "Your friend’s result cannot be read. {reason} You can still play the challenge.", reason=reason
    )


def false_claim() -> str:
    # Translators: “Its” is a link’s.
    return tr("Its replay does not lead to the result that it claims.")


def not_yet(date: str) -> str:
    # Translators: {date} is like "Friday, December 25, 2026", and has not come yet.
    return tr("The challenges of {date} open on that day.", date=date)


def too_early() -> str:
    return tr("That day is before the first daily challenge.")


def play(game: str, entry: Entry | None) -> str:
    if entry is None:
        # Translators: {game} is a game’s short title.
        return tr("Play {game}", game=game_name(game))
    if entry.first.outcome is Outcome.UNDER_WAY:
        # Translators: Continue the game that is under way.
        return tr("Play on")
    return tr("Play again")


def lead(nation: str) -> str:
    # Translators: {nation} is an invented country.
    return tr(
        "Lead {nation} for one year. End it with these aims met, and as much Power as you can.", nation=nation
    )


def battle(nation: str, perk: str, balls: int) -> str:
    # Translators: {nation} is the player’s country, and {perk} its advantage, like "+30% Attack Power".
    return tr_n(
        "Your nation: {nation} ({perk}). The map has {n} ball. Win as fast as you can.",
        "Your nation: {nation} ({perk}). The map has {n} balls. Win as fast as you can.",
        balls,
        nation=nation,
        perk=perk,
    )


def cast(kind: int) -> str:
    return (
        tr("One enemy"),
        tr("Two enemies who also fight each other"),
        tr("Two enemies in league"),
        tr("Two enemies in league, and an ally of yours"),
    )[kind]


def three_puzzles() -> tuple[str, str]:
    return tr("Three puzzles, from easy to hard"), tr("Each wrong move and each hint is a slip.")


def puzzle_number(number: int, count: int, grade: str) -> str:
    # Translators: {grade} is Easy, Medium or Hard.
    return tr("Puzzle {number} of {count} · {grade}", number=number, count=count, grade=grade)


def after_puzzle(more: bool) -> str:
    return tr("Next puzzle") if more else tr("See the result")


def in_replay(more: bool) -> str:
    # Translators: Shows the next move, right or wrong, that a friend tried in a puzzle.
    return tr("Show the next try") if more else tr("Back to Today")


def friend_s_puzzles() -> str:
    return tr("Your friend’s replay")


def friend_s_hint() -> str:
    return tr("Your friend took a hint.")
