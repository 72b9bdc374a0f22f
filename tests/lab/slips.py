"""A beginner's slips, each made by one edit of a step's own bot. The edit's first line is the one to change.

`python -m tests.lab.slips` prints each with its code, its marked line and its advice, for a reader to judge.
"""

import sys
from typing import NamedTuple

from game.lab import runner
from game.lab.advice import quiet
from game.lab.reports import BattleRequest
from game.lab.solutions import solution
from game.lab.steps import STEPS
from game.lab.words import failures
from game.lab.words.advice import advice


class Made(NamedTuple):
    name: str
    step: int
    right: str
    wrong: str
    said: str
    """Words that the advice must have. With none, it must give no advice."""

    @property
    def source(self):
        assert self.right in solution(self.step), self.name
        return solution(self.step).replace(self.right, self.wrong, 1)

    @property
    def line(self):
        pairs = zip(self.source.split("\n"), [*solution(self.step).split("\n"), None], strict=False)
        return next(number for number, (made, meant) in enumerate(pairs, 1) if made != meant)


IF, SEND, FOR = "if ball.troops > 10:", "view.send(ball, target)", "for ball in view.mine:"
FIRST, WEAKEST = "target = view.others[0]", "min(view.others, key=size)"

SLIPS = [
    Made(*row)
    for row in [
        ("An if at the margin", 1, f"    {IF}", IF, "outside the function turn"),
        ("A for at the margin", 3, f"    {FOR}", FOR, "Indent line 6 further"),
        ("An assignment at the margin", 1, f"    {FIRST}", FIRST, "Indent line 3"),
        ("A send at the margin", 1, f"        {SEND}", SEND, "Indent line 5 further"),
        ("A return at the margin", 4, "    return total", "return total", "outside the function coming"),
        ("A call at the margin", 7, "    defend(view)\n    comb", "defend(view)\n    comb", "lines up with"),
        ("A body level with its if", 1, f"        {SEND}", f"    {SEND}", "Indent line 5 further"),
        ("One space too many", 1, f"    {FIRST}", f"     {FIRST}", "Line them up"),
        ("One space too few", 1, f"    {IF}", f"   {IF}", "too many or too few spaces"),
        ("A first body line too deep", 1, "    ball =", "     ball =", "Line 2 has too many"),
        ("A space before the first def", 2, "def size", " def size", "first line"),
        ("A tab among spaces", 1, f"    {FIRST}", f"\t{FIRST}", "tabs"),
        ("A return inside the loop", 4, "    return total", "        return total", "lines up with line 7"),
        ("An if with no colon", 1, IF, IF[:-1], "needs a colon"),
        ("A def with no colon", 2, "def size(ball):", "def size(ball)", "needs a colon"),
        ("A semicolon for a colon", 3, FOR, FOR[:-1] + ";", "“;” to “:”"),
        ("A colon after a call", 1, SEND, SEND + ":", "must not end"),
        ("One equals sign in an if", 4, "owner == owner", "owner = owner", "“=” to “==”"),
        ("=> for >=", 1, "> 10", "=> 10", "to “>=”"),
        ("&& for and", 5, "10 and safe", "10 && safe", "to “and”"),
        ("! for not", 4, "not targets", "!targets", "to “not targets”"),
        ("++", 4, "total += swarm.troops", "total++", "+= 1"),
        ("A comment with slashes", 1, f"    {IF}", f"    // attack now\n    {IF}", "to “#”"),
        ("then", 1, IF, "if ball.troops > 10 then", "“then” to “:”"),
        ("for each", 3, FOR, "for each ball in view.mine:", "to “for”"),
        ("of for in", 3, "ball in view", "ball of view", "to “in”"),
        ("If with a capital", 1, IF, "I" + IF[1:], "to “if”"),
        ("Return with a capital", 2, "return", "Return", "to “return”"),
        ("A misspelled keyword", 2, "return", "retrun", "to “return”"),
        ("function for def", 2, "def size", "function size", "to “def”"),
        ("No def", 2, "def size", "size", "def size(ball):"),
        ("A def with no brackets", 1, "def turn(view):", "def turn:", "def turn(view):"),
        ("A space in a name", 7, "view.air_strike(", "view.air strike(", "to “air_strike”"),
        ("No comma", 1, SEND, "view.send(ball target)", "comma"),
        ("A percent sign", 1, SEND, "view.send(ball, target, 75%)", "to “75”"),
        ("A round bracket left open", 2, "key=size)", "key=size", "( with no )"),
        ("A square bracket left open", 1, "mine[0]", "mine[0", "[ with no ]"),
        ("A bracket too many", 1, SEND, SEND + ")", "closes no bracket"),
        ("The wrong closing bracket", 1, "others[0]", "others[0)", "Close it with a ]"),
        ("A quote left open", 4, '"me"', '"me', "same quote"),
        ("Half a comparison", 1, "> 10", "> 10 and < 50", "After and"),
        ("Curly quotes", 4, '"me"', "“me”", "Python cannot read. Doc"),
        ("One curly quote", 4, '"me"', '"me”', "Python cannot read. Doc"),
        ("No-break spaces", 1, f"    {IF}", "\xa0" * 4 + IF, "Python cannot read. Doc"),
        ("Wide spaces", 1, f"    {IF}", "\u3000" * 2 + IF, "Python cannot read. Doc"),
        ("Wide brackets and a wide comma", 1, SEND, "view.send（ball， target）", "Python cannot read. Doc"),
        ("A wide colon and wide digits", 1, "10:", "１０：", "Python cannot read. Doc"),
        ("Chinese square brackets", 1, "mine[0]", "mine【0】", "Python cannot read. Doc"),
        ("A zero-width space", 1, "view.send", "view.\u200bsend", "Python cannot read. Doc"),
        ("A chat's code fence", 1, "def turn", "```python\ndef turn", "from a chat"),
        ("Ball for ball", 1, "if ball", "if Ball", "Did you mean ball?"),
        ("View for view", 1, "view.others", "View.others", "Did you mean view?"),
        ("A misspelled assignment", 1, "target =", "taget =", "Line 3 has taget, but line 5 has target"),
        ("A misspelled use", 1, "ball, target", "ball, taget", "Line 5 has taget, but line 3 has target"),
        ("A misspelled parameter of turn", 1, "turn(view)", "turn(veiw)", "Line 1 has veiw"),
        ("A misspelled parameter", 2, "size(ball)", "size(bal)", "Line 1 has bal,"),
        ("A misspelled loop variable", 3, "for ball", "for bal", "has bal,"),
        ("A misspelled def", 4, "def wanted", "def wantd", "has wantd"),
        ("A misspelled start value", 4, "total = 0", "totl = 0", "has totl"),
        ("A misspelled builtin", 1, SEND, "pritn(ball)", "Did you mean print?"),
        ("Turn with a capital", 1, "def turn", "def Turn", "to “turn”"),
        ("turn with no parameter", 1, "turn(view)", "turn()", "def turn(view):"),
        ("A function that was never added", 1, FIRST, f"target = {WEAKEST}", "Nothing is named size"),
        ("true", 1, IF, "if true:", "to “True”"),
        ("An owner with no quotes", 4, '"me"', "me", 'quotes: "me"'),
        ("send with no view", 1, "view.send", "send", "to “view.send”"),
        ("troops with no ball", 1, "ball.troops", "troops", "ball.troops"),
        ("random with no import", 1, "view.others[0]", "random.choice(view.others)", "import random"),
        ("view.troops", 1, "ball.troops", "view.troops", "belongs to one region"),
        ("ball.send", 1, SEND, "ball.send(target)", "view.send"),
        ("troop", 1, "ball.troops", "ball.troop", "Did you mean troops?"),
        ("defense", 6, "defence", "defense", "Did you mean defence?"),
        ("view.enemy", 6, "view.enemies", "view.enemy", "Did you mean enemies?"),
        ("An attribute that does not exist", 1, "ball.troops", "ball.army", "you can write: number"),
        ("A function as an attribute", 2, "ball.troops > 10", "ball.size > 10", "your own function"),
        ("The troops of a list", 1, "ball.troops", "view.mine.troops", "whole list"),
        ("No [0]", 1, "mine[0]", "mine", "Line 2 has a whole list"),
        ("Changing the troops", 1, SEND, "ball.troops -= 5", "cannot set"),
        ("Counting from 1", 1, "mine[0]", "mine[1]", "starts at [0]"),
        ("if ball > 10", 1, "ball.troops", "ball", "write ball.troops"),
        ("Adding a swarm", 4, "+= swarm.troops", "+= swarm", "write swarm.troops"),
        ("A size that is the region", 2, "return ball.troops", "return ball", "Line 2 uses a region"),
        ("A number in quotes", 1, "> 10", '> "10"', "without quotes"),
        ("Adding a number to a text", 1, SEND, 'print("troops: " + ball.troops)', "str(ball.troops)"),
        ("min with no key", 2, ", key=size", "", "key=size"),
        ("A key that is called", 2, "key=size", "key=size(ball)", "key=size"),
        ("troops()", 1, "ball.troops", "ball.troops()", "not a function"),
        ("Round brackets for an item", 1, "mine[0]", "mine(0)", "mine[0]"),
        ("Square brackets for a call", 1, SEND, "view.send[ball, target]", "round brackets"),
        ("A loop over view", 3, "in view.mine", "in view", "needs a list"),
        ("send with no source", 1, SEND, "view.send(target)", SEND),
        ("A call with no view", 5, "    defend(view)", "    defend()", "defines it as defend(view)"),
        ("A def with no parameter", 2, "size(ball)", "size()", "needs ball in its brackets"),
        ("No return in size", 2, "return ball.troops", "ball.troops", "size does not return it"),
        ("No return in coming", 4, "return total", "print(total)", "coming does not give"),
        ("No return in wanted", 4, "return coming", "coming", "wanted does not return it"),
        ("No return in nearest", 8, "return min(targets", "min(targets", "nearest does not return it"),
        ("while True round send", 1, IF, "while True:", "while loop on line 4"),
        ("while round send", 1, IF, "while ball.troops > 0:", "while loop on line 4"),
        ("A power that is not called", 7, "view.blitzkrieg()", "view.blitzkrieg", "does not call it"),
        ("A test that is not called", 5, "and safe(ball):", "and safe:", "does not call it"),
        ("An owner that does not exist", 4, "owner == owner", 'owner == "mine"', 'never "mine"'),
        ("=+ for +=", 4, "total +=", "total =+", "to “+=”"),
        ("A swarm's field that does not exist", 9, "swarm.lands_in - now", "swarm.lands - now", "lands_in"),
        ("Two values for three names", 9, "ball.troops, 0", "ball.troops", "Count the names"),
        (
            "A forecast kept in one name",
            9,
            "owner, troops = forecast(t",
            "troops = forecast(t",
            "owner, troops = forecast",
        ),
        ("No return in price", 9, "return troops * target", "troops * target", "price does not return it"),
        ("No return in forecast", 9, "return owner, troops", "owner, troops", "forecast does not return it"),
        ("An else with no colon", 9, "else:", "else", "needs a colon"),
        ("append with square brackets", 9, "append(other)", "append[other]", "round brackets"),
        ("add for append", 9, "targets.append", "targets.add", "append"),
        (
            "A call of attack with no view",
            9,
            "    attack(view, ball)",
            "    attack(ball)",
            "attack(view, ball)",
        ),
        ("surplus that is not called", 10, "= surplus(ball)", "= surplus", "does not call it"),
        ("A misspelled continue", 11, "continue", "contine", "continue"),
        ("false", 11, "return False", "return false", "to “False”"),
        ("The time of a list of swarms", 11, "incoming[-1].lands_in", "incoming.lands_in", "whole list"),
        ("x for times", 12, "3 * view", "3 x view", "to “*”"),
        ("No return in value", 12, "return gain / cost", "gain / cost", "value does not return it"),
    ]
]


def shown(made):
    """Returns the marked line and the paragraph that the lab shows after a run of the slip's step."""
    step = STEPS[made.step - 1]
    battle = runner.play(BattleRequest(made.source, step.setups[0], seconds=min(step.seconds, 25)))
    if battle.failure:
        return battle.failure.marked, failures.failure(battle.failure)
    slip = quiet.slip(made.source)
    return slip.line, advice(slip)


def report(slips):
    for number, made in enumerate(slips, 1):
        line, said = shown(made)
        near = [one for one in (made.line, line) if one]
        lines = [*enumerate(made.source.splitlines(), 1)][max(0, min(near) - 9) : max(near) + 8]
        code = "\n".join(f"{'>>' if at == line else '  '} {at:2} {text}" for at, text in lines)
        yield f"### {number}. {made.name} (step {made.step})\n\n````\n{code}\n````\n"
        yield f"Edited line: {made.line}. Marked line (>>): {line}.\n\nShown: {said or '(nothing)'}\n"


if __name__ == "__main__":
    print(f"Python {sys.version.split()[0]}\n", *report(SLIPS), sep="\n")
