"""The limits of a bot's own Python. docs/maintainers/bot-lab.md explains them."""

MEMORY_MB = 256
TURN_SECONDS = 5
"""This catches a turn with few but slow steps, which the limit on steps would miss."""
ANSWER_BYTES = 4_000_000
"""This is more than the longest log can take, even if JSON must escape every character."""
_MODULES = (
    "math random collections itertools heapq dataclasses statistics typing functools enum bisect copy "
    "operator __future__ abc array cmath contextlib datetime decimal fractions graphlib json numbers pprint "
    "queue re string sys textwrap time types"
)
MODULES = _MODULES.split()
"""The standard modules that a bot can count on in the page."""
