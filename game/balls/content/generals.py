"""The versions of the General.

Missions and daily challenges name a version, because their stars and pars were measured against it. So a
released version never changes: to improve the General, add a version. New behavior needs a new field here,
whose default keeps the old behavior.
"""

from typing import NamedTuple


class GeneralSettings(NamedTuple):
    horizon: int = 250
    """How many ticks ahead it forecasts each ball."""
    rushed_horizon: int = 120
    """The horizon while a foe is all in. It is shorter, because no ball is then held for long."""
    order_cost: int = 5
    """Giving an order counts as much as losing this many troops."""
    second_cost: int = 4
    """A second of marching counts as much as losing this many troops."""
    guard: int = 25
    """A ball keeps this percentage of its strongest hostile neighbor's garrison at home."""
    noise: int = 25
    """It overrates each plan by a random percentage up to this, so that its openings vary."""


GENERALS = {1: GeneralSettings()}


def general_settings(version: int) -> GeneralSettings:
    """Returns the settings of a version. Version 0 stands for the newest."""
    return GENERALS[version or max(GENERALS)]
