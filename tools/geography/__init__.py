"""The World Tour's geography, computed from Natural Earth by the Node scripts in this folder.

Layouts affect play, so `make content` makes each once and it is committed. The build makes the scenery.
"""

import hashlib
import json
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.balls.rules.tour import MISSIONS, Mission, layouts
from tools.site import CACHE, ROOT

HERE = Path(__file__).parent


def lay_out(missions: Iterable[Mission]) -> Any:
    """Returns a new layout for each mission, by its id."""
    plans = {one.id: one.record.geography._asdict() | {"countries": list(one.forces)} for one in missions}
    return _run("layouts.mjs", plans)


def content() -> dict[str, bytes]:
    """Returns the world map and each mission's scenery, by the names that the page fetches."""
    if missing := MISSIONS.keys() - layouts().keys():
        raise SystemExit(f"Mission {min(missing)} has no layout yet. Run `make content ONLY=balls`.")
    boards = {name: layouts()[name] | {"pin": one.record.geography.pin} for name, one in MISSIONS.items()}
    scripts = [path.read_bytes() for path in (ROOT / "package-lock.json", *sorted(HERE.glob("*.mjs")))]
    key = hashlib.sha256(b"".join([json.dumps(boards).encode(), *scripts])).hexdigest()[:16]
    cached = CACHE / f"geography-{key}.json"
    if not cached.exists():
        made = _run("scenery.mjs", boards)
        CACHE.mkdir(exist_ok=True)
        cached.write_text(json.dumps(made), "utf-8")
    return {
        f"balls/tour/{name}.json": json.dumps(scenery, separators=(",", ":")).encode()
        for name, scenery in json.loads(cached.read_bytes()).items()
    }


def _run(script: str, given: object) -> Any:
    return json.loads(subprocess.check_output(["node", HERE / script], input=json.dumps(given).encode()))
