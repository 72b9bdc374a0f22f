"""Explains a SyntaxError. A replacement is advised only if Python can then read the line."""

import ast
import re
from collections.abc import Iterator
from difflib import get_close_matches

from game.lab.advice import look_alikes
from game.lab.advice.outline import Outline
from game.lab.reports import Advice, Slip

_KEYWORDS = ("def", "if", "elif", "else", "for", "while", "return", "import", "in", "and", "or", "not")
_FROM_ELSEWHERE = {
    r"&&": "and",
    r"\|\|": "or",
    r"!(?!=)": "not",
    r"=>|> =": ">=",
    r"=<|< =": "<=",
    r"!==|<>|=!|! =": "!=",
    r"===|= =": "==",
    r"\+\+": "+= 1",
    r"//(?= *[^\W\d])": "#",
    r"\belse +if\b": "elif",
    r"\b(?:function|func|define)\b": "def",
    r"\bfor ?each\b": "for",
    r"\bof\b": "in",
    r"(?<=[\w)] )x(?= [\w(])": "*",
    r"(?:\bthen\b|\bdo\b|;) *:?(?= *$)": ":",
    r"(?<![=!<>+*/-])=(?!=)": "==",
}
"""What other languages, or plain English, write for a part of Python."""
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_OPENERS = {closer: opener for opener, closer in _CLOSERS.items()}


def slip(error: SyntaxError, source: str) -> Slip:
    number, code = error.lineno or 0, look_alikes.code_only(source).split("\n")
    if not 0 < number <= len(code):
        return Slip()
    if code[number - 1].lstrip().startswith("```"):
        return Slip(Advice.FENCE, number)
    start = len("".join(f"{line}\n" for line in code[: number - 1]))
    if any(start <= one.at <= start + len(code[number - 1]) for one in look_alikes.find(source)):
        return Slip(Advice.LOOK_ALIKE, number)
    if isinstance(error, IndentationError):
        if odd := look_alikes.odd_indent(source):
            return Slip(Advice.TABS, odd)
        return _indentation(error.msg, source.split("\n"), code, number)
    if error.msg == "'return' outside function" and not _first_error(source):
        return Outline(source).at_margin(number) or Slip()
    if error.msg.startswith("unterminated"):
        return Slip(Advice.QUOTE, number)
    return _brackets(code, number) or _repair(source.split("\n"), code[number - 1], number)


def _indentation(message: str, lines: list[str], code: list[str], number: int) -> Slip:
    above = [at for at in range(number - 1, 0, -1) if code[at - 1].strip()]

    def depth(at: int) -> int:
        return len(lines[at - 1]) - len(lines[at - 1].lstrip())

    def opens(at: int) -> bool:
        return code[at - 1].rstrip().endswith(":")

    def fits_at(at: int, like: int) -> bool:
        return not _first_error(
            _with_line(lines, at, lines[like - 1][: depth(like)] + lines[at - 1].lstrip())
        )

    if header := re.search(r"expected an indented block.* line (\d+)", message):
        opener = int(header[1])
        before = next((at for at in above if at < opener), opener)
        if depth(opener) > depth(before) and not opens(before) and fits_at(opener, before):
            return Slip(Advice.LINE_UP, opener)
        line = code[number - 1].strip()
        if number > opener and line and not re.match(r"(def|class|else|elif|except|finally)\b", line):
            return Slip(Advice.FURTHER, number, other_line=opener)
        return Slip(Advice.EMPTY_BLOCK, number, other_line=opener)
    if not above:
        return Slip(Advice.FIRST_LINE, number)
    if message == "unexpected indent":
        is_cut_off = not depth(above[0]) and any(map(depth, above[1:2]))
        if fits_at(above[0], number) and (is_cut_off or not fits_at(number, above[0])):
            return Slip(Advice.TOO_FAR_LEFT, above[0], other_line=number)
        return Slip(Advice.TOO_FAR_RIGHT, number, other_line=above[0])
    start = next((at for at in above if not depth(at)), number)
    if not re.match(r"(def|class)\b", code[start - 1]) and start != above[-1] and fits_at(start, number):
        return Slip(Advice.TOO_FAR_LEFT, start, other_line=number)
    stray = next((at for at in (number, *above) if depth(at) % 4), number)
    is_only_stray = sum(bool(depth(at) % 4) for at in (number, *above)) == 1
    return Slip(Advice.LINE_UP, stray if is_only_stray else number)


