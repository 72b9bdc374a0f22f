"""Makes what derives from the World Tour's records: each mission's layout, and runs that earn its stars."""

import argparse
import json
from collections.abc import Mapping
from pathlib import Path

from game.balls.content.tour import REGION_RECORDS
from game.balls.measure import recording, runs
from game.balls.rules import tour
from game.balls.rules.tour import MISSIONS
from tools import choices, geography
from tools.content import refuse_repeated
from tools.site import ROOT

LAYOUTS = ROOT / "game/balls/content" / tour.LAYOUTS_FILE
CHOICES = ROOT / "game/balls/for_classroom/choices.py"


def main(argv: list[str]) -> int:
    """Makes only what is missing or out of date. Returns 1 if no run was found for some star."""
    parser = argparse.ArgumentParser(prog="python -m tools.content balls", description=__doc__)
    parser.add_argument(
        "--redo",
        nargs="+",
        default=[],
        choices=MISSIONS,
        metavar="ID",
        help="lay out these missions again; never a released one, since replays depend on its layout",
    )
    redo = parser.parse_args(argv).redo
    refuse_repeated("regions", (region.id for region in REGION_RECORDS))
    refuse_repeated("missions", (mission.id for region in REGION_RECORDS for mission in region.missions))
    _make_layouts(redo)
    CHOICES.write_text(form_choices(), "utf-8")
    return 0 if _make_runs() else 1


def form_choices() -> str:
    """Returns the text of `CHOICES`, which lists the missions for the teacher's form."""
    return choices.source(lambda: {"missions": {id: one.record.title() for id, one in MISSIONS.items()}})


def _make_layouts(redo: list[str]) -> None:
    layouts = tour.layouts()  # The rules read this same dictionary, so the runs see the new layouts.
    laid_out = {name: list(layout["balls"]) for name, layout in layouts.items() if name not in redo}
    wanted = [mission for mission in MISSIONS.values() if laid_out.get(mission.id) != list(mission.forces)]
    layouts.update(geography.lay_out(wanted))
    _write(LAYOUTS, layouts)
    print(f"balls: laid out {len(wanted)} of {len(MISSIONS)} missions")


def _make_runs() -> bool:
    found = runs.load_runs()
    unproved = [name for name in MISSIONS if not runs.proves_all(name, found.get(name, []))]
    found |= recording.record_all(unproved)
    _write(runs.RUNS_FILE, found)
    print(f"balls: searched for the runs of {len(unproved)} of {len(MISSIONS)} missions")
    return all(runs.proves_all(name, found[name]) for name in unproved)


def _write(path: Path, by_mission: Mapping[str, object]) -> None:
    """Writes a line for each mission, so that a diff shows which ones changed."""
    lines = (f'"{name}":{json.dumps(by_mission[name], separators=(",", ":"))}' for name in MISSIONS)
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
