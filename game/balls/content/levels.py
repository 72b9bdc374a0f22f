"""The levels, in order. A level that is appended here appears in the menu and in the balance tables."""

from typing import NamedTuple


class LevelRecord(NamedTuple):
    spots: str
    """Each ball's x and y, as percentages of the board."""
    roads: str
    forces: str
    """Each ball's owner, troops and kind. `rules.forces` explains the notation."""
    interval: int
    """The ticks between two orders of one faction, on Easy and Normal."""
    hard_interval: int
    """The same on Hard. It is longer where the General starts with more troops, or no one could win."""


LEVEL_RECORDS = (
    LevelRecord(
        spots="20,30 36,18 55,32 78,22 34,62 72,58",
        roads="0-1 0-2 0-4 1-2 2-3 2-4 3-5 4-5",
        forces="P16 N5 N4+ R13 N6 Y10#",
        interval=60,
        hard_interval=25,
    ),
    LevelRecord(
        spots="10,50 26,24 26,76 44,50 62,22 64,80 82,26 88,66",
        roads="0-1 0-2 1-3 2-3 1-4 2-5 3-4 3-5 4-6 5-7 6-7",
        forces="P15 N4 N5 N3+ N5 R11 R15# Y12",
        interval=24,
        hard_interval=32,
    ),
    LevelRecord(
        spots="10,50 26,24 26,76 42,50 48,16 48,84 64,50 72,18 72,82 90,50",
        roads="0-1 0-2 0-3 1-3 2-3 1-4 2-5 3-6 4-6 5-6 4-7 5-8 6-9 7-9 8-9",
        forces="P14 N4 N3 N5+ N4 N3 Y11 Y14 R13 R17#",
        interval=19,
        hard_interval=46,
    ),
    LevelRecord(
        spots="8,50 22,24 22,76 34,50 44,18 44,82 55,50 66,18 66,82 75,50 89,26 89,74",
        roads="0-1 0-2 0-3 1-3 2-3 1-4 2-5 3-6 4-6 5-6 4-7 5-8 6-9 7-9 8-9 7-10 8-11 9-10 9-11 10-11",
        forces="P13 N3 N4 N3 N5 N4 N3+ Y13 R14 R12 Y16# R18#",
        interval=15,
        hard_interval=62,
    ),
)
