"""Tables of how the bots do in Mandates and scenarios."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from game.world.content.scenarios import SCENARIOS
from game.world.measure.players import PLAYERS, play_term
from game.world.rules.atlas import COUNT, NATIONS, NEIGHBOURS
from game.world.rules.news import NewsKind
from game.world.rules.scenario import Request, TermDifficulty
from game.world.rules.state import Setup, World
from game.world.term.rules import aims

_SEATS = {"Corners": 2, "Edges": 3, "Centres": 4}


def terms(bot: str, difficulty: TermDifficulty, seeds: int) -> list[World]:
    """Returns the final world of a Mandate on each seed. The seed also picks the nation."""
    return [play_term(PLAYERS[bot], Setup(seed, seed % COUNT, difficulty)).state for seed in range(seeds)]


def fulfilled(ends: Sequence[World]) -> float:
    return sum(map(aims.is_fulfilled, ends)) / max(1, len(ends))


def mandates(bots: Sequence[str], difficulty: TermDifficulty, seeds: int) -> Iterator[str]:
    columns = ["Fulfilled", "Score", *(aim.name.title() for aim in aims.MANDATE_AIMS), *_SEATS, "Best seat"]
    yield f"{seeds} Mandates for each bot: how often it met each aim, and how often it fulfilled them by seat"
    yield f"{'Bot':20}" + "".join(f"{column:>10}" for column in columns)
    for bot in bots:
        ends = terms(bot, difficulty, seeds)
        shares = [sum(aims.progress(end)[aim].met for end in ends) / seeds for aim in aims.MANDATE_AIMS]
        for borders in _SEATS.values():
            shares.append(fulfilled([end for end in ends if len(NEIGHBOURS[end.player or 0]) == borders]))
        shares.append(max(fulfilled(ends[seat::COUNT]) for seat in NATIONS))
        row = f"{bot:20}{fulfilled(ends):10.0%}{median(map(aims.score, ends)):10.0f}"
        yield row + "".join(f"{share:10.0%}" for share in shares)


def envoys(difficulty: TermDifficulty, seeds: int) -> Iterator[str]:
    """Yields a table of the envoys that the reader bot received, and of how it answered."""
    chronicles = [end.chronicle for end in terms("reader", difficulty, seeds)]
    arrivals = [[news.day for news in chronicle if news.kind is NewsKind.ENVOY] for chronicle in chronicles]
    gaps = sorted(later - day for days in arrivals for day, later in pairwise(days))
    tenth, middle, last_tenth = (gaps[len(gaps) * part // 10] for part in (1, 5, 9))
    yield f"Days between envoys: median {middle}, and {tenth} to {last_tenth} in four cases of five"
    yield f"{'Errand':20}{'A term':>10}{'Accepted':>10}"
    for errand in Request:
        kinds = [news.kind for chronicle in chronicles for news in chronicle if news.amount == errand]
        came = kinds.count(NewsKind.ENVOY)
        accepted = kinds.count(NewsKind.ENVOY_ACCEPTED) / max(1, came)
        yield f"{errand.name.lower():20}{came / seeds:10.1f}{accepted:10.0%}"


def stars(bot: str) -> list[int]:
    return [aims.stars(play_term(PLAYERS[bot], setup).state) for setup in SCENARIOS]


def scenarios(bots: Sequence[str]) -> Iterator[str]:
    yield "Stars in each scenario, by its number"
    yield f"{'Bot':20}" + "".join(f"{number:3}" for number in range(1, len(SCENARIOS) + 1)) + f"{'Won':>6}"
    for bot in bots:
        earned = stars(bot)
        yield f"{bot:20}" + "".join(f"{count or '.':>3}" for count in earned) + f"{sum(map(bool, earned)):6}"
