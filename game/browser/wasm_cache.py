"""Makes a first visit leave compiled code behind, so that the second starts sooner.

Chromium stores WebAssembly's code once it has optimised 1 MB of it, and optimises only what has run often.
Starting a game falls just short. So this runs other parts of the interpreter, and drops the results.
"""

import json
import re

from game.browser.scope import Scope

_ROUNDS = 50
_PAUSE_MS = 20
_SOURCE = """
def turn(view, least=3):
    for ball in view.mine:
        if ball.troops and not ball.lost or least:
            print(f"{[other.troops * 2 for other in ball.roads if other.troops > least]}")
    return {view: least}
"""


def fill_wasm_cache(scope: Scope, rounds: int = _ROUNDS) -> None:
    """Runs one round, which takes a few milliseconds, and schedules the next so that frames can be drawn."""
    compile(_SOURCE * 4, "", "exec")
    text = json.dumps({f"ball {n}": [n, str(n) * 3, n / 7, None] for n in range(60)})
    json.loads(text)
    sorted(re.findall(r"\w+", text + "…"))
    if rounds > 1:
        scope.after(_PAUSE_MS, lambda: fill_wasm_cache(scope, rounds - 1))
