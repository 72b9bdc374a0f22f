"""The assignment: win from a pile that the teacher chooses. This file is also read before the game is."""

from game.core.assignments import FormField
from game.core.description import later
from game.core.game_marker import replay_offer
from game.core.text import tr

OFFER = replay_offer(
    "nim",
    fields=lambda: [FormField("sticks", tr("Sticks"), "menu", {"7": "7", "10": "10"})],
    setup=lambda values: later("game.nim.rules:Setup")()(int(values["sticks"])),
    percent=lambda state, _seat: 100 * state.won,
)
