"""The scenarios, in the order of their menu. Once released, one never changes under its id.

Their titles and briefings are in view/words/scenarios.py, and a three-star run of each is in the tests.
"""

from game.world.rules.atlas import NATIONS
from game.world.rules.scenario import (
    Aim,
    BorderStart,
    EnvoyVisit,
    Goal,
    NationStart,
    Request,
    Scenario,
    Temperament,
)
from game.world.rules.state import ALLIANCE, PEACE, WAR, Setup

ASTERIA, BOREALIS, CYRENIA, DAMAR, ELDORIA, FARON, GALLIA, HELION = NATIONS[:8]
ILYRIA, JANDOR, KESTREL, LUNARA, MERIDIA, NORVANE, ORINTH, PACIFICA = NATIONS[8:]
WARLIKE, PEACEABLE, MERCANTILE, OPPORTUNIST, LOYAL = Temperament

_FIRST_ENVOYS = Scenario(
    "first-envoys",
    180,
    goals=(
        Goal(Aim.ALLIES, 1),
        Goal(Aim.WAR_DAYS, 0, at_most=True),
        Goal(Aim.ALLIES, 2, bonus=True),
        Goal(Aim.ECONOMY, 65, bonus=True),
    ),
    seats=(
        NationStart(BOREALIS, army=60, economy=60, stability=70, gold=160, materials=120),
        NationStart(ASTERIA, army=55, temper=LOYAL),
        NationStart(CYRENIA, army=105, economy=80, stability=80, temper=WARLIKE),
        NationStart(FARON, army=50, temper=OPPORTUNIST),
    ),
    ties=(
        BorderStart(BOREALIS, ASTERIA, 10),
        BorderStart(BOREALIS, CYRENIA, -5, PEACE, 30),
        BorderStart(BOREALIS, FARON, 15),
    ),
    visits=(
        EnvoyVisit(3, Request.ALLIANCE, ASTERIA),
        EnvoyVisit(31, Request.TRIBUTE, CYRENIA),
        EnvoyVisit(60, Request.TRIBUTE, FARON),
    ),
)

_BACKS_TO_THE_WALL = Scenario(
    "backs-to-the-wall",
    240,
    goals=(
        Goal(Aim.TERRITORY, 1),
        Goal(Aim.STABILITY, 60),
        Goal(Aim.ALLIED, 1, LUNARA, bonus=True),
        Goal(Aim.TERRITORY, 2, bonus=True),
    ),
    seats=(
        NationStart(PACIFICA, army=55, economy=75, stability=75, gold=260, materials=160),
        NationStart(ORINTH, army=83, economy=45, stability=70, temper=WARLIKE),
        NationStart(LUNARA, army=85, temper=LOYAL),
    ),
    ties=(BorderStart(ORINTH, PACIFICA, -30, WAR, score=45), BorderStart(PACIFICA, LUNARA, 10)),
)

_LIFELINE = Scenario(
    "lifeline",
    180,
    goals=(
        Goal(Aim.TERRITORY, 1, NORVANE),
        Goal(Aim.ALLIED, 1, NORVANE),
        Goal(Aim.WAR_DAYS, 0, at_most=True, bonus=True),
        Goal(Aim.ECONOMY, 78, bonus=True),
    ),
    seats=(
        NationStart(ORINTH, army=80, economy=75, stability=70, gold=260, materials=160),
        NationStart(NORVANE, army=46, economy=60, stability=80, temper=LOYAL),
        NationStart(JANDOR, army=92, economy=60, stability=80, temper=WARLIKE),
        NationStart(KESTREL, army=100, temper=OPPORTUNIST),
    ),
    ties=(BorderStart(JANDOR, NORVANE, -30, WAR, score=25), BorderStart(ORINTH, NORVANE, 35, ALLIANCE, 400)),
    visits=(EnvoyVisit(2, Request.CALL_TO_ARMS, NORVANE), EnvoyVisit(20, Request.CALL_TO_ARMS, NORVANE)),
)

_ENCIRCLED = Scenario(
    "encircled",
    365,
    goals=(
        Goal(Aim.TERRITORY, 1),
        Goal(Aim.ALLIES, 1),
        Goal(Aim.ALLIES, 2, bonus=True),
        Goal(Aim.WAR_DAYS, 0, at_most=True, bonus=True),
    ),
    seats=(
        NationStart(FARON, army=75, economy=95, stability=75, gold=220, materials=120),
        NationStart(BOREALIS, army=65, temper=WARLIKE),
        NationStart(ELDORIA, army=60, temper=MERCANTILE),
        NationStart(GALLIA, army=70, temper=OPPORTUNIST),
        NationStart(JANDOR, army=60, temper=LOYAL),
    ),
    ties=(
        *(BorderStart(FARON, other, -20, PEACE, days) for other, days in ((BOREALIS, 45), (GALLIA, 75))),
        BorderStart(FARON, ELDORIA, 5),
        BorderStart(FARON, JANDOR, 15),
        *(BorderStart(ASTERIA, other, 40, ALLIANCE, 400) for other in (BOREALIS, ELDORIA)),
        *(BorderStart(CYRENIA, other, 40, ALLIANCE, 400) for other in (BOREALIS, GALLIA)),
        *(BorderStart(ILYRIA, other, 40, ALLIANCE, 150) for other in (ELDORIA, JANDOR)),
        *(BorderStart(KESTREL, other, 40, ALLIANCE, 240) for other in (GALLIA, JANDOR)),
    ),
)

