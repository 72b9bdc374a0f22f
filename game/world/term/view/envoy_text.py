"""An envoy in words: what is asked, the figures behind it, and what each answer would do.

Translators: About an envoy, whom a neighbor sends to the player with an offer or a demand.
"""

from game.core.notation import number, percent, sentences
from game.core.text import tr, tr_in, tr_n
from game.world.rules import ai, temperaments, war
from game.world.rules.atlas import NAMES, NEIGHBOURS
from game.world.rules.news import with_verdict
from game.world.rules.order_types import Order, OrderType
from game.world.rules.scenario import Aim, Request
from game.world.rules.state import ALLIANCE, NEUTRAL, PEACE, UNIT, WAR, Envoy, World
from game.world.simulation import RULES
from game.world.term.rules import aims, answers, influence, negotiation
from game.world.view.words import advice, names, reasons, sheets
from game.world.view.words.joining import beside
from game.world.view.words.names import signed
from game.world.view.words.reasons import Line
from game.world.view.words.refusals import refusal
from game.world.view.words.sheets import InfoSheet, SheetSection


def summary(world: World, envoy: Envoy) -> str:
    gold = answers.payment(world, envoy)
    about = "" if envoy.about is None else NAMES[envoy.about]
    terms = {"nation": NAMES[envoy.sender], "other": about, "gold": number(abs(gold))}
    match envoy.errand:
        case Request.ALLIANCE if gold:
            # Translators: The player would pay.
            return tr("{nation} offers an alliance, if you pay {gold} Gold.", **terms)
        case Request.ALLIANCE:
            return tr("{nation} offers an alliance.", **terms)
        case Request.PEACE if gold > 0:
            return tr("{nation} offers peace, if you pay {gold} Gold.", **terms)
        case Request.PEACE if gold:
            # Translators: The player would be paid.
            return tr("{nation} offers you {gold} Gold for peace.", **terms)
        case Request.PEACE:
            return tr("{nation} offers peace.", **terms)
        case Request.CALL_TO_ARMS if gold:
            return tr("{nation} asks for your troops and {gold} Gold to fight {other}.", **terms)
        case Request.CALL_TO_ARMS:
            return tr("{nation} asks for your troops to fight {other}.", **terms)
        case Request.TRIBUTE:
            return tr("{nation} demands that you pay {gold} Gold.", **terms)
        case Request.RIVALRY if gold:
            return tr("{nation} offers you {gold} Gold to cut ties with {other}.", **terms)
        case Request.RIVALRY:
            return tr("{nation} asks you to cut ties with {other}.", **terms)


def time_left(world: World, envoy: Envoy) -> str:
    left = envoy.leaves - world.day
    # Translators: Said of an envoy. “Answer today” is a command.
    return tr_n("Waits {n} more day", "Waits {n} more days", left) if left else tr("Answer today")


def answer_label(envoy: Envoy, verb: OrderType) -> str:
    if verb is OrderType.REFUSE:
        # Translators: A button that answers an envoy.
        return tr("Refuse")
    return tr("Accept and pay {gold} Gold", gold=number(envoy.gold)) if envoy.gold > 0 else tr("Accept")


