"""Today's sentences. They are available before any game has been downloaded."""

from game.core import catalogue, challenges, notation
from game.core.challenges import TryOutcome, TryResult
from game.core.daily import DailyChallenge
from game.core.speeds import FULL_SPEED, at_speed, ranking_note
from game.core.text import tr, tr_in
from game.today.offers import ABILITIES, compare
from game.today.progress import ChallengeResults, FinishedTry


def score(game: str, figure: int) -> str:
    return ABILITIES[game].score_text(figure)


def result(game: str, got: TryResult | None) -> str:
    if got is None:
        return "–"
    if got.won:
        return at_speed(score(game, got.score), got.speed)
    return {
        TryOutcome.UNDER_WAY: tr_in("a try at a challenge", "In progress"),
        TryOutcome.ABANDONED: tr_in("a try at a challenge", "Not finished"),
        TryOutcome.LOST: tr_in("a try at a challenge", "Lost"),
    }[got.outcome]


def against_par(challenge: DailyChallenge, got: TryResult) -> int:
    return compare(challenge.game, got, challenges.win(challenge.par))


def sign(challenge: DailyChallenge, got: TryResult | None) -> str:
    """Returns the symbol for a result. The legend under the calendar explains each."""
    if got is None:
        return ""
    if got.won:
        return "★" if against_par(challenge, got) >= 0 else "✓"
    return "…" if got.outcome is TryOutcome.UNDER_WAY else "✕"


def unchecked(figure: str) -> str:
    # Translators: Marks a result in a link that nothing proves. {result} is like "1:02.5" or "Power 229".
    return tr("{result}, says the sender", result=figure)


def _par_figure(challenge: DailyChallenge, listed: bool) -> str:
    figure = score(challenge.game, challenge.par)
    return figure if listed else unchecked(figure)


def par(challenge: DailyChallenge, listed: bool = True) -> str:
    ability = ABILITIES[challenge.game]
    figure = (ability.target_text or ability.score_text)(challenge.par)
    # Translators: {score} is a bot’s result, like "1:02.5", "Power 229" or "at most 2 mistakes".
    return tr("Target: {score}", score=figure if listed else unchecked(figure))


def friend_result(friend: FinishedTry) -> str:
    figure = result(friend.challenge.game, friend.result)
    return figure if friend.replay else unchecked(figure)


def to_beat(friend: FinishedTry) -> str:
    # Translators: {result} is a friend’s, like "1:02.5", "Power 229", "2 mistakes" or "Lost".
    return tr("To beat: {result}", result=friend_result(friend))


def so_far(game: str, figure: int) -> str:
    # Translators: {score} is like "Power 229" or "2 mistakes", while the game goes on.
    return tr("Now: {score}", score=score(game, figure))


def verdict(
    entry: ChallengeResults, got: TryResult, friend: FinishedTry | None, listed: bool = True
) -> list[str]:
    """Returns the lines shown when a try ends, which compare it with par, a friend and earlier tries."""
    outcome = ABILITIES[entry.challenge.game].win_text(got.score) if got.won else tr("You did not win.")
    if got.speed != FULL_SPEED:
        # Translators: {result} is like "1:02.5 at half speed".
        outcome = tr("Won in {result}.", result=result(entry.challenge.game, got))
    lines = [notation.sentences([outcome, _verdict_on_par(entry.challenge, got, listed)])]
    if friend and ABILITIES[entry.challenge.game].first_try_note and entry.first != got:
        counts = tr("Against a friend, your first try counts.")
        lines.append(notation.sentences([counts, _verdict_on_friend(entry.first, friend)]))
    elif friend:
        lines.append(_verdict_on_friend(got, friend))
    if got.won:
        slowest = min(got.speed, friend.result.speed if friend else FULL_SPEED)
        lines += filter(None, [ranking_note(slowest, FULL_SPEED)])
    return lines if entry.first == entry.best == got else [*lines, first_and_best(entry)]


