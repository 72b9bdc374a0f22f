"""The advice on each kind of slip.

Translators: Advice to a beginner whose Python program has a mistake. {line} and {other} are numbers of lines.
Every other placeholder is a piece of Python, and so are the words def, return, while, if, view, turn, None,
print and len.
"""

from game.core import notation
from game.core.text import tr
from game.lab.api import SENDS_A_TURN
from game.lab.reports import Advice, Slip


def advice(slip: Slip) -> str:
    return _on_reading(slip) or _on_names(slip) or _on_values(slip) or _on_running(slip)


def _on_reading(slip: Slip) -> str:
    line, other, (name, second, *_) = slip.line, slip.other_line, (*slip.names, "", "")
    return {
        Advice.LOOK_ALIKE: tr(
            "Line {line} has a character that looks right, but that Python cannot read. "
            "Documents, chats and some keyboards put these in.",
            line=line,
        ),
        Advice.TABS: tr("Some lines are indented with tabs and some with spaces. Use only one of the two."),
        Advice.EMPTY_BLOCK: tr(
            "Line {other} ends with a colon, so it needs a line under it that is indented further.",
            other=other,
        ),
        Advice.FURTHER: tr(
            "Indent line {line} further than line {other}, which ends with a colon.", line=line, other=other
        ),
        Advice.FIRST_LINE: tr("The first line of code must have no spaces in front of it."),
        Advice.TOO_FAR_LEFT: tr(
            "Indent line {line}, so that it lines up with line {other}.", line=line, other=other
        ),
        Advice.TOO_FAR_RIGHT: tr(
            "Line {line} is indented further than line {other}, which does not end with a colon. "
            "Line them up.",
            line=line,
            other=other,
        ),
        Advice.LINE_UP: tr(
            "Line {line} has too many or too few spaces in front of it. Use 4 for each step to the right.",
            line=line,
        ),
        Advice.MARGIN: tr(
            "Line {line} is not indented, so it is outside the function {name}. "
            "Indent it as far as line {other}.",
            line=line,
            name=name,
            other=other,
        ),
        Advice.QUOTE: tr("A text on this line needs the same quote at its start and at its end."),
        Advice.UNCLOSED: tr(
            "Line {line} has a {opening} with no {closing} to match it.",
            line=line,
            opening=name,
            closing=second,
        ),
        Advice.WRONG_BRACKET: tr(
            "Line {line} closes a {opening} with a {wrong}. Close it with a {closing}.",
            line=line,
            opening=name,
            closing=second,
            wrong="".join(slip.names[2:]),
        ),
        Advice.UNOPENED: tr("Line {line} has a {closing} that closes no bracket.", line=line, closing=name),
        Advice.COLON: tr("This line needs a colon at its end."),
        Advice.EXTRA_COLON: tr("This line must not end with a colon."),
        Advice.COMMA: tr("Put a comma between the values in the brackets."),
        Advice.HALF_COMPARISON: tr("After {word}, write again what you are comparing.", word=name),
        Advice.HEADER: tr("The function’s first line should be: {code}", code=name),
        Advice.REPLACE: tr(
            "On line {line}, change “{wrong}” to “{right}”.", line=line, wrong=name, right=second
        ),
        Advice.FENCE: tr("Line {line} came from a chat, and is not Python. Remove it.", line=line),
    }.get(slip.advice, "")


def _on_names(slip: Slip) -> str:
    line, other, (name, second, *_) = slip.line, slip.other_line, (*slip.names, "", "")
    return {
        Advice.SPELLING: tr("Did you mean {name}?", name=name),
        Advice.TWO_SPELLINGS: tr(
            "Line {line} has {name}, but line {other} has {second}. Did you mean {second} on line {line}?",
            line=line,
            name=name,
            other=other,
            second=second,
        ),
        Advice.UNDEFINED: tr(
            "Nothing is named {name} here. Check its spelling, and that you have set or defined it.",
            name=name,
        ),
        Advice.TOO_EARLY: tr(
            "This line runs before line {other} has set or defined {name}.", other=other, name=name
        ),
        Advice.UNBOUND: tr("{name} has no value yet. Give it one before this line runs.", name=name),
        Advice.GLOBAL: tr(
            "{name} is set outside this function. To change it here, begin the function with {code}.",
            name=name,
            code=f"global {name}",
        ),
        Advice.UNQUOTED: tr("{name} is a text, so it needs quotes: {code}", name=name, code=f'"{name}"'),
        Advice.IMPORT: tr("Add this line at the top of your code: {code}", code=name),
        Advice.NESTED: tr(
            "{name} is defined inside another block, so it cannot be found. "
            "Remove the spaces in front of its def.",
            name=name,
        ),
        Advice.OUTSIDE: tr("You can use view only inside the function turn. Move this line there."),
        Advice.NOT_PASSED: tr(
            "The function {name} is not given view. "
            "Add view in its brackets on line {line}, and where you call it.",
            name=name,
            line=line,
        ),
        Advice.OF_BALL: tr(
            "{name} belongs to one region. Say which, as in {code}.", name=name, code=f"ball.{name}"
        ),
        Advice.OF_VIEW: tr("{name} belongs to view, not to a region. Write {code}.", name=name, code=second),
        Advice.OWN_FUNCTION: tr(
            "{name} is your own function, so it needs no dot. Call it as {code}.", name=name, code=second
        ),
        Advice.MEMBERS: tr(
            "The game has nothing named {name}. After this dot you can write: {names}.",
            name=name,
            names=notation.listed(slip.names[1:]),
        ),
        Advice.LENGTH: tr("To count the items of a list, use len, as in {code}.", code="len(view.mine)"),
    }.get(slip.advice, "")


