"""The lessons on tactics and on the coach's two questions. `model.Lesson` explains the fields.

Translators: Go lessons for a young child: one short, plain sentence, with your language’s own Go terms. The
child plays blue, and red is the opponent. A ringed stone has a ring drawn on it, and a star is an empty cell
marked with one.
"""

from game.core.text import tr, tr_in
from game.territory.content.model import Lesson, Shows, TaskKind, TaskSpec

CHASE = 12
"""The moves allowed for a ladder, which is more than the longest one here takes."""

LESSONS = (
    Lesson(
        id="double-atari",
        title=lambda: tr_in("lesson", "Double atari"),
        icon="..B. .Bro BrB. .o..",
        boards="""
        ........  ........  ........  ..B.....  ........  ........  ........
        ........  ...B....  ........  .Br.rB..  ..BB.B..  .r...rB.  ........
        ..B.B...  ..Br....  .BrB....  ....B...  .Brr.rB.  ....B...  ..R.R...
        .Br.rB..  .Br.....  ........  .R......  ..B.BrB.  ...Br...  .Rb.bR..
        ........  ........  .Br..R..  ........  ........  ..Br....  ........
        ...R....  ....R...  ..B.....  ........  ..R.....  ........  ...B....
        ........  ........  ........  ........  ........  .....r..  ........
        ........  ........  ........  ........  ........  ........  ........
        """,
        tasks=[
            TaskSpec(TaskKind.CAPTURE, 2, Shows.LIBERTIES),
            TaskSpec(TaskKind.CAPTURE, 2, Shows.LIBERTIES),
            TaskSpec(TaskKind.CAPTURE, 2),
            TaskSpec(TaskKind.CAPTURE, 2),
            TaskSpec(TaskKind.CAPTURE, 2),
            TaskSpec(TaskKind.CAPTURE, 2, Shows.NOTHING),
            TaskSpec(TaskKind.SAVE, 2),
        ],
        sentences=lambda: {
            1: tr("Give 2 ataris with 1 stone, then capture."),
            6: tr("Find the double atari, then capture."),
            7: tr("Stop red’s double atari."),
        },
        hint=lambda: tr("Look for a liberty that 2 groups share."),
    ),
    Lesson(
        id="ladder",
        # Translators: The Go term: shichō.
        title=lambda: tr_in("lesson", "Ladder"),
        icon="BRB. BRRB .BRR ..Bo",
        boards="""
        ........  ........  ........  ........  ........  ........  ........
        ........  ........  ........  ........  ........  ...R....  ..R.....
        ........  ........  ...BB...  ........  ...BB...  ........  .RbR....
        ........  ...BB...  ..Br....  .....B..  ..Br....  ........  .R......
        .....BB.  ....rB..  ........  ....rrB.  ..B....R  ..B.....  ...B....
        ....Br..  ........  ........  ...BBB..  ........  ..Br....  ........
        ........  ........  ........  ........  ........  ..BrB...  ........
        ........  ........  ........  ........  ........  ...B....  ........
        """,
        tasks=[
            TaskSpec(TaskKind.CHASE, CHASE, Shows.LIBERTIES),
            TaskSpec(TaskKind.CHASE, CHASE, Shows.LIBERTIES),
            TaskSpec(TaskKind.CHASE, CHASE, Shows.LIBERTIES),
            TaskSpec(TaskKind.CHASE, CHASE),
            TaskSpec(TaskKind.CHASE, CHASE),
            TaskSpec(TaskKind.CHASE, CHASE),
            TaskSpec(TaskKind.SAVE, 3, Shows.LIBERTIES),
        ],
        sentences=lambda: {
            1: tr("Chase red to the corner with atari."),
            # Translators: Its friend is another red stone.
            5: tr("Chase red away from its friend with atari."),
            # Translators: Your friend is another blue stone.
            7: tr("Run to your friend to break the ladder."),
        },
    ),
    Lesson(
        id="net",
        # Translators: The Go term: geta.
        title=lambda: tr_in("lesson", "Net"),
        icon=".BB. BRo. BoB. ....",
        boards="""
        ........  ........  ........  ........  ........  ........
        ........  .R......  ........  ...B....  ........  ........
        ...BB...  ....B...  ..BBB...  ..BrB...  ........  ...BBBR.
        ..Br....  ...rB...  .Brr....  ...rB...  RR......  ....rrBR
        ..B.....  ..BB....  .BB.....  ....B...  BB......  ...B.rBR
        .....R..  ........  .....R..  .R......  rr.B....  .....B..
        ........  ........  ........  ........  .B......  ........
        ........  ........  ........  ........  ........  ........
        """,
        tasks=[
            TaskSpec(TaskKind.CAPTURE, 3, Shows.LIBERTIES),
            *[TaskSpec(TaskKind.CAPTURE, 3)] * 5,
        ],
        sentences=lambda: {1: tr("Do not touch red yet: close the way out.")},
        # Translators: Diagonally next to the red stone.
        hint=lambda: tr("Play corner to corner with red."),
    ),
    Lesson(
        id="snapback",
        # Translators: The Go term: uttegaeshi.
        title=lambda: tr_in("lesson", "Snapback"),
        icon="RBoB BrrB .BB. ....",
        boards="""
        ..RR.rB.  ..RR..B.  ........  ........  ........  ..BB..R.
        ...BrrB.  ...BrrB.  ........  ........  ........  ...RbbR.
        ....BB..  ....BB..  ...BB...  ........  ........  ....RR..
        ........  ........  ..BrrB..  ........  ........  ........
        ........  ........  ..R..B..  BB......  ........  ........
        ........  ........  ...RB...  rrB.....  ..BBB...  ........
        ........  ........  ........  rrB.....  .BrrrB..  ........
        ........  ........  ........  ..RR....  ..B..RR.  ........
        """,
        tasks=[
            TaskSpec(TaskKind.CAPTURE, shows=Shows.LIBERTIES),
            TaskSpec(TaskKind.CAPTURE, 2, Shows.LIBERTIES),
            TaskSpec(TaskKind.CAPTURE, 2),
            TaskSpec(TaskKind.CAPTURE, 2),
            TaskSpec(TaskKind.CAPTURE, 2),
            TaskSpec(TaskKind.SAVE, 2),
        ],
        sentences=lambda: {
            1: tr("Red took 1 stone, so now take 3."),
            # Translators: Sacrifice it.
            2: tr("Give red 1 stone, then take more."),
            6: tr("Save your stones from a snapback."),
        },
        hint=lambda: tr("Play where red can capture you."),
    ),
    Lesson(
        id="two-eyes",
        title=lambda: tr_in("lesson", "Two eyes"),
        icon="tBtB BBBB RRRR ....",
        boards="""
        .Br.rB..  BR.R.RB.  Rb...bR.  ........  ........  ..rB....  .R.rrB..
        .BrrrB..  BRRRRRB.  RbbbbbR.  ........  ........  .rrB....  RRRBBB..
        ..BBB...  .BBBBB..  RRRRRRR.  ........  ........  rrBB....  BBB.....
        ........  ........  ........  ........  ........  BBB.....  ........
        ........  ........  ........  .....RRR  ........  ........  ........
        ........  ........  ........  ....RRbb  .BBBBBBB  ........  ........
        ........  ........  ........  ....Rbb.  .BrrrrrB  ........  ........
        ........  ........  ........  ....Rb..  .Br...rB  ........  ........
        """,
        tasks=[
            TaskSpec(TaskKind.CAPTURE, shows=Shows.LIBERTIES),
            TaskSpec(TaskKind.FIND_ILLEGAL, shows=Shows.NOTHING),
            TaskSpec(TaskKind.SAVE, 4),
            TaskSpec(TaskKind.SAVE, 4),
            TaskSpec(TaskKind.CAPTURE, 4),
            TaskSpec(TaskKind.CAPTURE, 4),
            TaskSpec(TaskKind.CAPTURE),
        ],
        sentences=lambda: {
            1: tr("Capture red: 1 eye is not enough."),
            2: tr("Tap red’s 2 eyes, where blue cannot play."),
            3: tr("Make 2 eyes with 1 stone."),
            4: tr("Make 2 eyes in the corner."),
            # Translators: Prevent red from making two eyes.
            5: tr("Stop 2 eyes, then capture in 3 more moves."),
            7: tr("One eye is false: capture the ringed stones."),
        },
        hint=lambda: tr("The middle of the 3 cells matters most."),
        hint_for=(TaskKind.CAPTURE, TaskKind.SAVE),
    ),
    Lesson(
        id="reasons",
        title=lambda: tr_in("lesson", "Giving a reason"),
        icon=".... BR?. .B.. ....",
        boards="""
        ........  ........  ..B.....  .....R..  ........  ........  ........  ........
        ........  ........  .1......  ......1.  .B......  .R......  ..BB....  .....B..
        ...B....  ...R....  B.......  .......R  ........  ........  .BRR1...  ........
        ..BR1...  ..RBR...  ........  ........  ........  ........  ..B.....  ........
        ........  ...1....  .....R..  ..B.....  ........  ........  ........  R.......
        ........  ........  ........  ........  ...RR...  ....R...  .....R..  .R......
        ........  ........  ........  ........  ..RBB1..  ...B1...  ........  ..1.....
        ........  ........  ........  ........  ...RR...  ..B..B..  ........  ...R....
        """,
        tasks=[TaskSpec(TaskKind.REASON, shows=Shows.NOTHING)] * 8,
    ),
    Lesson(
        id="predictions",
        title=lambda: tr_in("lesson", "Making a prediction"),
        icon="B... .R.. ..B. ...?",
        boards="""
        ........  ........  ...B....  1.3.5...  ........  ........  ........
        ........  ........  ...1....  ........  ...B....  .1....R.  ..R.....
        ........  ...R....  ..3.....  ........  ..BRB...  .....RB2  .RB1.B..
        ........  ..RBR...  B5......  ...RR...  ...1....  ......R.  ..R23...
        .....BB.  ..21....  ......2.  ..RBB2..  .BR23...  .3......  ...45...
        ....BR23  ...3....  .....R..  ...RR...  ..B4....  ......4.  ........
        .....14.  ...45...  ....4...  ......4.  ...5..R.  ..5..R..  ........
        ......5.  ........  ........  ........  ........  ........  ........
        """,
        tasks=[TaskSpec(TaskKind.PREDICTION, shows=Shows.NOTHING)] * 7,
    ),
)
