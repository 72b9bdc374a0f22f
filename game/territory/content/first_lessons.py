"""The lessons on the rules. `model.Lesson` explains the fields.

Translators: Go lessons for a young child: one short, plain sentence, with your language’s own Go terms. The
child plays blue, and red is the opponent. A ringed stone has a ring drawn on it, and a star is an empty cell
marked with one.
"""

from game.core.text import tr, tr_in
from game.territory.content.model import Lesson, Shows, TaskKind, TaskSpec

LESSONS = (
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
            2: tr("Give atari: leave red 1 liberty."),
            5: tr("Give atari, but keep your stone safe."),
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
            # Translators: Friends are stones of the same colour.
            3: tr("Run to your friends."),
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
            # Translators: Stones that touch only diagonally are not connected.
            3: tr("Corners do not connect, so add a stone."),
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
            5: tr("You may play there if you capture."),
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
)
