"""Takes the type annotations out of functions' signatures, which nothing in the page reads.

Python compiles each function's annotations into a second function, which would be downloaded and created too.
"""

import ast
from itertools import accumulate


def stripped(source: bytes) -> bytes:
    """Returns the source with spaces in place of those annotations, so that its lines keep their numbers."""
    line_starts = [0, *accumulate(map(len, source.splitlines(keepends=True)))]
    result = bytearray(source)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.arg):
            annotation, sign = node.annotation, b":"
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            annotation, sign = node.returns, b"->"
        else:
            continue
        if annotation is None or annotation.end_lineno != annotation.lineno:
            continue
        line = line_starts[annotation.lineno - 1]
        start, end = line + annotation.col_offset - len(sign) - 1, line + (annotation.end_col_offset or 0)
        if source.startswith(sign + b" ", start):
            result[start:end] = b" " * (end - start)
    return bytes(result)