def _brackets(code: list[str], last: int) -> Slip | None:
    opened: list[tuple[str, int]] = []
    for number, line in enumerate(code, 1):
        for bracket in re.findall(r"[()\[\]{}]", line):
            if bracket in _CLOSERS:
                opened.append((bracket, number))
            elif opened and _CLOSERS[opened[-1][0]] == bracket:
                opened.pop()
            elif opened and opened[-1][1] == number and line.count(bracket) > line.count(_OPENERS[bracket]):
                return Slip(Advice.WRONG_BRACKET, number, (opened[-1][0], _CLOSERS[opened[-1][0]], bracket))
            elif opened:
                return Slip(Advice.UNCLOSED, opened[-1][1], (opened[-1][0], _CLOSERS[opened[-1][0]]))
            else:
                return Slip(Advice.UNOPENED, number, (bracket,)) if number <= last else None
    if opened and opened[0][1] <= last:
        return Slip(Advice.UNCLOSED, opened[0][1], (opened[0][0], _CLOSERS[opened[0][0]]))
    return None


def _repair(lines: list[str], code: str, number: int) -> Slip:
    line = lines[number - 1]
    for found, (start, end), put in _repairs(code[:300], number, "\n".join(lines)):
        if not 0 < _first_error(_with_line(lines, number, line[:start] + put + line[end:])) <= number:
            return found
    return Slip()


def _repairs(code: str, number: int, source: str) -> Iterator[tuple[Slip, tuple[int, int], str]]:
    """Yields each slip that the line may have, with the span to replace and the text that undoes it."""
    end = len(code.rstrip())
    for pattern, right in _FROM_ELSEWHERE.items():
        for wrong in re.finditer(pattern, code):
            if right != "==" or re.match(r"\s*(if|elif|while|return)\b", code) or " if " in code:
                yield _replacement(code, wrong.span(), right, number)
    for half in re.finditer(r"\b(and|or) +(?=[<>]|[=!]=)", code):
        yield Slip(Advice.HALF_COMPARISON, number, (half[1],)), (half.end(), half.end()), "x "
    for word in re.finditer(r"[A-Za-z]+", code):
        for right in get_close_matches(word[0].lower(), _KEYWORDS, 1, 0.65):
            yield Slip(Advice.REPLACE, number, (word[0], right)), word.span(), right
    yield Slip(Advice.COLON, number), (end, end), ":"
    if header := re.fullmatch(r"\s*def +(\w+) *:? *", code):
        example = f"def {header[1]}({'view' if header[1] == 'turn' else '…'}):"
        yield Slip(Advice.HEADER, number, (example,)), (header.end(1), end), "():"
    if header := re.fullmatch(r"( *)(\w+\([\w, ]*\):) *", code):
        yield Slip(Advice.HEADER, number, (f"def {header[2]}",)), (header.end(1),) * 2, "def "
    for gap in re.finditer(r"(?=\b(\w+)( +)(\w+))", code):
        joined = f"{gap[1]}_{gap[3]}"
        if joined in source or joined in Outline.API or re.match(r"\s*def ", code[: gap.start()]):
            yield Slip(Advice.REPLACE, number, ("".join(gap.groups()), joined)), gap.span(2), "_"
    for gap in re.finditer(r"(?<=[\w\"\])]) +(?=[\w\"])", code):
        if code.count("(", 0, gap.start()) > code.count(")", 0, gap.start()):
            yield Slip(Advice.COMMA, number), gap.span(), ", "
    for share in re.finditer(r"(\d+) *%(?= *\))", code):
        yield Slip(Advice.REPLACE, number, (share[0], share[1])), share.span(), share[1]
    if code[:end].endswith(":") and not re.match(r"\s*(def|if|elif|else|for|while|class|try|except)\b", code):
        yield Slip(Advice.EXTRA_COLON, number), (end - 1, end), ""


def _replacement(
    code: str, span: tuple[int, int], right: str, number: int
) -> tuple[Slip, tuple[int, int], str]:
    """Returns the slip, the span and the new text for one replacement, as `_repairs` yields them.

    Where a word replaces a sign, it needs spaces around it, so `a&&b` is replaced whole by `a and b`.
    """
    start, end = span
    before, after = re.findall(r"\w*$", code[:start])[0], re.findall(r"^\w*", code[end:])[0]
    if not right.isalpha():
        before = after = ""
    wrong, put = before + code[start:end] + after, " ".join(filter(None, (before, right, after)))
    return Slip(Advice.REPLACE, number, (wrong.strip(), put)), (start - len(before), end + len(after)), put


def _with_line(lines: list[str], number: int, line: str) -> str:
    return "\n".join([*lines[: number - 1], line, *lines[number:]])


def _first_error(source: str) -> int:
    """Returns the line of the first syntax error, or 0 if there is none."""
    try:
        ast.parse(source)
    except SyntaxError as error:
        return error.lineno or 1
    except (ValueError, RecursionError, MemoryError):
        return 1
    return 0