def _verdict_on_par(challenge: DailyChallenge, got: TryResult, listed: bool) -> str:
    figure = _par_figure(challenge, listed)
    return challenges.verdict(
        against_par(challenge, got),
        # Translators: {target} is a bot’s result, like "1:02.5", "Power 229" or "2 mistakes".
        better=tr("You beat the target ({target}).", target=figure),
        level=tr("You matched the target ({target}).", target=figure),
        # Translators: {target} is a bot’s result, like "1:02.5", "Power 229" or "2 mistakes".
        worse=tr("The target is {target}.", target=figure),
    )


def _verdict_on_friend(got: TryResult, friend: FinishedTry) -> str:
    theirs = friend_result(friend)
    return challenges.verdict(
        compare(friend.challenge.game, got, friend.result),
        # Translators: {result} is the friend’s, like "1:02.5", "Power 229", "2 mistakes" or "Lost".
        better=tr("You beat your friend’s result ({result}).", result=theirs),
        level=tr("You tied with your friend ({result}).", result=theirs),
        # Translators: {result} is the friend’s, like "1:02.5", "Power 229" or "2 mistakes".
        worse=tr("Your friend is ahead ({result}).", result=theirs),
    )


def first_and_best(entry: ChallengeResults) -> str:
    first, best = (result(entry.challenge.game, got) for got in (entry.first, entry.best))
    # Translators: Each is a result, like "1:02.5", "Power 229", "2 mistakes" or "Lost".
    return tr("First try: {first} · Best: {best}", first=first, best=best)


def in_calendar(entry: ChallengeResults) -> str:
    return f"{catalogue.game(entry.challenge.game).short_title()}. {first_and_best(entry)}."


def message(
    challenge: DailyChallenge, date: str, got: TryResult | None, first: bool, listed: bool = True
) -> str:
    """Returns the two lines that go with a shared link. They give away nothing about the challenge."""
    heading = f"Three Fronts · {catalogue.game(challenge.game).short_title()} · {date}"
    if got is None:
        return f"{heading}\n{par(challenge, listed)}"
    mine = " ".join(filter(None, [result(challenge.game, got), sign(challenge, got) * got.won]))
    # Translators: In a message to a friend. {result} is like "1:02.5", "Power 229", "2 mistakes" or "Lost".
    on_first = tr("My first try: {result}", result=mine)
    # Translators: In a message to a friend. {result} is like "1:02.5" or "Power 229".
    line = on_first if first else tr("My best: {result}", result=mine)
    return f"{heading}\n{line} · {par(challenge, listed)}"


def share_note(run: FinishedTry | None, is_best: bool) -> str:
    if run and not is_best and (note := ABILITIES[run.challenge.game].first_try_note):
        return note()
    if run is None:
        return tr("The link opens the same challenge. Finish it, and the link holds your result too.")
    if run.replay:
        return tr("The link opens the same challenge. Your friend sees your replay after their own try.")
    return tr("The link opens the same challenge and shows your result. Your replay does not fit in it.")


def unreadable_friend(reason: str) -> str:
    # Translators: {reason} is a whole sentence.
    return tr(
        "Your friend’s result cannot be used. {reason} You can still play the challenge.", reason=reason
    )


def false_claim() -> str:
    return tr("The replay in the link ends with a different result.")


def not_yet(date: str) -> str:
    # Translators: {date} is like "Friday, December 25, 2026", and has not come yet.
    return tr("The challenges of {date} open on that day.", date=date)


def too_early() -> str:
    return tr("That day is before the first daily challenge.")


def play(game: str, entry: ChallengeResults | None) -> str:
    if entry is None:
        # Translators: {game} is a game’s short title.
        return tr("Play {game}", game=catalogue.game(game).short_title())
    if entry.first.outcome is TryOutcome.UNDER_WAY:
        # Translators: Continue the game that is under way.
        return tr("Play on")
    return tr("Play again")
