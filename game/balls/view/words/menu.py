"""What the menu, the table of best times and the Skirmish form say."""

from game.balls.rules.nations import PlayerNation
from game.balls.rules.setup import Difficulty, Setup
from game.balls.view.words.names import difficulty_name, exact_clock, nation_name, perk, speed_sign
from game.core.challenges import TryResult
from game.core.text import isolated, tr, tr_n


def level_name(level: int) -> str:
    return tr("Level {level}", level=level)


def location(setup: Setup) -> str:
    """Says in the site's header which battle this is, outside the World Tour."""
    if setup.map:
        return isolated(setup.map.name) or tr("Custom map")
    return tr("Skirmish") if setup.skirmish else level_name(setup.level)


def retry(level: int) -> str:
    return tr("Retry level {level}", level=level)


def continue_button(level: int, nation: PlayerNation) -> tuple[str, str]:
    """Returns the label and the tooltip of the button that continues at this level."""
    # Translators: Whom you play as. {nation} is a country’s bare name. If it would need an article or a case,
    # write "nation: {nation}".
    tip = tr("As {nation}", nation=nation_name(nation))
    return tr("Continue at level {level}", level=level), tip


def times_title(difficulty: Difficulty) -> str:
    # Translators: {difficulty} is Easy, Normal or Hard, unchanged: "Best times: Easy" will do.
    return tr("Best Times on {difficulty}", difficulty=difficulty_name(difficulty))


def time_cell(best: TryResult | None, reached: bool, level: int, nation: PlayerNation) -> tuple[str, str]:
    """Returns the text and the screen reader's label of one cell in the table of best times."""
    # Translators: A level that is not open yet.
    locked = tr("Locked")
    text = exact_clock(best.score) + speed_sign(best.speed) if best else tr("Play") if reached else locked
    # Translators: {text} is a best time, Play or Locked. {nation} is a country’s bare name. If it would need
    # an article or a case, write "nation: {nation}".
    return text, tr("{text}: level {level} as {nation}", text=text, level=level, nation=nation_name(nation))


def nation_choice(nation: PlayerNation) -> str:
    if nation is PlayerNation.NONE:
        return perk(nation)
    return tr("{label}: {text}", label=nation_name(nation), text=perk(nation))


def map_size(balls: int, fits: bool) -> str:
    if fits:
        return tr_n("{n} region", "{n} regions", balls)
    return tr_n("{n} region (needs a larger screen)", "{n} regions (needs a larger screen)", balls)


def tally(won: int, played: int) -> str:
    # Translators: Battles won, of those played.
    return tr_n("Won {won} of {n}", "Won {won} of {n}", played, won=won)