_THE_RETURN = Scenario(
    "the-return",
    450,
    goals=(
        Goal(Aim.TERRITORY, 1),
        Goal(Aim.TERRITORY, 1, ELDORIA, at_most=True),
        Goal(Aim.STABILITY, 50, bonus=True),
        Goal(Aim.TERRITORY, 2, bonus=True),
    ),
    seats=(
        NationStart(ILYRIA, army=45, economy=60, stability=55, gold=140, materials=120, territory=0),
        NationStart(ELDORIA, army=78, economy=55, stability=60, territory=2, temper=WARLIKE),
        NationStart(JANDOR, army=75, temper=LOYAL),
        NationStart(MERIDIA, army=60, temper=MERCANTILE),
    ),
    ties=(
        BorderStart(ILYRIA, ELDORIA, -40, PEACE, 40),
        BorderStart(ILYRIA, JANDOR, 5),
        BorderStart(ILYRIA, MERIDIA, 0),
    ),
)

_DANEGELD = Scenario(
    "danegeld",
    365,
    goals=(
        Goal(Aim.ECONOMY, 100),
        Goal(Aim.TERRITORY, 1),
        Goal(Aim.WAR_DAYS, 0, at_most=True, bonus=True),
        Goal(Aim.ALLIES, 0, at_most=True),
        Goal(Aim.STABILITY, 75, bonus=True),
    ),
    seats=(
        NationStart(MERIDIA, army=45, economy=92, stability=70, gold=200, materials=160),
        NationStart(ILYRIA, army=80, economy=55, stability=70, temper=WARLIKE),
        NationStart(NORVANE, army=62, economy=50, stability=55, temper=OPPORTUNIST),
    ),
    ties=(BorderStart(MERIDIA, ILYRIA, 0), BorderStart(MERIDIA, NORVANE, 5)),
    visits=(EnvoyVisit(2, Request.TRIBUTE, ILYRIA), EnvoyVisit(25, Request.TRIBUTE, NORVANE)),
)

_OLD_ENEMIES = Scenario(
    "old-enemies",
    365,
    goals=(
        Goal(Aim.ALLIED, 1, LUNARA),
        Goal(Aim.WAR_DAYS, 0, at_most=True),
        Goal(Aim.ALLIED, 1, DAMAR, bonus=True),
        Goal(Aim.OPINION, 25, LUNARA, bonus=True),
    ),
    seats=(
        NationStart(HELION, army=65, economy=70, stability=65, gold=150, materials=100),
        NationStart(LUNARA, army=80, economy=65, stability=70, temper=MERCANTILE),
        NationStart(DAMAR, army=55, gold=200, temper=OPPORTUNIST),
        NationStart(GALLIA, army=60, temper=PEACEABLE),
    ),
    ties=(BorderStart(HELION, LUNARA, -40, PEACE, 90), BorderStart(HELION, DAMAR, 45, ALLIANCE, 500)),
    visits=(EnvoyVisit(20, Request.RIVALRY, LUNARA),),
)

_OVERSTRETCHED = Scenario(
    "overstretched",
    365,
    goals=(
        Goal(Aim.TERRITORY, 4),
        Goal(Aim.STABILITY, 55),
        Goal(Aim.WAR_DAYS, 0, at_most=True, bonus=True),
        Goal(Aim.ECONOMY, 85, bonus=True),
    ),
    seats=(
        NationStart(KESTREL, army=80, economy=65, stability=50, gold=200, materials=140, territory=5),
        NationStart(GALLIA, army=70, territory=0, temper=OPPORTUNIST),
        NationStart(JANDOR, army=72, territory=0, temper=WARLIKE),
        NationStart(LUNARA, army=60, territory=0, temper=MERCANTILE),
        NationStart(ORINTH, army=55, territory=0, temper=LOYAL),
    ),
    ties=(
        BorderStart(KESTREL, GALLIA, -15, PEACE, 30),
        BorderStart(KESTREL, JANDOR, -15, PEACE, 50),
        BorderStart(KESTREL, LUNARA, -10),
        BorderStart(KESTREL, ORINTH, 0),
    ),
)

