"""`make bench`: measures the built site and its baselines in the same run."""

from typing import NamedTuple


class Finding(NamedTuple):
    what: str
    measured: str
    target: str
    met: bool | None = None


def ratio(what: str, ours: float, baseline: float, at_most: float, unit: str) -> Finding:
    measured = f"**{ours / baseline:.2f} ×** ({ours:.3g} against {baseline:.3g} {unit})"
    return Finding(what, measured, f"≤ {at_most} ×", ours <= at_most * baseline)
