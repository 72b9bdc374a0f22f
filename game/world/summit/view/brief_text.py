"""A team's brief: its position, its secret goal, the shared goal and the scoring.

Translators: A Summit is a game in which teams lead nations. “You” is a whole team. All teams share the goal
of building a sea wall out of blocks. {nation} and {other} are invented names.
"""

from game.core.notation import listed, sentences
from game.core.text import isolated, tr, tr_n
from game.world.rules.atlas import NAMES, NEIGHBOURS
from game.world.rules.state import UNIT, World
from game.world.rules.summit_state import SummitPlan
from game.world.summit.rules import goals, reveal
from game.world.summit.rules.goals import SecretGoal
from game.world.summit.rules.orders import summit_of
from game.world.view.words.joining import beside, labelled


def team_name(world: World, nation: int) -> str:
    plan = summit_of(world).plan
    return isolated(plan.teams[plan.seats.index(nation)])


def team_title(world: World, nation: int) -> str:
    return beside(team_name(world, nation), NAMES[nation])


def position(world: World, nation: int) -> str:
    own = world.nations[nation]
    figures = {"army": own.army // UNIT, "economy": own.economy // UNIT, "gold": own.gold // UNIT}
    return tr(
        "You lead {nation}: Army {army}, Economy {economy}, Gold {gold}.", nation=NAMES[nation], **figures
    )


def neighbors(nation: int) -> str:
    return tr("Your neighbors: {nations}.", nations=listed(NAMES[other] for other in NEIGHBOURS[nation]))


def secret_goal(world: World, nation: int) -> str:
    (goal, rival, *_), (_, needs) = goals.brief_of(world, nation), goals.progress(world, nation)
    match goal:
        case SecretGoal.LAND:
            return tr("Take a territory in a war, and end with at least two.")
        case SecretGoal.ALLIES:
            return tr_n("End with at least {n} ally.", "End with at least {n} allies.", needs)
        case SecretGoal.TRADES:
            return tr_n("Make {n} trade with other teams.", "Make {n} trades with other teams.", needs)
        case SecretGoal.GIFTS:
            return tr_n("Get {n} gift from other teams.", "Get {n} gifts from other teams.", needs)
        case SecretGoal.ARMY:
            return tr("End with an Army at least {lead} above every other team’s.", lead=goals.ARMY_LEAD)
        case SecretGoal.BLOCKS:
            return tr("Add more blocks to the sea wall than any other team.")
        case SecretGoal.ECONOMY:
            return tr(
                "End with an Economy at least {lead} above that of {other}.",
                lead=goals.ECONOMY_LEAD,
                other=NAMES[rival],
            )
        case SecretGoal.TREATIES:
            return tr_n(
                "Sign {n} peace treaty with other teams.", "Sign {n} peace treaties with other teams.", needs
            )


def goal_with_points(world: World, nation: int) -> str:
    points = goals.SECRET_POINTS[goals.brief_of(world, nation).goal]
    heading = tr_n("Secret goal, for {n} point", "Secret goal, for {n} points", points)
    return labelled(heading, secret_goal(world, nation))


def goal_progress(world: World, nation: int) -> str:
    has, needs = goals.progress(world, nation)
    # Translators: Progress toward a goal, in figures.
    return tr("You have {has}, and need {needs}.", has=has, needs=needs)


def shared_goal(plan: SummitPlan) -> str:
    return tr_n(
        "The sea is rising. Together, build a wall of {n} block, or nobody wins.",
        "The sea is rising. Together, build a wall of {n} blocks, or nobody wins.",
        goals.blocks_needed(plan),
    )


def war_damage() -> str:
    return tr_n(
        "Each war between two teams knocks down {n} block a round.",
        "Each war between two teams knocks down {n} blocks a round.",
        reveal.WAR_DAMAGE,
    )


def scoring() -> str:
    return sentences(
        [
            tr(
                "A secret goal earns {least} to {most} points, and the wall {shared}.",
                least=min(goals.SECRET_POINTS.values()),
                most=max(goals.SECRET_POINTS.values()),
                shared=goals.SHARED_POINTS,
            ),
            tr(
                "You gain or lose 1 for each point of Economy and {land} for each territory that you gain or "
                "lose. Every {gold} Gold that you keep earns 1.",
                land=goals.LAND_POINTS,
                gold=goals.GOLD_A_POINT,
            ),
            tr("If the wall is built, the highest score wins."),
        ]
    )
