"""The dialogs that list a term's aims and, at its end, tell its story."""

from collections import Counter

from game.core.notation import listed, number, sentences
from game.core.text import tr, tr_in, tr_n
from game.world.rules.atlas import COUNT, LEADERS, NAMES
from game.world.rules.history import STATS, ranking, series
from game.world.rules.news import News, NewsKind
from game.world.rules.scenario import Aim
from game.world.rules.state import ALLIANCE, WAR, World
from game.world.term.rules import aims
from game.world.term.view import aim_text
from game.world.view.words import names, scenarios
from game.world.view.words.headlines import headline
from game.world.view.words.reasons import Line
from game.world.view.words.sheets import InfoSheet, SheetSection

_KEY_EVENTS = (
    NewsKind.CAPTURE,
    NewsKind.UPRISING,
    NewsKind.BETRAYAL,
    NewsKind.DECLARATION,
    NewsKind.ALLIANCE,
)
_MOST_EVENTS = 6
_TITLE_AIMS = (Aim.TERRITORY, Aim.ALLIES, Aim.ECONOMY, Aim.ARMY, Aim.STABILITY)
"""The first of these that is met earns the leader a title."""
_LED_BY_WOMEN = range(0, COUNT, 2)
"""The nations with a woman as leader. In many languages a leader's title depends on gender."""


def aims_sheet(world: World) -> InfoSheet:
    if world.term is None:
        return InfoSheet(
            tr("Mandate"),
            tr("This game is a Sandbox"),
            [SheetSection(tr("A Sandbox has no goals and no ending."))],
        )
    sections = [SheetSection(tr("What you must do"), aim_text.aims_ahead(world), aim_text.rule(world))]
    if tips := [Line(aim_text.hint(aim)) for aim in aim_text.in_order(world) if aim_text.advice(aim)]:
        sections.append(SheetSection(tr("Tips"), tips))
    if scenario := world.term.scenario:
        title, briefing = scenarios.title_and_briefing(scenario)
        return InfoSheet(
            aim_text.time_left(world),
            title,
            [*sections, SheetSection(tr("Briefing"), note=briefing)],
            unfolded=1,
        )
    return InfoSheet(aim_text.time_left(world), tr("Your goals"), sections, unfolded=1)


def own_news(world: World) -> list[News] | None:
    """Returns all the news about the player's nation, or None if the chronicle has dropped any news."""
    whole = world.reported == len(world.chronicle)
    return [news for news in world.chronicle if news.concerns(world.player)] if whole else None


def ending(world: World, own: list[News] | None) -> InfoSheet:
    """`own` is all the term's news about the player's nation. If it is None, the story is left out."""
    player = world.player or 0
    sections = [_result(world)]
    if own is not None:
        sections.append(SheetSection(tr("Your story"), note=_summary(world, player, own)))
        if events := _key_events(own):
            sections.append(SheetSection(tr("Key events"), events))
        if counts := _order_counts(player, own):
            sections.append(SheetSection(tr("What you did"), counts))
    fulfilled = aims.is_fulfilled(world)
    if world.term and world.term.scenario:
        stars = aims.stars(world)
        title = (
            tr_n("Scenario won: {n} star", "Scenario won: {n} stars", stars) if stars else tr("Scenario lost")
        )
        return InfoSheet(scenarios.title_and_briefing(world.term.scenario)[0], title, sections, unfolded=1)
    return InfoSheet(
        # Translators: A Mandate is a leader’s three-year term, with five aims.
        _leader_title(world, player),
        tr("Mandate fulfilled") if fulfilled else tr("Mandate failed"),
        sections,
        unfolded=1,
    )


def _leader_title(world: World, player: int) -> str:
    met = {aim.aim for aim in aims.progress(world) if aim.met and aim.goal > aim.start}
    if not world.mode.influence:
        met = {aim.aim for aim in aims.progress(world) if aim.met}
    elif Aim.INFLUENCE in met:
        met.add(Aim.ALLIES)
    titles = (_her_titles if player in _LED_BY_WOMEN else _his_titles)(LEADERS[player])
    earned = (title for aim, title in zip(_TITLE_AIMS, titles, strict=False) if aim in met)
    return next(earned, titles[-1])


def _her_titles(leader: str) -> tuple[str, ...]:
    return (
        # Translators: This and the next five are titles earned in a term. {leader} is a name such as Mira
        # Sol.
        tr_in("a woman", "{leader} the Conqueror", leader=leader),
        tr_in("a woman", "{leader} the Diplomat", leader=leader),
        tr_in("a woman", "{leader} the Builder", leader=leader),
        tr_in("a woman", "{leader} the Marshal", leader=leader),
        # Translators: One who kept the nation stable.
        tr_in("a woman", "{leader} the Caretaker", leader=leader),
        tr_in("a woman", "{leader} the Forgotten", leader=leader),
    )


def _his_titles(leader: str) -> tuple[str, ...]:
    return (
        tr_in("a man", "{leader} the Conqueror", leader=leader),
        tr_in("a man", "{leader} the Diplomat", leader=leader),
        tr_in("a man", "{leader} the Builder", leader=leader),
        tr_in("a man", "{leader} the Marshal", leader=leader),
        tr_in("a man", "{leader} the Caretaker", leader=leader),
        tr_in("a man", "{leader} the Forgotten", leader=leader),
    )