def _on_values(slip: Slip) -> str:
    line, other, (name, second, *_) = slip.line, slip.other_line, (*slip.names, "", "")
    return {
        Advice.READ_ONLY: tr(
            "A bot can read the game’s values, but cannot set them. Keep your own numbers in variables."
        ),
        Advice.EMPTY: tr("The list on this line is empty. Check that it has items before you use it."),
        Advice.NO_ITEM: tr(
            "The list is too short to have that item. Counting starts at {code}. An empty list has no items.",
            code="[0]",
        ),
        Advice.LIST: tr(
            "Line {line} has a whole list where one item is needed. "
            "After a list, {first} picks its first item, and {last} its last.",
            line=line,
            first="[0]",
            last="[-1]",
        ),
        Advice.LIST_NOT_NUMBER: tr(
            "A list is not a number. Count its items with len, or use the troops of one item."
        ),
        Advice.NOT_LIST: tr("A loop needs a list to go through, such as {code}.", code="view.mine"),
        Advice.NOT_NUMBER: tr(
            "Line {line} uses a region or a swarm as a number. For its troops, write {code}.",
            line=line,
            code=f"{name}.troops",
        ),
        Advice.TEXT: tr("This line mixes a text with a number. A number is written without quotes."),
        Advice.JOINED: tr(
            "Only text can be added to text. Convert the other value first, as in {code}.",
            code="str(ball.troops)",
        ),
        Advice.NO_KEY: tr(
            "Say what to compare the regions by. In the brackets, add a comma and then {code}.", code=name
        ),
        Advice.KEY_CALLED: tr("Give only the function’s name, with no brackets after it: {code}", code=name),
        Advice.NOT_FUNCTION: tr(
            "{name} is a value, not a function. Leave out the brackets after it.", name=name
        ),
        Advice.NOT_CALLED: tr(
            "Line {line} names {name} but does not call it. Add brackets, as in {code}.",
            line=line,
            name=name,
            code=second,
        ),
        Advice.SQUARE: tr(
            "To pick an item of a list, use square brackets, as in {code}.", code="view.mine[0]"
        ),
        Advice.ROUND: tr("To call a function, use round brackets, not square ones."),
        Advice.CALL_LIKE: tr("Check what is in the brackets. A call looks like this: {code}", code=name),
        Advice.ARGUMENTS: tr(
            "Line {line} gives the function too many or too few values. Line {other} defines it as {code}.",
            line=line,
            other=other,
            code=name,
        ),
        Advice.NO_PARAMETER: tr(
            "The function uses {name}, so it needs {name} in its brackets on line {line}.",
            name=name,
            line=line,
        ),
        Advice.SEVERAL_VALUES: tr(
            "The function returns several values, so line {line} needs a name for each: {code}",
            line=line,
            code=name,
        ),
        Advice.NOTHING: tr("A value on this line is None. Look at where it comes from."),
        Advice.NO_RETURN: tr(
            "The function {name} does not give its answer back. End it with return and then the answer.",
            name=name,
        ),
        Advice.DROPPED: tr(
            "Line {line} works out a value, but the function {name} does not return it. "
            "Put return in front of it.",
            line=line,
            name=name,
        ),
        Advice.UNPACK: tr(
            "Count the names on this line, and the values that they get. There must be one for each."
        ),
        Advice.RETURN_SKIPPED: tr(
            "This time the function {name} did not reach the return on line {line}, so it gave no answer.",
            name=name,
            line=line,
        ),
        Advice.RETURN_IN_LOOP: tr(
            "The return on line {line} is inside the loop, so it ends the loop at once. "
            "Move it left, so that it lines up with line {other}.",
            line=line,
            other=other,
        ),
    }.get(slip.advice, "")


def _on_running(slip: Slip) -> str:
    line, other, (name, *rest) = slip.line, slip.other_line, slip.names or ("",)
    return {
        # Translators: {most} is 4.
        Advice.ENDLESS_SEND: tr(
            "The while loop on line {line} does not end. A bot can send only {most} times in a turn, and the "
            "game waits until the turn is over. The game calls turn again each second, so use if instead.",
            line=line,
            most=SENDS_A_TURN,
        ),
        Advice.TWICE: tr(
            "Lines {other} and {line} both define {name}, and only the later one counts. Join them into one.",
            other=other,
            line=line,
            name=name,
        ),
        Advice.UNUSED: tr("Nothing calls the function {name}, so it never runs.", name=name),
        Advice.NEVER_EQUAL: tr(
            "{name} is never {text}. It is always one of these: {choices}.",
            name=name,
            text="".join(rest[:1]),
            choices=notation.listed(rest[1:]),
        ),
    }.get(slip.advice, "")
