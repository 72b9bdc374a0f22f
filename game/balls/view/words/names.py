"""What nations, difficulties, sides and times are called."""

from game.balls.rules.board import BallKind
from game.balls.rules.nations import PlayerNation
from game.balls.rules.setup import Difficulty, Setup
from game.balls.rules.state import ALLY, NEUTRAL, PLAYER, PURPLE, RED, SECOND, YELLOW, Side
from game.balls.view.palette import FLAGS
from game.balls.view.words.rivals import rival_name
from game.core.challenges import TryResult
from game.core.notation import country, number
from game.core.speeds import at_speed
from game.core.text import tr, tr_in, tr_n

_IN_ENGLISH = ("USA", "United Kingdom", "Germany", "France", "Japan", "India", "Brazil", "China")


def nation_name(nation: PlayerNation) -> str:
    # Translators: Playing without any nation’s bonus.
    return tr("No perk") if nation is PlayerNation.NONE else country(FLAGS[nation], _IN_ENGLISH[nation])


def perk(nation: PlayerNation) -> str:
    return {
        PlayerNation.USA: tr("+25% Troop Speed"),
        PlayerNation.UK: tr("+40% Starting Troops"),
        # Translators: How fast troops are made.
        PlayerNation.GERMANY: tr("+20% Spawn Rate"),
        PlayerNation.FRANCE: tr("+30% Attack Power"),
        # Translators: A node is a ball.
        PlayerNation.JAPAN: tr("+30% Node Defense"),
        PlayerNation.INDIA: tr("+15% All Production"),
        PlayerNation.BRAZIL: tr("Stronger Fortresses"),
        # Translators: Factories make more troops.
        PlayerNation.CHINA: tr("+2 Factory Bonus"),
        PlayerNation.NONE: tr("No perk"),
    }[nation]


def difficulty_name(difficulty: Difficulty) -> str:
    return {
        Difficulty.EASY: tr("Easy"),
        Difficulty.NORMAL: tr("Normal"),
        Difficulty.HARD: tr("Hard"),
    }[difficulty]


def opposition(setup: Setup) -> str:
    if setup.rung and not setup.duel:
        return rival_name(setup.rung)
    # Translators: In place of "Easy" or "Hard": the enemy is a bot that a player wrote.
    return tr("Bot Lab duel") if setup.duel else difficulty_name(setup.difficulty)


def owner_name(side: Side, two_players: bool = False) -> str:
    """Returns the owner's name for a ball's label."""
    if two_players and side in (PLAYER, ALLY):
        return tr_in("owner of a ball", "blue") if side is PLAYER else tr_in("owner of a ball", "green")
    return {
        # Translators: Each owner stands in a label: "Ball 3, yours, 4 troops".
        PLAYER: tr_in("owner of a ball", "yours"),
        RED: tr_in("owner of a ball", "red"),
        YELLOW: tr_in("owner of a ball", "yellow"),
        PURPLE: tr_in("owner of a ball", "purple"),
        NEUTRAL: tr_in("owner of a ball", "neutral"),
        ALLY: tr_in("owner of a ball", "ally"),
    }[side]


def faction_name(side: Side) -> str:
    """Returns a side's color. Use it only as a sentence's subject, since other languages inflect it."""
    return {
        PLAYER: tr_in("player’s name, as a sentence’s subject", "Blue"),
        ALLY: tr_in("player’s name, as a sentence’s subject", "Green"),
        RED: tr_in("enemy’s name, as a sentence’s subject", "Red"),
        YELLOW: tr_in("enemy’s name, as a sentence’s subject", "Yellow"),
        PURPLE: tr_in("enemy’s name, as a sentence’s subject", "Purple"),
    }[side]


def ball_name(ball: int, owner: Side, troops: int, two_players: bool = False) -> str:
    # English keeps "1 troops", because other programs rely on the form of this label.
    # Translators: For a screen reader: "Ball 3, neutral, 4 troops". Give yours a real singular.
    return tr_n(
        "Ball {ball}, {owner}, {n} troops",
        "Ball {ball}, {owner}, {n} troops",
        troops,
        ball=ball + 1,
        owner=owner_name(owner, two_players),
    )


def building(kind: BallKind) -> list[str]:
    """Returns the building's name for a ball's label, or nothing for a plain ball."""
    if kind is BallKind.FACTORY:
        return [tr_in("trait of a ball", "factory")]
    return [tr_in("trait of a ball", "fortress")] if kind is BallKind.FORTRESS else []


def clock(ticks: int) -> str:
    minutes, seconds = divmod(ticks // SECOND, 60)
    return f"{minutes}:{seconds:02}"


def exact_clock(ticks: int) -> str:
    return clock(ticks) + number(ticks % SECOND / SECOND, 1).removeprefix("0")


def winning_time(win: TryResult) -> str:
    return at_speed(exact_clock(win.score), win.speed)


def speed_sign(speed: int) -> str:
    """Returns a lowered speed in brief, to follow a time."""
    return {50: " ½×", 75: " ¾×"}.get(speed, "")
