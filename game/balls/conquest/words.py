"""What the Conquest screen says.

Translators: Conquest is a way to play Country Balls. A run is one series of battles, a front is a map on
which one of them can be fought, and a reward is a lasting advantage. A tier is a level of difficulty, and a
seed is the number that decides a run’s luck.
"""

from game.balls.conquest.rewards import AMOUNTS
from game.balls.progress.conquest import WINS_NEEDED, ConquestRun, FoughtBattle, Reward
from game.balls.rules.goals import ending
from game.balls.view.words import standing
from game.balls.view.words.conquest import front_name, reward_name, world_won
from game.balls.view.words.names import clock
from game.core.notation import listed, percent, sentences
from game.core.speeds import FULL_SPEED, at_speed
from game.core.text import tr, tr_n


def reward_effect(reward: Reward, count: int = 1) -> str:
    amount = percent(AMOUNTS.get(reward, 0) * count, signed=True)
    return {
        # Translators: In each of these, {amount} is like +8% or -12%.
        Reward.RECRUITS: tr("{amount} production", amount=amount),
        Reward.STEEL: tr("{amount} attack power", amount=amount),
        Reward.SHIELDS: tr("{amount} damage taken", amount=amount),
        Reward.ROADS: tr("{amount} troop speed", amount=amount),
        Reward.ASSEMBLY_LINES: tr("{amount} production in factories", amount=amount),
        Reward.BARRACKS: tr("{amount} production in fortresses", amount=amount),
        Reward.FUEL: tr("{amount} Blitzkrieg length", amount=amount),
        Reward.AIRFIELDS: tr("{amount} wait for Air Strike", amount=amount),
        Reward.RESERVES: tr("{amount} starting troops", amount=amount),
        Reward.SABOTAGE: tr("{amount} enemy starting troops", amount=amount),
        Reward.ENVOYS: tr("{amount} neutral troops near you", amount=amount),
        Reward.ENGINEERS: tr("start with a factory, but half the troops"),
        Reward.MASONS: tr("start in fortresses"),
    }[reward]


def reward_line(reward: Reward, count: int = 1) -> str:
    name = reward_name(reward) + (f" ×{count}" if count > 1 else "")
    # Translators: {reward} is a reward’s name, and {effect} is like "+10% production".
    return tr("{reward} ({effect})", reward=name, effect=reward_effect(reward, count))


def prize(reward: Reward | None) -> str:
    if reward is None:
        return tr("Win this battle to win the run.")
    # Translators: {reward} is like "Steel (+10% attack power)".
    return tr("Reward: {reward}", reward=reward_line(reward))


def rewards_heading(count: int) -> str:
    return tr("Your rewards ({count})", count=count)


def tier_name(tier: int, locked: bool = False) -> str:
    return tr("Tier {tier} (locked)", tier=tier) if locked else tr("Tier {tier}", tier=tier)


def run_name(run: ConquestRun, country: str) -> str:
    return listed([country, tier_name(run.tier), tr("seed {seed}", seed=run.seed)])


def score(run: ConquestRun) -> str:
    return tr_n("{won} of {n} battle won", "{won} of {n} battles won", WINS_NEEDED, won=run.wins)


def outcome(run: ConquestRun) -> str:
    if not run.over:
        return tr("Under way")
    return tr("World conquered") if run.won else tr("Out of lives")


def run_result(run: ConquestRun) -> str:
    """Says how a run stands. One that was slowed down says so."""
    lost, slowest = len(run.battles) - run.wins, min((one.speed for one in run.battles), default=FULL_SPEED)
    parts = [
        tr_n("{n} win", "{n} wins", run.wins),
        tr_n("{n} loss", "{n} losses", lost),
        clock(sum(one.ticks for one in run.battles)),
    ]
    return tr("{label}: {text}", label=at_speed(outcome(run), slowest), text=listed(parts))


def battle_line(battle: FoughtBattle) -> str:
    # Translators: A battle was.
    result = standing(ending(battle.won, battle.ticks, battle.speed)) if battle.ticks else tr("Given up")
    return tr("{label}: {text}", label=front_name(battle.front), text=result)


def heading(run: ConquestRun) -> str:
    if run.over:
        return world_won() if run.won else tr("The run is over.")
    if run.open:
        # Translators: {front} is the name of a place, such as North Sea.
        return tr("Battle under way: {front}", front=front_name(run.open.front))
    return tr("Choose your last battle") if run.wins == WINS_NEEDED - 1 else tr("Choose your next front")


def form_heading(shared: bool) -> str:
    return tr("Play the same seed") if shared else tr("Choose your country")


def form_note(shared: ConquestRun | None) -> str:
    rules = tr("Win ten battles to take the world. Wins bring lasting rewards. Three losses end the run.")
    if not shared:
        return rules
    # Translators: {result} is like "World conquered: 10 wins, 1 loss, 21:05".
    return sentences([rules, tr("The link gives this result: {result}", result=run_result(shared))])


def tier_open(tier: int) -> str:
    return tr("Tier {tier} is open.", tier=tier)


def world_label(countries: int) -> str:
    return tr_n("The world, with {n} country held", "The world, with {n} countries held", countries)


def give_up_question(lives: int) -> tuple[str, str, str]:
    text = tr("It counts as a lost battle.") if lives > 1 else tr("It is your third loss, so the run ends.")
    return tr("Give up this battle?"), text, tr("Give up")


def share_texts() -> tuple[str, str]:
    return tr("Share your world"), tr("This link shows your world, and lets a friend play the same seed.")


def bad_link(reason: str) -> str:
    # Translators: {reason} is a whole sentence.
    return tr("This Conquest link cannot be opened. {reason}", reason=reason)


def no_such_run() -> str:
    return tr("The run at this address is not one of yours on this device.")
