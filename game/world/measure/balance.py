"""Tables of how the bots do in Mandates and scenarios."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import mean, median

from game.core.dice import Dice
from game.core.session import Session
from game.world.content.scenarios import SCENARIOS
from game.world.measure import recipes
from game.world.measure.players import PLAYERS, Player, play_out, play_term
from game.world.measure.recipes import Recipe
from game.world.rules.atlas import COUNT, NEIGHBOURS
from game.world.rules.news import NewsKind
from game.world.rules.order_types import ANSWERS, other_answer
from game.world.rules.scenario import Request, TermDifficulty
from game.world.rules.state import Setup, World
from game.world.simulation import RULES
from game.world.term.rules import aims
from game.world.whatif.log import WorldSession

_SEATS = {"Corners": 2, "Edges": 3, "Centres": 4}


def setups(difficulty: TermDifficulty, seeds: range) -> list[Setup]:
    """Returns a Mandate on each seed. The seed also picks the nation."""
    return [Setup(seed, seed % COUNT, difficulty, influence=True) for seed in seeds]


def terms(player: Player, difficulty: TermDifficulty, seeds: range) -> list[World]:
    return [play_term(player, setup).state for setup in setups(difficulty, seeds)]


def fulfilled(ends: Sequence[World]) -> float:
    return sum(map(aims.is_fulfilled, ends)) / max(1, len(ends))


def _heading(count: int) -> Iterator[str]:
    needed = (aim.name.title() for aim in aims.MANDATE_AIMS[: aims.NEEDED])
    yield f"{count} Mandates for each bot: how often it met each aim, and how often it fulfilled them by seat"
    yield f"{'Bot':20}" + "".join(f"{column:>10}" for column in ("Fulfilled", "Score", *needed, *_SEATS))


def _row(name: str, ends: Sequence[World]) -> str:
    shares = [mean(aims.progress(end)[at].met for end in ends) for at in range(aims.NEEDED)]
    for borders in _SEATS.values():
        shares.append(fulfilled([end for end in ends if len(NEIGHBOURS[end.player or 0]) == borders]))
    row = f"{name:20}{fulfilled(ends):10.0%}{median(map(aims.score, ends)):10.0f}"
    return row + "".join(f"{share:10.0%}" for share in shares)


def mandates(bots: Sequence[str], difficulty: TermDifficulty, seeds: range) -> Iterator[str]:
    yield from _heading(len(seeds))
    for bot in bots:
        yield _row(bot, terms(PLAYERS[bot], difficulty, seeds))


def best_recipe(difficulty: TermDifficulty, seeds: range, sample: int) -> Iterator[str]:
    """Searches on the `sample` seeds that follow `seeds`, and then measures the best recipe on `seeds`."""

    def worth(recipe: Recipe) -> float:
        """Wins are rare, so progress toward the needed aims counts too, and settles ties."""
        ends = terms(Player(recipe.plan, orders=3), difficulty, range(seeds.stop, seeds.stop + sample))
        near = mean(min(aim.percent for aim in aims.progress(end) if not aim.bonus) for end in ends)
        return 100 * fulfilled(ends) + near

    best = Recipe()
    for best, points in recipes.search(worth):
        yield f"{points:6.1f} points: {best}"
    yield from _heading(len(seeds))
    yield _row("best recipe", terms(Player(best.plan, orders=3), difficulty, seeds))


def turned_answers(difficulty: TermDifficulty, seeds: range) -> Iterator[str]:
    """In each of the reader's terms, turns one answer round, picked at random, and lets it play on."""
    reader, ends, changes = PLAYERS["reader"], [], []
    for setup in setups(difficulty, seeds):
        played = play_term(reader, setup)
        ends.append(played.state)
        if turned := _with_other_answer(played):
            after = play_out(reader, turned).state
            changes.append(aims.is_fulfilled(after) - aims.is_fulfilled(played.state))
    yield from _heading(len(seeds))
    yield _row("reader", ends)
    yield (
        f"The other answer changed the verdict in {sum(map(abs, changes))} of {len(changes)} terms: "
        f"{changes.count(-1)} were lost and {changes.count(1)} won."
    )


def _with_other_answer(played: WorldSession) -> WorldSession | None:
    """Returns the game just after an answer that differs from the real one, or None if none could."""
    orders = list(map(RULES.unpack_action, played.actions))
    answers = [at for at, order in enumerate(orders) if order.verb in ANSWERS]
    for at in Dice(played.setup.seed, "turned answer").shuffled(answers):
        game = Session(RULES, played.setup)
        for tick, order in zip(played.times, [*orders[:at], other_answer(orders[at])], strict=False):
            while game.tick < tick:
                game.step()
            if game.refusal(order):
                break
            game.act(order)
        else:
            return game
    return None


def envoys(difficulty: TermDifficulty, seeds: range) -> Iterator[str]:
    """Yields a table of the envoys that the reader bot received, and of how it answered."""
    chronicles = [end.chronicle for end in terms(PLAYERS["reader"], difficulty, seeds)]
    arrivals = [[news.day for news in chronicle if news.kind is NewsKind.ENVOY] for chronicle in chronicles]
    gaps = sorted(later - day for days in arrivals for day, later in pairwise(days))
    tenth, middle, last_tenth = (gaps[len(gaps) * part // 10] for part in (1, 5, 9))
    yield f"Days between envoys: median {middle}, and {tenth} to {last_tenth} in four cases of five"
    yield f"{'Errand':20}{'A term':>10}{'Accepted':>10}"
    for errand in Request:
        kinds = [news.kind for chronicle in chronicles for news in chronicle if news.amount == errand]
        came = kinds.count(NewsKind.ENVOY)
        accepted = kinds.count(NewsKind.ENVOY_ACCEPTED) / max(1, came)
        yield f"{errand.name.lower():20}{came / len(seeds):10.1f}{accepted:10.0%}"


def stars(bot: str) -> list[int]:
    return [aims.stars(play_term(PLAYERS[bot], setup).state) for setup in SCENARIOS]


def scenarios(bots: Sequence[str]) -> Iterator[str]:
    yield "Stars in each scenario, by its number"
    yield f"{'Bot':20}" + "".join(f"{number:3}" for number in range(1, len(SCENARIOS) + 1)) + f"{'Won':>6}"
    for bot in bots:
        earned = stars(bot)
        yield f"{bot:20}" + "".join(f"{count or '.':>3}" for count in earned) + f"{sum(map(bool, earned)):6}"