def sheet(world: World, envoy: Envoy) -> InfoSheet:
    """Each answer is tried on a copy of the world, so the figures shown are exactly what will happen."""
    player, sender = world.player or 0, envoy.sender
    accepted, _ = answers.preview(world, player, envoy, accepted=True)
    refused, odds = answers.preview(world, player, envoy, accepted=False)
    too_dear = RULES.refusal(world, Order(OrderType.ACCEPT, sender))
    risks = _changes(world, refused, player)
    if envoy.errand is Request.TRIBUTE and refused.border(player, sender).relation is NEUTRAL:
        risks.append(
            Line(tr("Chance that {nation} attacks at once", nation=NAMES[sender]), percent(odds), is_sum=True)
        )
    silence = tr("If you do not answer in time, that counts as a no.")
    if world.mode.influence:
        silence = tr("If you do not answer in time, that counts as a no, and earns no Influence.")
    sections = [
        SheetSection(tr("If you accept"), _changes(world, accepted, player)),
        SheetSection(tr("If you refuse"), risks, silence),
        *_figures(world, accepted, refused, player, envoy),
        *sheets.leader(world, sender),
    ]
    kicker = beside(tr("Envoy from {nation}", nation=NAMES[sender]), time_left(world, envoy))
    fold, lead = tr("See what each answer would do"), refusal(too_dear) if too_dear else ""
    if world.mode.influence:
        sections.insert(2, _influence(world, player, envoy))
        gain = tr(
            "Doing so earns {count} Influence.", count=influence.earned(world, player, envoy, envoy.stake > 0)
        )
        lead = sentences([_wish(envoy), gain, _still_needed(world), advice.envoys_left(world), lead])
    return InfoSheet(kicker, summary(world, envoy), sections, unfolded=0, fold=fold, lead=lead)


def _wish(envoy: Envoy) -> str:
    count = abs(envoy.stake)
    if envoy.stake > 0:
        return tr_n("{n} other nation wants you to accept.", "{n} other nations want you to accept.", count)
    return tr_n("{n} other nation wants you to refuse.", "{n} other nations want you to refuse.", count)


def _still_needed(world: World) -> str:
    missing = sum(aim.goal - aim.now for aim in aims.progress(world) if aim.aim is Aim.INFLUENCE)
    if missing <= 0:
        return tr("You have enough Influence.")
    return tr("You need {count} more Influence.", count=missing)


def _influence(world: World, player: int, envoy: Envoy) -> SheetSection:
    lines = [
        # Translators: This and the next stand beside the Influence that they give.
        Line(tr("The other nations, if you do as they want"), signed(abs(envoy.stake))),
        Line(tr("Having an ally, for either answer"), signed(influence.from_allies(world, player))),
    ]
    return SheetSection(tr("Influence"), lines)


