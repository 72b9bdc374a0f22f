"""The lessons, in teaching order. `model.Lesson` explains the fields.

Translators: Go lessons for a young child: one short, plain sentence, with your language’s own Go terms. The
child plays blue, and red is the opponent. A ringed stone has a ring drawn on it, and a star is an empty cell
marked with one.
"""

from game.core.text import tr, tr_in
from game.territory.content.model import Lesson, Shows, TaskKind, TaskSpec

CHASE = 12
"""The moves allowed for a ladder, which is more than the longest one here takes."""

RECORDS = (
    Lesson(
        id="liberties",
        title=lambda: tr_in("lesson", "Liberties"),
        icon=".o.. oBo. .o.. ....",
        boards="""
        ........  ........  ...b....  ........  ........  ........  ........
        ........  ........  ........  ........  ........  ........  ........
        ........  ........  ........  ........  ...R....  ........  ...B....
        ...b....  ........  ........  ........  ...bR...  ...bb...  ..Brr...
        ........  ....r...  ........  ........  ....R...  ........  ...Br...
        ........  ........  ........  ........  ........  ........  .....R..
        ........  ........  ........  ........  ........  ........  ........
        ........  ........  ........  .......r  ........  ........  ........
        """,
        tasks=[
            TaskSpec(TaskKind.FIND_LIBERTIES, shows=Shows.LIBERTIES),
            *[TaskSpec(TaskKind.FIND_LIBERTIES)] * 6,
        ],
        sentences=lambda: {
            1: tr("Tap the 4 dots: they are the stone’s liberties."),
            2: tr("Tap the 4 liberties of this stone."),
            3: tr("On the edge, tap 3 liberties."),
            4: tr("In the corner, tap 2 liberties."),
            5: tr("Tap the liberties that are still empty."),
            6: tr("Tap the 6 liberties that these stones share."),
        },
    ),
    Lesson(
        id="capture",
        title=lambda: tr_in("lesson", "Capture"),
        icon=".B.. BrB. .o.. ....",
        boards="""
        ........  ..Br....  ........  ........  ........  ........  ........
        ........  ...B....  ........  ........  ........  .B...rB.  ........
        ...B....  ........  ........  ...BB...  ...BB...  Br...B..  ...BR...
        ..BrB...  ........  ........  ..Brr...  ..BrrB..  ........  ..BrBR..
        ........  ........  ........  ...BB...  .Brr....  ....B...  ........
        ........  ........  ........  ........  ..BB.R..  ...Br...  ........
        ........  ........  .......B  ........  ........  ..r.B...  ........
        ........  ........  .......r  ........  ........  ........  ........
        """,
        tasks=[
            TaskSpec(TaskKind.CAPTURE, shows=Shows.LIBERTIES),
            TaskSpec(TaskKind.CAPTURE, shows=Shows.LIBERTIES),
            TaskSpec(TaskKind.CAPTURE),
            TaskSpec(TaskKind.CAPTURE, shows=Shows.LIBERTIES),
            TaskSpec(TaskKind.CAPTURE),
            TaskSpec(TaskKind.CAPTURE, shows=Shows.NOTHING),
            TaskSpec(TaskKind.CAPTURE),
        ],
        sentences=lambda: {
            1: tr("Fill the last liberty to capture."),
            4: tr("Capture both stones together."),
            7: tr("Capture red before red captures you."),
        },
    ),
    Lesson(
        id="atari",
        title=lambda: tr_in("lesson", "Atari"),
        icon=".BB. BRRo .BB. ....",
        boards="""
        ........  ........  ........  ...RBR..  ........  ..B.....  ........
        ..B.....  ........  ........  ........  ........  ..BrB...  ........
        .BRB....  ...B....  ...BB...  .B......  ...BR...  ........  BB......
        ........  ..Br....  ..Brr...  BR......  ..Br.R..  ........  .r......
        .....B..  ........  ...B....  .....RR.  ........  ........  .B......
        ....BR..  ........  ........  .B..RBB.  ........  ........  ........
        ........  ........  ........  .....RR.  ........  ........  ........
        ........  ........  ........  ........  ........  ........  ........
        """,
        tasks=[
            TaskSpec(TaskKind.FIND_ATARI, shows=Shows.NOTHING),
            TaskSpec(TaskKind.ATARI, shows=Shows.LIBERTIES),
            TaskSpec(TaskKind.ATARI),
            TaskSpec(TaskKind.FIND_ATARI, shows=Shows.NOTHING),
            TaskSpec(TaskKind.ATARI, shows=Shows.LIBERTIES),
            TaskSpec(TaskKind.CAPTURE, 2, Shows.LIBERTIES),
            TaskSpec(TaskKind.CAPTURE, 2),
        ],
        sentences=lambda: {
            1: tr("Tap the stone with 1 liberty: that is atari."),
            2: tr("Put red in atari: leave it only 1 liberty."),
            5: tr("Put red in atari, but keep your stone safe."),
            6: tr("Push red to the edge, then capture."),
        },
    ),
    Lesson(
        id="escape",
        title=lambda: tr_in("lesson", "Escape"),
        icon=".R.. RBR. oBo. .o..",
        boards="""
        ........  ........  ..Rb.B..  ........  ........  ........  ........
        ........  ........  ...R.B..  ........  .Rb.....  ..RbR...  ..R.....
        ...R....  ...RR...  ........  ..BRB...  .b....R.  ..BRB...  .Rb.....
        ..RbR...  ..Rbb...  ........  ..Rb.R..  .....RbR  ........  ..R.....
        ........  ...RR...  ........  ...RR...  ..R.....  ........  ........
        ........  ........  ........  ........  .Rb.....  ........  ........
        ........  ........  ........  ........  ..b.....  ........  ........
        ........  ........  ........  ........  ........  ........  ........
        """,
        tasks=[
            TaskSpec(TaskKind.SAVE, shows=Shows.LIBERTIES),
            TaskSpec(TaskKind.SAVE, shows=Shows.LIBERTIES),
            TaskSpec(TaskKind.SAVE),
            TaskSpec(TaskKind.SAVE, shows=Shows.LIBERTIES),
            TaskSpec(TaskKind.SAVE, shows=Shows.NOTHING),
            TaskSpec(TaskKind.SAVE, 2, Shows.LIBERTIES),
            TaskSpec(TaskKind.SAVE, 3),
        ],
        sentences=lambda: {
            1: tr("Add a stone to escape from atari."),
            3: tr("Escape toward your other stones."),
            5: tr("Find your stone in atari, and save it."),
            6: tr("A capture can save your stone too."),
            7: tr("Run out of atari."),
        },
    ),
    Lesson(
        id="connect",
        title=lambda: tr_in("lesson", "Connect"),
        icon=".R.. BBBB ..R. ....",
        boards="""
        ........  ........  ........  ........  ........  .Rbb.B..  ........
        ........  ........  ........  ...b....  ........  ..RR.BB.  ........
        ..bB....  ...R....  ........  ..Rb....  ........  ........  ..R.....
        ...B....  ..b.b...  ........  .bb.bb..  ..bbR...  ........  .Rb.B...
        ...BB...  ...R....  ....Rb..  ..R.R...  ..bR....  ........  ..R.R...
        .....B..  ........  ....b...  ........  ..b.bb..  ........  ........
        ........  ........  ........  ........  ...R.b..  ........  ........
        ........  ........  ........  ........  ........  ........  ........
        """,
        tasks=[
            TaskSpec(TaskKind.FIND_GROUP),
            *[TaskSpec(TaskKind.CONNECT)] * 4,
            TaskSpec(TaskKind.SAVE, shows=Shows.LIBERTIES),
            TaskSpec(TaskKind.SAVE, 2),
        ],
        sentences=lambda: {
            1: tr("Tap the other stones of this group."),
            2: tr("Connect the 2 stones into 1 group."),
            3: tr("Diagonal stones are not connected, so join them."),
            6: tr("Connect to save your stones."),
        },
    ),
    Lesson(
        id="cut",
        title=lambda: tr_in("lesson", "Cut"),
        icon=".B.. RBRR .B.. ....",
        boards="""
        ........  ........  ........  ........  .Brr.RR.  ........
        ........  ....Br..  ........  ...rr...  ..BB..R.  ........
        ...B....  ....r...  ........  ...Br.r.  ........  ........
        ..r.r...  ........  ..r.....  ....B.r.  ........  ........
        ...B....  ........  .Br.....  ........  ........  ........
        ........  ........  .r.B....  ........  ........  ..B.....
        ........  ........  .r......  ........  ........  .Br.R...
        ........  ........  ........  ........  ........  .B..R...
        """,
        tasks=[
            *[TaskSpec(TaskKind.CUT)] * 4,
            TaskSpec(TaskKind.CAPTURE),
            TaskSpec(TaskKind.CAPTURE, 2),
        ],
        sentences=lambda: {
            1: tr("Cut: stop red from connecting."),
            5: tr("Cut and capture with 1 stone."),
            6: tr("Cut first, then capture."),
        },
    ),
    Lesson(
        id="illegal-moves",
        title=lambda: tr_in("lesson", "Illegal moves"),
        icon=".R.. RxR. .R.. ....",
        boards="""
        ........  .R..R.R.  ........  ..R.....  ........  .rB.....  .RB.....
        ........  R....R..  ........  RR......  ........  rrB.....  RB......
        ...R....  ........  ...RR...  ........  ...BR...  BB......  ........
        ..R.R...  ........  ..RB.R..  ....R...  ..Br.R..  ........  ........
        ...R....  ........  ...RR...  ...R.R..  ...BR...  ........  ........
        ........  ........  ........  ....R...  ........  ........  ........
        ........  ........  ........  .R......  ........  ........  ......RR
        ........  ........  ........  R.B.....  ........  ........  .....R.R
        """,
        tasks=[
            *[TaskSpec(TaskKind.FIND_ILLEGAL, shows=Shows.NOTHING)] * 4,
            TaskSpec(TaskKind.CAPTURE, shows=Shows.LIBERTIES),
            TaskSpec(TaskKind.CAPTURE),
            TaskSpec(TaskKind.FIND_ILLEGAL, shows=Shows.NOTHING),
        ],
        sentences=lambda: {
            1: tr("Tap the cell where blue would have no liberty."),
            5: tr("You may play with no liberty if you capture."),
        },
    ),
    Lesson(
        id="enclosing",
        title=lambda: tr_in("lesson", "Enclosing"),
        icon="tttB ttB. tB.. B...",
        boards="""
        ..B.....  **B.....  ........  ..B.....  ***B....  ........  ........  .B*.*B..
        .B......  *.......  ........  BB......  ***B..R.  ...BB...  ........  ........
        B.......  B.......  ........  ........  **......  ..B**B..  ........  ........
        ........  ........  ....R...  ....R...  BB...R..  .B***B..  .....B..  ....R...
        .....R..  .....R..  ........  ........  ........  ..B*....  ........  ........
        ........  ........  ........  ........  ........  ...B..R.  ........  ........
        ........  ........  ...B....  ...B..B.  ........  .R......  R.......  ........
        ........  ........  ..B**B..  ..B.B...  ........  ........  *.R.....  ........
        """,
        tasks=[
            TaskSpec(TaskKind.FIND_TERRITORY, shows=Shows.NOTHING),
            TaskSpec(TaskKind.ENCLOSE),
            TaskSpec(TaskKind.ENCLOSE),
            TaskSpec(TaskKind.FIND_TERRITORY, shows=Shows.NOTHING),
            TaskSpec(TaskKind.ENCLOSE),
            TaskSpec(TaskKind.ENCLOSE),
            TaskSpec(TaskKind.SPOIL),
            TaskSpec(TaskKind.ENCLOSE, 2),
        ],
        sentences=lambda: {
            1: tr("Tap the 3 empty cells behind blue’s wall."),
            2: tr("Close the wall around the stars."),
            7: tr("Stop red from enclosing the star."),
            8: tr("Threaten both stars, then enclose one."),
        },
    ),
    Lesson(
        id="intruder",
        title=lambda: tr_in("lesson", "The intruder"),
        icon="...B .r.B ..B. BB..",
        boards="""
        ***B....  ....R***  Br..B...  ........  ....B...  ***B....  .....B..
        *R*B..R.  .B..R***  .B..B.R.  ........  ..B.B.R.  **.B..R.  .BrB.B.R
        ***B....  .....R**  ...B....  ........  .rB.B...  *BRB....  .....B..
        BBB..R..  ..B...RR  BBB..R..  ........  BBBB.R..  B.B..R..  ....B...
        ........  ........  ........  ..B..B..  ........  ........  BBBB..R.
        ........  ........  ........  ........  ........  ........  ........
        ........  ........  ........  ..RRR...  ........  ........  ........
        ........  ........  ........  .R***R..  ........  ........  ........
        """,
        tasks=[
            TaskSpec(TaskKind.FIND_INTRUDERS),
            TaskSpec(TaskKind.INTRUDE),
            TaskSpec(TaskKind.CAPTURE, shows=Shows.LIBERTIES),
            TaskSpec(TaskKind.INTRUDE),
            TaskSpec(TaskKind.CAPTURE, 2, Shows.LIBERTIES),
            TaskSpec(TaskKind.ENCLOSE),
            TaskSpec(TaskKind.CAPTURE, 3),
        ],
        sentences=lambda: {
            1: tr("Tap the stone that spoils blue’s territory."),
            2: tr("Spoil red’s territory with 1 stone inside."),
            3: tr("Capture the intruder to win the cells back."),
        },
    ),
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
            *[TaskSpec(TaskKind.CAPTURE, 2)] * 3,
            TaskSpec(TaskKind.CAPTURE, 2, Shows.NOTHING),
            TaskSpec(TaskKind.SAVE, 2),
        ],
        sentences=lambda: {
            1: tr("Put 2 groups in atari with 1 stone, then capture."),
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
            *[TaskSpec(TaskKind.CHASE, CHASE, Shows.LIBERTIES)] * 3,
            *[TaskSpec(TaskKind.CHASE, CHASE)] * 3,
            TaskSpec(TaskKind.SAVE, 3, Shows.LIBERTIES),
        ],
        sentences=lambda: {
            1: tr("Chase red to the corner with atari."),
            5: tr("Use atari to chase red away from its other stone."),
            7: tr("Run to your other stone to escape the ladder."),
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
        sentences=lambda: {1: tr("Block red’s way out without touching red.")},
        hint=lambda: tr("Play diagonally next to the red stone."),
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
            *[TaskSpec(TaskKind.CAPTURE, 2)] * 3,
            TaskSpec(TaskKind.SAVE, 2),
        ],
        sentences=lambda: {
            1: tr("Red captured 1 stone, and now you can capture 3."),
            2: tr("Let red capture 1 stone, then capture more."),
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
            1: tr("Red has only 1 eye (a hole), so capture it."),
            2: tr("Tap red’s 2 eyes, where blue cannot play."),
            3: tr("Make 2 eyes with 1 stone."),
            4: tr("Make 2 eyes in the corner."),
            5: tr("Prevent 2 eyes, then capture in 3 more moves."),
            7: tr("One eye is not safe, so capture the ringed stones."),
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