_SHORT_WAR = Scenario(
    "short-war",
    240,
    goals=(
        Goal(Aim.TERRITORY, 3),
        Goal(Aim.STABILITY, 50),
        Goal(Aim.WAR_DAYS, 95, at_most=True, bonus=True),
        Goal(Aim.ECONOMY, 75, bonus=True),
    ),
    seats=(
        NationStart(ASTERIA, army=105, economy=70, stability=80, gold=200, materials=130),
        NationStart(BOREALIS, army=52, temper=MERCANTILE),
        NationStart(ELDORIA, army=48, temper=PEACEABLE),
        NationStart(ILYRIA, army=90, temper=LOYAL),
    ),
    ties=(BorderStart(ELDORIA, ILYRIA, 15, ALLIANCE, 90),),
)

_TWO_ALLIES = Scenario(
    "two-allies",
    180,
    goals=(
        Goal(Aim.WAR_DAYS, 0, CYRENIA, at_most=True),
        Goal(Aim.WAR_DAYS, 0, HELION, at_most=True),
        Goal(Aim.ALLIES, 2, bonus=True),
        Goal(Aim.WAR_DAYS, 0, at_most=True, bonus=True),
    ),
    seats=(
        NationStart(GALLIA, army=60, economy=85, stability=70, gold=320, materials=170),
        NationStart(CYRENIA, army=62, temper=PEACEABLE),
        NationStart(HELION, army=64, temper=PEACEABLE),
        NationStart(DAMAR, army=85, economy=80, stability=85, temper=WARLIKE),
    ),
    ties=(
        BorderStart(GALLIA, CYRENIA, 22, ALLIANCE, 500),
        BorderStart(GALLIA, HELION, 22, ALLIANCE, 500),
        BorderStart(DAMAR, CYRENIA, -45, PEACE, 40),
        BorderStart(DAMAR, HELION, -45, PEACE, 70),
        BorderStart(CYRENIA, BOREALIS, 10, PEACE, 200),
        BorderStart(HELION, LUNARA, 10, PEACE, 200),
    ),
    visits=(
        EnvoyVisit(8, Request.RIVALRY, HELION),
        EnvoyVisit(30, Request.RIVALRY, CYRENIA),
        EnvoyVisit(55, Request.RIVALRY, HELION),
    ),
)

_THE_GIANT = Scenario(
    "the-giant",
    540,
    goals=(
        Goal(Aim.TERRITORY, 2, KESTREL, at_most=True),
        Goal(Aim.TERRITORY, 2),
        Goal(Aim.TERRITORY, 3, bonus=True),
        Goal(Aim.ALLIES, 2, bonus=True),
    ),
    seats=(
        NationStart(JANDOR, army=75, economy=85, stability=80, gold=200, materials=140),
        NationStart(KESTREL, army=112, economy=80, stability=70, territory=4, temper=WARLIKE),
        NationStart(GALLIA, army=45, territory=0),
        NationStart(LUNARA, army=45, territory=0),
        NationStart(ORINTH, army=45, territory=0),
        NationStart(FARON, army=80, temper=LOYAL),
        NationStart(ILYRIA, army=75, temper=MERCANTILE),
        NationStart(NORVANE, army=70, temper=PEACEABLE),
    ),
    ties=(
        BorderStart(JANDOR, KESTREL, -20, PEACE, 90),
        *(BorderStart(JANDOR, at, 10) for at in (FARON, ILYRIA, NORVANE)),
    ),
)

_LONG_CLIMB = Scenario(
    "long-climb",
    900,
    goals=(
        Goal(Aim.RANK, 8, at_most=True),
        Goal(Aim.RANK, 4, at_most=True, bonus=True),
        Goal(Aim.ALLIES, 1, bonus=True),
    ),
    seats=(
        NationStart(DAMAR, army=38, economy=42, stability=50, gold=200, materials=160),
        NationStart(CYRENIA, army=55, temper=MERCANTILE),
        NationStart(HELION, army=60, temper=LOYAL),
    ),
)

SCENARIOS = (
    Setup(101, BOREALIS, scenario=_FIRST_ENVOYS),
    Setup(104, PACIFICA, scenario=_BACKS_TO_THE_WALL),
    Setup(106, ORINTH, scenario=_LIFELINE),
    Setup(108, FARON, scenario=_ENCIRCLED),
    Setup(209, ILYRIA, scenario=_THE_RETURN),
    Setup(105, MERIDIA, scenario=_DANEGELD),
    Setup(102, HELION, scenario=_OLD_ENEMIES),
    Setup(110, KESTREL, scenario=_OVERSTRETCHED),
    Setup(103, ASTERIA, scenario=_SHORT_WAR),
    Setup(107, GALLIA, scenario=_TWO_ALLIES),
    Setup(111, JANDOR, scenario=_THE_GIANT),
    Setup(112, DAMAR, scenario=_LONG_CLIMB),
)


def id_of(setup: Setup) -> str | None:
    """The id of a built-in scenario; None for any other set-up, even one that bears such an id."""
    return setup.scenario.id if setup.scenario and setup in SCENARIOS else None
