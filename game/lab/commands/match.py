"""The command `python3 -m game balls match BOT.py …`, which plays the lab's matches without a browser."""

import argparse
import json
import sys
from collections.abc import Iterator

from game.balls.rules.board import MOST_BALLS
from game.balls.rules.maps import BotKind
from game.balls.rules.nations import PlayerNation
from game.balls.rules.setup import FEWEST_BALLS, Difficulty
from game.balls.view.words.names import clock
from game.core import arguments, routes
from game.core.dice import SEEDS
from game.lab.commands import inputs, processes
from game.lab.matches import BALLS, GAMES, BotMatch, tally
from game.lab.reports import BattleReport, LogKind
from game.lab.words import failures, log

SITE = "http://127.0.0.1:8000/"
"""The address at which `make serve` serves the site."""


def main(argv: list[str]) -> int:
    parser = _parser()
    chosen = parser.parse_args(argv)
    match = _match(parser, chosen)
    played: list[BattleReport] = []
    printed: set[tuple[int, str]] = set()
    paths = chosen.bot.path, chosen.against.path if match.rival is not None else ""
    for number, seed in enumerate(match.seeds, 1):
        battle = processes.play(match.request(seed, logged=True), paths, may_debug=True)
        for line in _log_lines(battle, chosen, printed):
            _say(line)
        heading = f"Game {number} of {match.games}, seed {battle.seed}:"
        if battle.failure:
            _report_failure(heading, battle, chosen)
            return 1
        _say(f"{heading} {battle.outcome} in {clock(battle.ticks)}")
        played.append(battle)
    _report(played, chosen)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=arguments.program("balls", "match"),
        description="Plays a bot, as the player, against one opponent. Progress and prints go to stderr.",
    )
    add = parser.add_argument
    add("bot", metavar="BOT.py", type=inputs.bot, help="a file with a function turn(view)")
    add(
        "--against",
        metavar="easy|normal|hard|rival1..rival8|OTHER.py",
        type=inputs.opponent,
        help="the opponent (default normal, or the map's own)",
    )
    add_map_option = parser.add_mutually_exclusive_group().add_argument
    add_map_option(
        "--balls",
        type=arguments.whole_number(FEWEST_BALLS, MOST_BALLS),
        help=f"the regions in the Skirmish, an even number (default {BALLS})",
    )
    add_map_option(
        "--map",
        metavar="LINK",
        type=inputs.linked_map,
        help="a map's link from the editor, or a file with one",
    )
    add(
        "--nation",
        type=str.lower,
        choices=[nation.name.lower() for nation in PlayerNation],
        default="none",
        help="the bot's (default none: no perk)",
    )
    add("--games", type=arguments.whole_number(1, 100_000), default=GAMES, help=f"default {GAMES}")
    add("--seed", type=arguments.seed, default=1, help="the first game's; the next adds 1 (default 1)")
    add("--json", action="store_true", help='print {"won": …, "lost": …, "drawn": …}')
    add("--link", action="store_true", help="print each game's replay link too")
    add("--site", metavar="URL", default=SITE, help=f"the site that links open (default {SITE})")
    add("--log", action="store_true", help="show every order, and not only the first of each refusal")
    return parser


def _match(parser: argparse.ArgumentParser, chosen: argparse.Namespace) -> BotMatch:
    if chosen.balls and chosen.balls % 2:
        parser.error("--balls must be even, so that two sides get equal shares")
    if chosen.seed + chosen.games > SEEDS:
        parser.error(f"--seed plus --games must not pass {SEEDS}")
    against = chosen.against
    return BotMatch(
        chosen.bot.source,
        against if isinstance(against, Difficulty) else None,
        against.source if isinstance(against, inputs.BotFile) else None,
        chosen.map,
        chosen.balls or BALLS,
        PlayerNation[chosen.nation.upper()],
        chosen.seed,
        chosen.games,
        against.rung if isinstance(against, BotKind) else 0,
    )


def _log_lines(
    battle: BattleReport, chosen: argparse.Namespace, printed: set[tuple[int, str]]
) -> Iterator[str]:
    for entry in battle.log:
        if entry.kind is LogKind.REFUSED:
            is_new = (entry.line, entry.reason) not in printed
            printed.add((entry.line, entry.reason))
        else:
            is_new = entry.kind is LogKind.PRINT
        if is_new or chosen.log:
            yield f"  {clock(entry.tick)} line {entry.line}: {log.entry(entry)}"


def _report_failure(heading: str, battle: BattleReport, chosen: argparse.Namespace) -> None:
    failure = battle.failure
    assert failure
    file = chosen.against if failure.rival else chosen.bot
    _say(f"{heading} stopped at {clock(failure.tick)}")
    _say("\n".join(filter(None, [failures.traceback(failure, file.path), failures.failure(failure)])))
    if chosen.link:
        _say(_link(battle, chosen.site))


def _report(played: list[BattleReport], chosen: argparse.Namespace) -> None:
    counts = tally(played)
    links = [_link(battle, chosen.site) for battle in played if chosen.link]
    if chosen.json:
        print(json.dumps({**counts, "links": links} if links else counts))
        return
    for battle, link in zip(played, links, strict=False):
        print(f"Seed {battle.seed}, {battle.outcome}: {link}")
    print("Won {won}, lost {lost}, drawn {drawn}.".format(**counts))


def _link(battle: BattleReport, site: str) -> str:
    return site.partition("#")[0] + routes.Route("balls", routes.REPLAY, battle.replay).fragment


def _say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