def _changes(world: World, after: World, player: int) -> list[Line]:
    now, then = world.nations[player], after.nations[player]
    stocks = (
        # Translators: Beside the change that an answer would make. {figure} is the present amount.
        (tr("Gold (today {figure})", figure=number(now.gold // UNIT)), now.gold, then.gold),
        (tr("Army (today {figure})", figure=now.army // UNIT), now.army, then.army),
        (tr("Stability (today {figure})", figure=now.stability // UNIT), now.stability, then.stability),
    )
    lines = [Line(label, signed(b // UNIT - a // UNIT)) for label, a, b in stocks if a // UNIT != b // UNIT]
    if world.court and after.court and (gain := after.court.influence - world.court.influence):
        label = tr("Influence (today {figure})", figure=number(world.court.influence))
        lines.insert(0, Line(label, signed(gain)))
    for other in NEIGHBOURS[player]:
        lines += _border_changes(world, after, player, other)
    return lines or [Line(tr("Nothing changes."))]


def _border_changes(world: World, after: World, player: int, other: int) -> list[Line]:
    now, then, name = world.border(player, other), after.border(player, other), NAMES[other]
    lines = []
    if then.relation is not now.relation:
        lasts = names.days(then.until - world.day)
        if then.relation is PEACE:
            # Translators: Beside the days that it would last.
            lines.append(Line(tr("A treaty with {nation}", nation=name), lasts))
        elif then.relation is ALLIANCE:
            lines.append(Line(tr("An alliance with {nation}", nation=name), lasts))
        else:
            lines.append(Line(tr("Your alliance with {nation} ends.", nation=name)))
    if then.opinion != now.opinion:
        label = tr("Opinion with {nation} (today {opinion})", nation=name, opinion=signed(now.opinion))
        lines.append(Line(label, signed(then.opinion - now.opinion)))
    if then.next_trade != now.next_trade:
        # Translators: Beside the days that it would last.
        lines.append(Line(tr("No trade with {nation}", nation=name), names.days(then.next_trade - world.day)))
    if then.relation is NEUTRAL:
        threat = ai.threat(after, other, player)
        if threat != (ai.threat(world, other, player) if now.relation is NEUTRAL else 0):
            levels = (
                tr_in("threat", "None"),
                tr_in("threat", "Low"),
                # Translators: Between “Low” and “High”.
                tr_in("threat", "Some"),
                tr_in("threat", "High"),
            )
            lines.append(Line(tr("Threat from {nation}", nation=name), levels[threat]))
    return lines


def _figures(world: World, accepted: World, refused: World, player: int, envoy: Envoy) -> list[SheetSection]:
    sender, about = envoy.sender, envoy.about
    if world.border(player, sender).relation is WAR:
        return [sheets.front(world, player, sender)]
    if envoy.errand is Request.TRIBUTE or about is None:
        return [_demand(world, refused, player, envoy)]
    if envoy.errand is Request.CALL_TO_ARMS:
        return [_call(world, accepted, sender, about), *_patience(world, player, sender)]
    lines = [
        # Translators: Military strength.
        Line(tr("Your strength"), str(war.strength(world, player))),
        Line(tr("Your strength if you accept"), str(war.strength(accepted, player))),
        *(
            Line(tr("Strength of {nation}", nation=NAMES[at]), str(war.strength(world, at)))
            for at in (sender, about)
        ),
    ]
    if envoy.errand is Request.RIVALRY:
        return [SheetSection(tr("Who is stronger"), lines), *_patience(world, player, sender)]
    price = negotiation.alliance_reply(world, player, sender).price
    # Translators: Beside the price of an alliance.
    label = tr("What {nation} would charge if you asked", nation=NAMES[sender])
    lines.append(Line(label, names.gold(price)))
    note = tr(
        "An ally adds a quarter of its Army to your strength. It also asks for your troops in its wars."
    )
    return [SheetSection(tr("Who is stronger"), lines, note)]


def _demand(world: World, refused: World, player: int, envoy: Envoy) -> SheetSection:
    sender = envoy.sender
    if refused.border(player, sender).relation is ALLIANCE:
        return _patience(world, player, sender)[0]
    heading = tr("Would {nation} attack if you refuse?", nation=NAMES[sender])
    case = answers.reprisal_case(refused, player, envoy)
    if case is None:
        return SheetSection(heading, note=sheets.why_no_attack(refused, sender, player))
    # Translators: “It” is the nation, which adds a throw of a die to its points for a war.
    note = tr("It adds one dice roll of 1 to {most} to these points.", most=ai.WAR_DIE)
    return SheetSection(heading, reasons.lines(with_verdict(case, ai.WAR_NEEDS)), note)


def _call(world: World, accepted: World, ally: int, enemy: int) -> SheetSection:
    who = {"nation": NAMES[ally], "other": NAMES[enemy]}
    lines = reasons.lines(war.front(world, ally, enemy), **who)
    own, theirs = war.forces(accepted, ally, enemy)
    # Translators: Beside two figures: the ally’s, with the player’s help, and its enemy’s.
    lines.append(Line(tr("Strengths with your troops"), f"{own} : {theirs}"))
    note = tr("Your Army then grows back slowly. Each point costs 3 Gold and 2 Materials.")
    return SheetSection(tr("The war between {nation} and {other}", **who), lines, note)


def _patience(world: World, player: int, sender: int) -> list[SheetSection]:
    if world.border(player, sender).relation is not ALLIANCE:
        return []
    lines = [
        Line(tr("Opinion"), signed(world.border(player, sender).opinion)),
        # Translators: The lowest opinion at which the nation stays an ally.
        Line(
            tr("Opinion needed to keep this ally"),
            signed(temperaments.lowest_ally_opinion(world, sender)),
        ),
    ]
    return [SheetSection(tr("Will {nation} stay your ally?", nation=NAMES[sender]), lines)]
