"""A Mandate in words: its aims, and at the end the story of the term."""

from collections import Counter

from game.world.rules import mandate
from game.world.rules.atlas import LEADERS, NAMES, date
from game.world.rules.history import ranking
from game.world.rules.mandate import Aim, Progress
from game.world.rules.news import Kind, News
from game.world.rules.state import ALLIANCE, World
from game.world.view.headlines import headline
from game.world.view.reasons import Line
from game.world.view.sheets import Section, Sheet

ADVICE = {
    Aim.ECONOMY: "Invest, and trade for the Materials",
    Aim.STABILITY: "Grow rich and keep the peace",
    Aim.ALLIES: "Trade until they will agree",
    Aim.ARMY: "Recruit",
    Aim.TERRITORY: "Win a war by a score of 100",
}

_EPITHETS = {
    Aim.TERRITORY: "the Conqueror",
    Aim.ALLIES: "the Peacemaker",
    Aim.ECONOMY: "the Builder",
    Aim.ARMY: "the Marshal",
    Aim.STABILITY: "the Caretaker",
}
_TURNING_POINTS = (Kind.CAPTURE, Kind.UPRISING, Kind.BETRAYAL, Kind.DECLARATION, Kind.ALLIANCE)
_MOST_TURNING_POINTS = 6


def _counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def aims_ahead(world: World) -> list[Line]:
    return [
        Line(f"{aim.aim.name.title()}. {ADVICE[aim.aim]}.", f"{aim.start} → {aim.goal}")
        for aim in mandate.progress(world)
    ]


def aims_sheet(world: World) -> Sheet:
    if world.term is None:
        return Sheet("Mandate", "This game is a Sandbox", [Section("It has no aims and no ending.")])
    note = f"Meet {mandate.AIMS_NEEDED} of them on the term’s last day, and do not be occupied."
    return Sheet("Mandate", "Your aims", [Section("From the start to the goal", aims_ahead(world), note)])


def _outcome(aim: Progress) -> Line:
    mark = "✓ Met" if aim.met else "✕ Missed"
    return Line(f"{mark}: {aim.aim.name.title()} {aim.now}, for an aim of {aim.goal}", str(aim.points))


def ending(world: World, player: int) -> Sheet:
    aims = mandate.progress(world)
    met = [aim.aim for aim in aims if aim.met]
    epithet = next((name for aim, name in _EPITHETS.items() if aim in met), "the Forgotten")
    fulfilled = mandate.is_fulfilled(world)
    note = f"You met {len(met)} of 5 aims, with {mandate.AIMS_NEEDED} needed."
    if not aims[Aim.TERRITORY].now:
        note += " An occupied nation fails whatever else it achieves."
    own = [news for news in world.chronicle if news.concerns(player)]
    score = Line("Score, out of 1000", str(mandate.score(world)), is_sum=True)
    sections = [
        Section("The story of your term", note=_tale(world, player, own)),
        Section("Aims", [*map(_outcome, aims), score], note),
    ]
    if moments := _turning_points(own):
        sections.append(Section("Turning points", moments))
    return Sheet(
        f"{LEADERS[player]} {epithet}", f"Mandate {'fulfilled' if fulfilled else 'failed'}", sections
    )


def _tale(world: World, player: int, own: list[News]) -> str:
    did = Counter(news.kind for news in own if news.by == player)
    suffered = Counter(news.kind for news in own if news.to == player)
    economy, _, _, army, land = mandate.progress(world)
    begun, faced = did[Kind.DECLARATION] + did[Kind.BETRAYAL], suffered[Kind.DECLARATION]
    allies = [NAMES[ally] for ally in world.partners(player, ALLIANCE)]
    sentences = [
        f"{LEADERS[player]} took over {NAMES[player]} with an Economy of {economy.start} and an Army of "
        f"{army.start}, and left them at {economy.now} and {army.now}, after "
        f"{_counted(did[Kind.INVESTED], 'investment')}, {_counted(did[Kind.RECRUITED], 'call-up')} "
        f"and {_counted(did[Kind.TRADE], 'trade')}.",
        f"The nation began {_counted(begun, 'war')} and faced {_counted(faced, 'attack')}."
        if begun or faced
        else "Not a shot was fired on its borders.",
        "Its word was broken, and the neighbors remember." * bool(did[Kind.BETRAYAL]),
        {0: "It lies occupied.", 1: ""}.get(land.now, f"It holds {land.now} territories."),
        f"It ends the term ranked {ranking(world).index(player) + 1} of 16, "
        + (f"allied with {_listed(allies)}." if allies else "with no ally."),
    ]
    return " ".join(filter(None, sentences))


def _turning_points(own: list[News]) -> list[Line]:
    moments = [news for news in own if news.kind in _TURNING_POINTS]
    weightiest = sorted(moments, key=lambda news: _TURNING_POINTS.index(news.kind))[:_MOST_TURNING_POINTS]
    return [Line(headline(news), date(news.day)) for news in moments if news in weightiest]
