"""Checks the report's sentences, and the headings of the review. Like `claims`, it imports no game code."""

import re
from typing import NamedTuple

from tests.territory import claims
from tests.territory.claims import Subject


class Turn(NamedTuple):
    """One of the learner's moves, with what the coach said of it. `claims` checks those remarks."""

    it: Subject
    previewed: set[str]
    reason: str | None
    prediction: str | None
    on_reason: dict[str, str]
    """The heading of the coach's remark on each possible reason."""
    on_prediction: dict[str, str]
    said: str
    marks: int
    """The coach's opinion of the move, which `territory marks` measures."""


def _credit(heading):
    if heading.endswith("partly fits this move"):
        return 50
    return 100 if heading.endswith((" fits this move", " came true")) else 0


def _answers(turns, metric):
    """Returns each scored answer with the credit of every choice, and its move's number."""
    found = [
        (turn.prediction, turn.on_prediction) if metric == "Planning" else (turn.reason, turn.on_reason)
        for turn in turns
    ]
    return [
        (given, {choice: _credit(heading) for choice, heading in headings.items()}, turn.it.index + 1)
        for turn, (given, headings) in zip(turns, found, strict=True)
        if given and headings and not headings[given].endswith("not scored")
    ]


def _replies(turns, change):
    return sum("good reply to" in turn.said for turn in turns if change <= turn.it.index < change + 10)


def _compared(turns):
    return sum(len(turn.previewed) == 3 for turn in turns)


def _figures(sentence):
    """Returns the sentence with # for each number and with no plural endings, and the numbers."""
    shape = re.sub(r"\b(turn|prediction|move)s\b", r"\1", re.sub(r"\d+", "#", sentence))
    return shape.replace("replies", "reply").replace("their", "its"), [
        *map(int, re.findall(r"\d+", sentence))
    ]


def verify_cost(turns, metric, text):
    answers = _answers(turns, metric)
    count, kinds = len(answers), {given for given, _, _ in answers}
    wrong = [number for given, credit, number in answers if credit[given] < 100]
    every = {turn.prediction if metric == "Planning" else turn.reason for turn in turns} - {None}
    weak, windows = sum(turn.marks < 60 for turn in turns), ", ".join(["#–#"] * len(wrong))
    earned = sum(credit[given] for given, credit, _ in answers) // max(count, 1)
    shuffled = sum(credit[one[0]] for one in answers for _, credit, _ in answers) // max(count, 1) ** 2
    shape, figures = _figures(text)
    true = {
        "Every move was good, but the coach often saw an even better one.": not weak,
        "The coach saw a clearly better move on # of your # turn.": figures == [weak, len(turns)],
        "You previewed all three alternatives on # turn. Do it on five turn for full points.": figures
        == [_compared(turns)],
        f"# scored prediction out of # did not come true (move {windows}).": figures
        == [len(wrong), count, *(end for first in wrong for end in (first, first + 4))],
        "# of your # reasons did not fully fit its move.": figures == [len(wrong), count],
        "You gave the same answer every time. Choose the answer that fits each move.": len(every) == 1,
        "Only # prediction could be scored, which is too few to tell skill from luck.": count == 1,
        "Only # prediction could be scored, and those were all the same answer.": len(kinds) == 1
        and figures == [count],
        "Your answers were #% right. In a random order, they would be #% right.": figures
        == [earned, shuffled],
        "You made # good reply to the strategy change at move #. Try for three.": figures
        in ([_replies(turns, 10), 10], [_replies(turns, 20), 20]),
        "There was nothing to score.": not count,
    }
    assert true.get(shape), f"False or unknown: {text}"


def verify_objective(turns, previews, title, aim):
    explained = {turn.it.move for turn in turns if turn.reason}
    reasons = [(credit[given], max(credit.values())) for given, credit, _ in _answers(turns, "Reasoning")]
    done, target = {
        "Analyze": (len(explained.union(*(turn.previewed for turn in turns))), 10),
        "Plan": (sum(bool(turn.on_prediction) for turn in turns), 5),
        "Compare": (_compared(turns), 5),
        "Adapt": (sum(bool(_replies(turns, change)) for change in (10, 20)), 2),
        "Justify": (max(0, sum((given == 100) - (given < best) for given, best in reasons)), 5),
    }[aim.split()[0]]
    verdict = "Met" if done >= target else "Partly met" if done else "Not yet"
    left_out = aim.startswith("Compare") and not previews
    assert str(target) in aim
    assert title == ("Not part of this game" if left_out else f"{verdict}: {min(done, target)} of {target}")


def scores(boards, advance=0):
    """Returns blue's and red's stones, enclosed cells and points in advance on the last board."""
    blue = boards[-1] if len(boards) % 2 else boards[-1].turned
    sides = ((blue, advance), (blue.turned, -advance))
    return [(len(board.mine), len(board.enclosed()), max(0, points)) for board, points in sides]


def verify_headline(totals, players, text):
    """`players` are blue's and red's labels."""
    blue, red = totals
    winner, colour = (players[0], "Blue") if blue > red else (players[1], "Red")
    if blue == red:
        assert text == "Territory shared"
    elif "Computer" not in players:
        assert text == f"Territory secured by {winner}"
    else:
        assert text == (f"{colour} holds more ground" if winner == "Computer" else "Territory secured")


def verify_trend(last, now, text):
    change = f"{abs(now - last)} {'higher' if now > last else 'lower'} than" if now != last else "Same as"
    assert text == f"{change} your last game"


_MISTAKES = {
    "Missed a capture": r"\w+ would have captured ",
    "Left a group in danger": r"After \w+, your stones? at \w+ still had only one liberty",
    "Played where the stone could be captured": r"\w+ left your group at \w+ with one liberty",
    "Played inside own territory": r"\w+ was already your territory",
    "Left a boundary open": r"\w+ would have enclosed ",
    "Missed a chance to invade": r"\w+ would have taken ",
    "Missed a chance to block": r"After \w+, your opponent could enclose ",
}
"""Each heading, with the start of the sentence that bears it out."""


def verify_remark(it, player, previewed, title, text):
    """Checks a heading and its text, on the move that `it` names. `player` is the mover's label."""
    if title == "The empty board":
        assert it.index == -1 and text == "Step forward to see each move with its reasons."
    elif title == "Moves you previewed first":
        assert claims.all_of(text, previewed)
    elif told := re.fullmatch(r"(.+) played ([A-H]\d)(?:, capturing (.+))?\.", text):
        assert (title, told[1], told[2]) == (f"Move {it.index + 1}", player, it.move)
        assert claims.all_of(told[3] or "", it.taken_by(it.index))
    elif title.startswith("Prediction at"):
        settled = title != f"Prediction at {it.move}"
        assert settled == (it.index + 5 <= len(it.moves))
        if settled:
            claims.verify_prediction(it._replace(span=3), title, text)
        claims.verify(it._replace(span=3 if settled else 1), text)
    else:
        assert _heading_fits(it, title, text), f"False or unknown: {title}"
        claims.verify(it, text)


def _heading_fits(it, title, text):
    if title.endswith(" this move"):
        claims.verify_reason(it, title)
        return True
    if better := re.fullmatch(r"Key move: (\w+) was better", title):
        return better[1] != it.move and f"the coach rates {better[1]} about" in text
    if title in _MISTAKES:
        return re.match(_MISTAKES[title], text)
    return {
        f"Move {it.index + 1}": True,
        "Key move: well chosen": text.endswith((" lower.", "nothing clearly better.")),
        "A good reply to the strategy change": claims.answered(it),
        "Intruder": text.startswith("The striped cells"),
    }.get(title)
