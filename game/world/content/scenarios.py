"""The built-in scenarios, in the order of their menu. Never change one that has been released."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.text import tr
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


class ScenarioTerm(NamedTuple):
    """The seed that makes the world, the nation that the player leads, and for how many days."""

    seed: int
    nation: int
    days: int


class ScenarioRecord(NamedTuple):
    """One scenario. `rules/scenario.py` explains the types of its goals, seats, ties and visits."""

    id: str
    term: ScenarioTerm
    title: Callable[[], str]
    briefing: Callable[[], str]
    goals: tuple[Goal, ...]
    seats: tuple[NationStart, ...] = ()
    """The nations that start with other figures than the seed gives them."""
    ties: tuple[BorderStart, ...] = ()
    """The pairs of neighbors that start with a set opinion, and perhaps a war, treaty or alliance."""
    visits: tuple[EnvoyVisit, ...] = ()
    """The envoys who come to the player on set days."""
    assignable: bool = True
    """Whether a teacher can set it. If a fixed recipe wins it, its mark would say nothing."""

    @property
    def setup(self) -> Setup:
        scenario = Scenario(self.id, self.term.days, self.goals, self.seats, self.ties, self.visits)
        return Setup(self.term.seed, self.term.nation, scenario=scenario)


RECORDS = (
    ScenarioRecord(
        "first-steps",
        ScenarioTerm(seed=100, nation=BOREALIS, days=75),
        title=lambda: tr("First Steps"),
        briefing=lambda: tr(
            "Cyrenia has attacked you, and Faron holds land that you want back. The line under "
            "the map shows you each order in turn. Time stands still until you let it pass."
        ),
        goals=(
            Goal(Aim.ECONOMY, 62),
            Goal(Aim.ALLIES, 1),
            Goal(Aim.TERRITORY, 2),
            Goal(Aim.ARMY, 83, bonus=True),
            Goal(Aim.STABILITY, 68, bonus=True),
        ),
        seats=(
            NationStart(BOREALIS, army=80, economy=60, stability=80, gold=200, materials=120),
            NationStart(ASTERIA, army=70, temper=LOYAL),
            NationStart(CYRENIA, army=80, temper=PEACEABLE),
            NationStart(FARON, army=45, stability=85, territory=2, temper=MERCANTILE),
            NationStart(JANDOR, army=40, territory=0),
        ),
        ties=(
            BorderStart(BOREALIS, ASTERIA, 12),
            BorderStart(CYRENIA, BOREALIS, 5, WAR),
            BorderStart(BOREALIS, FARON, -20, PEACE, 10),
        ),
        visits=(EnvoyVisit(5, Request.RIVALRY, CYRENIA),),
    ),
    ScenarioRecord(
        "first-envoys",
        ScenarioTerm(seed=101, nation=BOREALIS, days=180),
        title=lambda: tr("The First Envoys"),
        # Translators: In every briefing, the names of nations stay as they are.
        briefing=lambda: tr(
            "You are the new leader of Borealis. Your neighbors will send messengers, called "
            "envoys. Check what each answer costs: a demand may be a real threat, or a bluff."
        ),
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
        assignable=False,
    ),
    ScenarioRecord(
        "backs-to-the-wall",
        ScenarioTerm(seed=104, nation=PACIFICA, days=240),
        # Translators: A scenario’s title: in a desperate position.
        title=lambda: tr("Backs to the Wall"),
        briefing=lambda: tr(
            "Orinth has invaded Pacifica and is almost halfway to victory. You have plenty of Gold. "
            "Spend it on peace, or on soldiers and an ally to win the war."
        ),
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
        assignable=False,
    ),
    ScenarioRecord(
        "lifeline",
        ScenarioTerm(seed=106, nation=ORINTH, days=180),
        # Translators: A scenario’s title: help that keeps an ally alive.
        title=lambda: tr("The Lifeline"),
        briefing=lambda: tr(
            "Your ally Norvane is losing a war, and you cannot reach its enemy, Jandor. But a "
            "quarter of your Army helps Norvane, and you can send troops. Keep enough to defend "
            "yourself."
        ),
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
        ties=(
            BorderStart(JANDOR, NORVANE, -30, WAR, score=25),
            BorderStart(ORINTH, NORVANE, 35, ALLIANCE, 400),
        ),
        visits=(EnvoyVisit(2, Request.CALL_TO_ARMS, NORVANE), EnvoyVisit(20, Request.CALL_TO_ARMS, NORVANE)),
        assignable=False,
    ),
    ScenarioRecord(
        "encircled",
        ScenarioTerm(seed=108, nation=FARON, days=365),
        # Translators: A scenario’s title: a nation ringed by enemies.
        title=lambda: tr("Encircled"),
        briefing=lambda: tr(
            "Eight allied nations surround Faron. Keep your land, and make one of them your ally. "
            "Find out which leaders want Gold, and which want war."
        ),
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
        assignable=False,
    ),
    ScenarioRecord(
        "the-return",
        ScenarioTerm(seed=209, nation=ILYRIA, days=450),
        # Translators: A scenario’s title: an occupied nation comes back.
        title=lambda: tr("The Return"),
        briefing=lambda: tr(
            "Eldoria has taken all of Ilyria’s land. Win it back. A nation with no land fights 25% "
            "harder, but you also need allies, soldiers and the right moment."
        ),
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
    ),
    ScenarioRecord(
        "danegeld",
        ScenarioTerm(seed=105, nation=MERIDIA, days=365),
        # Translators: A scenario’s title: tribute paid to raiders to keep them away. “Tribute”
        # would do.
        title=lambda: tr("Danegeld"),
        briefing=lambda: tr(
            "Meridia is rich and weak, and must not take allies. Both neighbors will demand Gold. "
            "If you always pay, you cannot invest much. If you refuse the wrong one, you risk war."
        ),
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
    ),
    ScenarioRecord(
        "old-enemies",
        ScenarioTerm(seed=102, nation=HELION, days=365),
        title=lambda: tr("Old Enemies"),
        briefing=lambda: tr(
            "Helion and Lunara have long hated each other, and their treaty ends soon. Make Lunara "
            "your ally without a day of war. Your old friend Damar is watching."
        ),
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
    ),
    ScenarioRecord(
        "overstretched",
        ScenarioTerm(seed=110, nation=KESTREL, days=365),
        title=lambda: tr("The Overstretched Empire"),
        briefing=lambda: tr(
            "Kestrel holds the land of all four neighbors, and they want it back. So much land "
            "lowers Stability, and only a strong Economy raises it. You can afford to lose just one "
            "territory."
        ),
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
        assignable=False,
    ),
    ScenarioRecord(
        "short-war",
        ScenarioTerm(seed=103, nation=ASTERIA, days=240),
        title=lambda: tr("A Short, Victorious War"),
        briefing=lambda: tr(
            "Asteria’s generals promise to win two territories. Eldoria looks like the weaker "
            "neighbor, but it has an ally for now. Every day of war lowers your Stability."
        ),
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
    ),
    ScenarioRecord(
        "two-allies",
        ScenarioTerm(seed=107, nation=GALLIA, days=180),
        title=lambda: tr("Two Allies"),
        briefing=lambda: tr(
            "Your allies Cyrenia and Helion dislike each other, and their treaties with Damar end "
            "soon. Damar attacks only weaker nations. A quarter of your Army protects each, while "
            "it stays your ally."
        ),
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
    ),
    ScenarioRecord(
        "the-giant",
        ScenarioTerm(seed=111, nation=JANDOR, days=540),
        title=lambda: tr("The Giant Next Door"),
        briefing=lambda: tr(
            "Kestrel has conquered three nations, and Jandor may be next. You cannot beat it alone. "
            "Make allies while your treaty lasts, and then take land from it."
        ),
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
    ),
    ScenarioRecord(
        "long-climb",
        ScenarioTerm(seed=112, nation=DAMAR, days=900),
        title=lambda: tr("The Long Climb"),
        # Translators: Power is the figure by which nations are ranked.
        briefing=lambda: tr(
            "Damar has the least Power of all sixteen nations. Power is Army + Economy + half of "
            "Stability + 25 for each territory. Find the cheapest way to climb."
        ),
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
    ),
)
SCENARIOS = tuple(record.setup for record in RECORDS)
TOTAL_STARS = sum(1 + sum(goal.bonus for goal in record.goals) for record in RECORDS)


def id_of(setup: Setup) -> str | None:
    """Returns the id of a built-in scenario, or None for any other set-up, even one with the same id."""
    return setup.scenario.id if setup.scenario and setup in SCENARIOS else None


def id_after(setup: Setup) -> str | None:
    """Returns the id of the next built-in scenario, or None after the last and for any other set-up."""
    return RECORDS[SCENARIOS.index(setup) + 1].id if setup in SCENARIOS[:-1] else None