def _result(world: World) -> SheetSection:
    progress = aims.progress(world)
    note = "" if aims.is_fulfilled(world) else tr("A bonus counts only if you meet all the main goals.")
    if world.mode.stars:
        # Translators: An extra aim, which adds a star.
        lines = [
            Line(aim_text.outcome(aim), tr("Bonus") if aim.bonus else "") for aim in aim_text.in_order(world)
        ]
        return SheetSection(tr("Goals"), lines, note)
    lines = [
        Line(aim_text.outcome(aim) + (" ★\u00a0" + tr("Bonus") if aim.bonus else ""), str(points))
        for aim, points in zip(progress, aims.points(world), strict=True)
    ]
    total = tr("Score, out of {most}", most=number(len(progress) * aims.MET_POINTS))
    lines.append(Line(total, number(aims.score(world)), is_sum=True))
    if world.mode.influence:
        return SheetSection(tr("Goals and their points"), lines, note)
    met = sum(aim.met for aim in progress)
    notes = [tr("You met {met} of 5 goals, and you needed {needed}.", met=met, needed=aims.NEEDED)]
    if not progress[Aim.TERRITORY].now:
        notes.append(tr("A nation with no land fails, even if it meets its goals."))
    return SheetSection(tr("Goals and their points"), lines, sentences(notes))


def _order_counts(player: int, own: list[News]) -> list[Line]:
    did = Counter(news.kind for news in own if news.by == player)
    counts = [
        # Translators: This and the next five stand beside how often the player did each.
        (tr("Investments"), did[NewsKind.INVESTED]),
        # Translators: Times that the player recruited.
        (tr("Times you recruited"), did[NewsKind.RECRUITED]),
        # Translators: Trade deals.
        (tr_in("noun", "Trades"), did[NewsKind.TRADE]),
        (tr("Envoys accepted"), did[NewsKind.ENVOY_ACCEPTED]),
        (tr("Envoys refused"), did[NewsKind.ENVOY_REFUSED]),
        (tr("Envoys left unanswered"), did[NewsKind.ENVOY_IGNORED]),
    ]
    return [Line(label, number(count)) for label, count in counts if count]


def _summary(world: World, player: int, own: list[News]) -> str:
    army, economy = (series(world, player, STATS.index(stat))[0][1] for stat in ("army", "economy"))
    nation, allies = world.nations[player], [NAMES[ally] for ally in world.partners(player, ALLIANCE)]
    told = [
        # Translators: {leader} may be a man or a woman: avoid words that agree. The last four are numbers,
        # first and final.
        tr(
            "{leader} led {nation}, whose Economy went from {economy} to {economy_now} and whose "
            "Army went from {army} to {army_now}.",
            leader=LEADERS[player],
            nation=NAMES[player],
            army=army,
            economy=economy,
            economy_now=aims.figure(world, player, Aim.ECONOMY),
            army_now=aims.figure(world, player, Aim.ARMY),
        ),
        *_wars(world, player, own),
    ]
    if nation.territory != 1:
        # Translators: In this story “it” is the player’s nation: say “the country” if a pronoun would need a
        # gender.
        land = tr_n("It holds {n} territory.", "It holds {n} territories.", nation.territory)
        # Translators: “It” is the nation, which has lost all its land.
        told.append(land if nation.territory else tr("It has lost all its land."))
    told.append(
        # Translators: “It” is the nation; {rank} is its place among {all} nations.
        tr("It finished in place {rank} of {all}.", rank=ranking(world).index(player) + 1, all=COUNT)
    )
    # Translators: “Its”: the nation’s. {nations} is a list of names.
    friends = tr_n("Its ally is {nations}.", "Its allies are {nations}.", len(allies), nations=listed(allies))
    # Translators: “It” is the nation.
    return sentences([*told, friends if allies else tr("It has no ally.")])


def _wars(world: World, player: int, own: list[News]) -> list[str]:
    wars = [news for news in own if news.kind in (NewsKind.DECLARATION, NewsKind.BETRAYAL)]
    ties = world.term.scenario.ties if world.term and world.term.scenario else ()
    attackers = [tie.a for tie in ties if tie.relation is WAR and player in (tie.a, tie.b)]
    begun = attackers.count(player) + sum(news.by == player for news in wars)
    faced = len(attackers) + len(wars) - begun
    taken = sum(news.kind in (NewsKind.CAPTURE, NewsKind.UPRISING) and news.by == player for news in own)
    lost = sum(news.kind in (NewsKind.CAPTURE, NewsKind.UPRISING) and news.to == player for news in own)
    fought = aims.figure(world, player, Aim.WAR_DAYS)
    told = [
        # Translators: “It” is the nation.
        (begun, tr_n("It started {n} war.", "It started {n} wars.", begun)),
        # Translators: “It” is the nation, on which war was declared.
        (faced, tr_n("It faced {n} attack.", "It faced {n} attacks.", faced)),
        # Translators: “It” is the nation.
        (fought, tr_n("It fought for {n} day.", "It fought for {n} days.", fought)),
        # Translators: “It” is the nation.
        (taken, tr_n("It won {n} territory.", "It won {n} territories.", taken)),
        # Translators: “It” is the nation.
        (lost, tr_n("It lost {n} territory.", "It lost {n} territories.", lost)),
        # Translators: “It” is the nation, which betrayed a treaty or an alliance.
        (any(news.kind is NewsKind.BETRAYAL for news in wars), tr("It broke a promise of peace.")),
    ]
    return [sentence for count, sentence in told if count] or [tr("It was never at war.")]


def _key_events(own: list[News]) -> list[Line]:
    events = [(at, news) for at, news in enumerate(own) if news.kind in _KEY_EVENTS]
    weightiest = sorted(events, key=lambda event: _KEY_EVENTS.index(event[1].kind))[:_MOST_EVENTS]
    return [Line(headline(news), names.date(news.day)) for _, news in sorted(weightiest)]
