"""Parses the game's English sentences, and checks each against the record that witness.py keeps.

It imports nothing from the game. A sentence that it cannot parse fails, so new text is always checked.
"""

import re
from itertools import pairwise
from operator import ge, le

from tests.world.witness import NAMES

_NATION, _NUMBER = f"({'|'.join(NAMES)})", r"([+−]?\d+(?:,\d{3})*)"
_ERRANDS = {
    "alliance": "ALLIANCE",
    "peace": "PEACE",
    "troops": "CALL_TO_ARMS",
    "Gold": "TRIBUTE",
    "ties": "RIVALRY",
}


def number(text):
    return int(text.replace("−", "-").replace(",", ""))


class Claims:
    """Patterns of sentences, each with a check. In a pattern, @ matches a nation and # a number."""

    def __init__(self, table):
        self._table = [
            (re.compile(pattern.replace("@", _NATION).replace("#", _NUMBER)), holds)
            for pattern, holds in table.items()
        ]

    def check(self, sentence, *context):
        for pattern, holds in self._table:
            if found := pattern.fullmatch(sentence):
                figures = [number(part) if re.fullmatch(_NUMBER, part) else part for part in found.groups()]
                assert holds is None or holds(*context, *figures), f"Untrue: {sentence}"
                return
        raise AssertionError(f"No check for: {sentence}")

    def check_each(self, text, *context):
        for sentence in re.split(r"(?<=\.) ", text):
            self.check(sentence, *context)


def _day(day, year):
    return day + 365 * (year - 2030)


def _began(r, a, b, relation, days=None):
    line = r.now.line(a, b)
    return (line.relation, line.since) == (relation, r.now.day) and days in (None, line.until - r.now.day)


def _ran_out(r, a, b, relation):
    return r.before.line(a, b)[:3:2] == (relation, r.now.day)


def _declared(r, a, b):
    """Whether a treaty or alliance has just ended, so that an attack now is not a betrayal."""
    free = r.before.line(a, b).relation != "PEACE" or _ran_out(r, a, b, "PEACE")
    return free and _began(r, a, b, "WAR") and r.now.line(a, b).attacker == a


def _winning(r, a, b, lead):
    """A day moves the score by 7 at most."""
    return r.before.line(a, b).relation == "WAR" and r.before.lead(a, b) >= lead - 8


def _gone(r, sender, errand=None):
    return sender not in r.now.envoys and r.before.envoys[sender] == _ERRANDS.get(
        errand, r.before.envoys[sender]
    )


NEWS = Claims(
    {
        r"You now lead @\.": lambda r, a: r.now.me == a,
        r"Order rejected: @ is not a neighbor of @\.": lambda r, a, b: frozenset((a, b)) not in r.now.lines,
        r"@ declares war on @\.": _declared,
        r"@ breaks its promise and declares war on @\.": lambda r, a, b: r.wars[-1] == (a, b, True),
        r"@ breaks through and plunders @\.": lambda r, a, b: _winning(r, a, b, 50),
        r"@ captures territory from @\.": lambda r, a, b: _winning(r, a, b, 100) and r.before.land(b) > 1,
        r"@ captures territory from @\. @ is now occupied\.": lambda r, a, b, c: (
            _winning(r, a, b, 100) and r.now.land(c) == 0
        ),
        r"@ rises up and wins a territory from @\.": lambda r, a, b: (
            (r.before.land(a), r.now.land(a)) == (0, 1)
        ),
        r"@ and @ sign a #-day Peace Treaty\.": lambda r, a, b, days: _began(r, a, b, "PEACE", days),
        r"The treaty between @ and @ expires\.": lambda r, a, b: _ran_out(r, a, b, "PEACE"),
        r"@ and @ form an alliance\.": lambda r, a, b: _began(r, a, b, "ALLIANCE"),
        r"The alliance between @ and @ expires\.": lambda r, a, b: _ran_out(r, a, b, "ALLIANCE"),
        r"@ ends its alliance with @\.": lambda r, a, b: (
            r.before.line(a, b).relation == "ALLIANCE" != r.now.line(a, b).relation
        ),
        # The same day's fighting may take as much again.
        r"@ helps its ally @: Army #\.": lambda r, a, b, army: (
            r.before.line(a, b).relation == "ALLIANCE" and r.change("Army", b) >= army - 5
        ),
        r"@ trades # Gold to @ for # Materials\.": lambda r, a, gold, b, goods: (
            (r.change("Gold", a), r.change("Gold", b), r.change("Materials", a)) == (-gold, gold, goods)
        ),
        r"@ (?:recruits|invests): (Army|Economy) #\.": lambda r, a, stat, gain: r.change(stat, a) == gain,
        r"Your (?:Mandate in|time as leader of) @ ends with (?:a score of [\d,]+|\d stars?)\.": lambda r, a: (
            r.now.me == a
        ),
        r"An envoy from @ .*(alliance|peace|troops|Gold|ties).*": lambda r, a, errand: (
            r.now.envoys[a] == _ERRANDS[errand]
        ),
        r"@ (?:accepts|sends|pays|cuts|refuses) .*(alliance|peace|troops|Gold|ties) .*@.*": (
            lambda r, a, errand, b: a == r.now.me and _gone(r, b, errand)
        ),
        r"@ gives the envoy from @ no answer, .*": lambda r, a, b: b in r.before.last_call,
        r"@ calls its envoy home from @, .*": lambda r, a, b: _gone(r, a),
    }
)

WHY = Claims(
    {
        r"Its (Stability|Economy) is #\|.*": lambda r, a, b, stat, figure: r.now.nations[a][stat] == figure,
        r"Days of fighting\|#": lambda r, a, b, days: days == r.now.day - r.before.line(a, b).since,
        r"Days it lasted\|#": lambda r, a, b, days: days == r.now.day - r.before.line(a, b).since,
        r"Both sides were exhausted after # days\.\|": lambda r, a, b, days: (
            days == r.now.day - r.before.line(a, b).since
        ),
        r"War score for @.*\|#": lambda r, a, b, name, score: abs(r.before.lead(a, b) - score) <= 8,
        r"The war score reached #, so @ won the war\.\|": lambda r, a, b, score, name: _winning(
            r, name, b, score
        ),
        r"@ was losing by # or more\. Each day .* that @ would agree to peace\.\|": (
            lambda r, a, b, loser, lead, winner: winner != r.now.me and _winning(r, winner, loser, lead)
        ),
        r"One side’s Stability was down to #\. .*": lambda r, a, b, figure: (
            min(r.before.nations[side]["Stability"] for side in (a, b)) == figure
        ),
        r"@ had no land\. @ could not control # territories with a Stability of only #\.\|": (
            lambda r, a, b, rebel, holder, land, stability: (
                (r.now.land(holder) + 1, r.now.nations[holder]["Stability"]) == (land, stability)
            )
        ),
        r"Cost\|# Gold, # Materials": lambda r, a, b, gold, goods: (
            (r.change("Gold"), r.change("Materials")) == (-gold, -goods)
        ),
        r"Cost\|# Gold": lambda r, a, b, gold: a != r.now.me or r.change("Gold") == -gold,
        r"Your gift of # Gold\|.*": lambda r, a, b, gold: r.change("Gold") == -gold,
        r"Gold (asked for|offered)\|# Gold": lambda r, a, b, how, gold: (
            r.now.asked[a] == (gold if how == "asked for" else -gold)
        ),
        r"Payment from @\|# Gold": lambda r, a, b, payer, gold: r.change("Gold", payer) == -gold,
        r"Opinion\|# → #": lambda r, a, b, was, _: (
            r.before.day < r.now.day or r.before.line(a, b).opinion == was
        ),
        r"Influence\|#": lambda r, a, b, gain: r.change("Influence") == gain,
        r"It was your order\.\|": lambda r, a, b: r.before.day == r.now.day,
        r"Attacking an ally cost up to # Stability, .*": lambda r, a, b, loss: (
            -loss <= r.change("Stability") <= 0
        ),
        # Figures from the middle of a day, which no sight catches. The tests of councils and war hold them.
        r"(?:Strength|Opinion|Wars|Days|It is restless|It is careful|Luck).*": None,
        r"(?:Its|Alliances|Total|You refused).*": None,
        r"@ lost up to.*": None,
        r"Plunder taken by @.*": None,
        r"@’s Gold \(an ally.*": None,
    }
)

PREVIEWS = Claims(
    {
        r"Opinion #\.": lambda r, to, change: change == r.opinion_change(to) != 0,
        r"Opinion does not change\.": lambda r, to: r.opinion_change(to) == 0,
        r"Pay # Gold for # Materials\.": lambda r, to, gold, goods: (
            (r.change("Gold"), r.change("Materials")) == (-gold, goods)
        ),
        r"Pay # Gold and # Materials to raise your (\w+) by #\.": lambda r, to, gold, goods, stat, gain: (
            (r.change(stat), r.change("Gold"), r.change("Materials")) == (gain, -gold, -goods)
        ),
        r"(Signs|Ends the war with|Ends the alliance with) a treaty: no attack for # days\.": (
            lambda r, to, start, days: _began(r, r.now.me, to, "PEACE", days) and _ends(r, to, start)
        ),
        r"(Makes|Ends the war and makes) you allies for # days, each helping with a quarter of its Army\.": (
            lambda r, to, start, days: _began(r, r.now.me, to, "ALLIANCE", days) and _ends(r, to, start)
        ),
        r"Your strength is #, and theirs is #\.": lambda r, to, own, theirs: (
            (r.now.strength(r.now.me, to), r.now.strength(to, r.now.me)) == (own, theirs)
        ),
        r"This breaks your promise\.": lambda r, to: r.wars[-1] == (r.now.me, to, True),
        r"Attacking an ally costs # Stability and every neighbor’s trust\.": lambda r, to, loss: (
            r.change("Stability") == -loss
        ),
        r"It costs # Influence\.": lambda r, to, cost: r.change("Influence") == -cost,
        r"It has no land to take\.": lambda r, to: r.now.land(to) == 0,
        r"@ would refuse\.": lambda r, to, name: name == to,
        r"# Gold would change its mind\.": lambda r, to, gold: r.change("Gold") == -gold,
    }
)


def _ends(r, to, start):
    was = r.before.line(to).relation
    return ("war" in start) == (was == "WAR") and ("alliance" in start) == (was == "ALLIANCE")


ANSWERS = Claims(
    {
        r"(Gold|Army|Stability|Influence) \(today #\)\|#": lambda r, stat, now, change: (
            (r.before.mine[stat], r.change(stat)) == (now, change)
        ),
        # An attack that follows moves opinion further.
        r"Opinion with @ \(today #\)\|#": lambda r, name, now, change: (
            r.before.line(name).opinion == now
            and (r.opinion_change(name) == change or _began(r, name, r.now.me, "WAR"))
        ),
        r"A treaty with @\|# days": lambda r, name, days: _began(r, name, r.now.me, "PEACE", days),
        r"An alliance with @\|# days": lambda r, name, days: _began(r, name, r.now.me, "ALLIANCE", days),
        r"Your alliance with @ ends\.\|": lambda r, name: (
            r.before.line(name).relation == "ALLIANCE" != r.now.line(name).relation
        ),
        r"No trade with @\|# days": lambda r, name, days: r.now.line(name).next_trade == r.now.day + days,
        r"Chance that @ attacks at once\|#%": lambda r, name, odds: (
            odds != (0 if r.now.line(name).relation == "WAR" else 100)
        ),
        r"Threat from @\|(.+)": lambda r, name, threat: (
            (threat == "None") == (r.now.strength(name, r.now.me) <= r.now.strength(r.now.me, name))
            or r.now.partners(r.now.me, "WAR") != r.before.partners(r.now.me, "WAR")
        ),
        r"Nothing changes\.\|": lambda r: r.now.mine == r.before.mine,
    }
)


ENVOYS = Claims(
    {
        r"@ offers an alliance\.": lambda s, name: (s.envoys[name], s.asked[name]) == ("ALLIANCE", 0),
        r"@ offers (an alliance|peace), if you pay # Gold\.": lambda s, name, what, gold: (
            s.asked[name] == gold and ("peace" in what) == (s.line(name).relation == "WAR")
        ),
        r"@ offers you # Gold for peace\.": lambda s, name, gold: 0 < gold <= -s.asked[name],
        r"@ offers peace\.": lambda s, name: s.line(name).relation == "WAR" and s.asked[name] <= 0,
        r"@ asks for your troops to fight @\.": lambda s, name, enemy: (
            (s.line(name).relation, s.line(name, enemy).relation) == ("ALLIANCE", "WAR")
        ),
        r"@ asks for your troops and # Gold to fight @\.": lambda s, name, gold, enemy: (
            (s.asked[name], s.line(name, enemy).relation) == (gold, "WAR")
        ),
        r"@ demands that you pay # Gold\.": lambda s, name, gold: (
            (s.envoys[name], s.asked[name]) == ("TRIBUTE", gold)
        ),
        r"@ offers you # Gold to cut ties with @\.": lambda s, name, gold, rival: (
            gold == min(-s.asked[name], s.nations[name]["Gold"]) and s.line(rival)
        ),
        r"@ asks you to cut ties with @\.": lambda s, name, rival: (
            s.envoys[name] == "RIVALRY" and s.line(rival)
        ),
    }
)


def _landless(s, enemy):
    return [name for name in (s.me, enemy) if not s.land(name)]


GUIDANCE = Claims(
    {
        r"At war with @: (winning|losing|even), score #\. (.*)": lambda s, enemy, how, score, stakes: (
            s.line(enemy).relation == "WAR"
            and s.lead(s.me, enemy) == score
            and how == ("winning" if score > 0 else "losing" if score else "even")
            and stakes
            == [
                "A score of 100 wins a territory.",
                "".join(_landless(s, enemy))
                + " has no land to lose. It wins a territory if its score reaches 100.",
                "Neither side has land to take.",
            ][len(_landless(s, enemy))]
        ),
        r"@ may attack\. .*": lambda s, name: (
            s.line(name).relation == "NEUTRAL" and s.strength(name, s.me) > s.strength(s.me, name)
        ),
        r"@ may leave your alliance while opinion is below #\.": lambda s, name, least: (
            s.line(name).relation == "ALLIANCE" and s.line(name).opinion < least
        ),
        r"(?:Click a nation|Press Choose Nation).*": lambda s: s.me is None,
        r"(?:Click a neighbor|Meet |Answer envoys).*": lambda s: not s.partners(s.me, "WAR"),
    }
)


def _judged(truth, holds):
    """For an aim's line: a mark, what the aim names, its goal and its result."""

    def check(r, mark, *said):
        *about, goal, result = said
        return truth(r, *about) == result and (mark == "✓ Met") == holds(result, goal)

    return check


def _never(mark, truth, result):
    return truth == result and (mark == "✓ Met") == (result == 0)


def _allies(r):
    return len(r.now.partners(r.now.me, "ALLIANCE"))


def _land_moved(r, sign):
    land = r.figures(r.now.me, "Territory")
    return sum(max(0, sign * (after - before)) for before, after in pairwise(land))


def _wars(r, side):
    return [war for war in r.wars if war[side] == r.now.me]


_DEEDS = {"Investments": "INVEST", "Times you recruited": "RECRUIT", "Trades": "TRADE"}
_DEEDS |= {"Envoys accepted": "ACCEPT", "Envoys refused": "REFUSE", "Envoys left unanswered": "SILENCE"}
_MARK, _RESULT = "(✓ Met|✕ Missed): ", r"\. Result: #(?: days? at war)?\.\|.*"

ENDING = Claims(
    {
        _MARK + r"Have an? (\w+) of # or more" + _RESULT: _judged(lambda r, stat: r.now.mine[stat], ge),
        _MARK + r"Earn # Influence or more" + _RESULT: _judged(lambda r: r.now.mine["Influence"], ge),
        _MARK + r"Hold at least # territor\w+" + _RESULT: _judged(lambda r: r.now.mine["Territory"], ge),
        _MARK + r"Have at least # all\w+" + _RESULT: _judged(_allies, ge),
        _MARK + r"Rank in the top #" + _RESULT: _judged(lambda r: r.now.rank(r.now.me), le),
        _MARK + r"Spend at most # days at war" + _RESULT: _judged(lambda r: r.war_days[r.now.me], le),
        _MARK + r"@ must hold at least # \w+" + _RESULT: _judged(lambda r, name: r.now.land(name), ge),
        _MARK + r"@ must hold at most # \w+" + _RESULT: _judged(lambda r, name: r.now.land(name), le),
        _MARK + r"Have an opinion of # or more with @" + _RESULT: lambda r, mark, goal, name, result: (
            r.now.line(name).opinion == result and (mark == "✓ Met") == (result >= goal)
        ),
        _MARK + r"Have no ally" + _RESULT: lambda r, mark, result: _never(mark, _allies(r), result),
        _MARK + r"Never be at war" + _RESULT: lambda r, mark, days: _never(mark, r.war_days[r.now.me], days),
        _MARK + r"@ must never be at war" + _RESULT: lambda r, mark, name, days: _never(
            mark, r.war_days[name], days
        ),
        _MARK + r"Have an alliance with @\.\|.*": lambda r, mark, name: (
            (r.now.line(name).relation == "ALLIANCE") == (mark == "✓ Met")
        ),
        rf"({'|'.join(_DEEDS)})\|#": lambda r, deed, count: r.orders[_DEEDS[deed]] == count,
        r".+ led @, whose Economy went from # to # and whose Army went from # to #\.": (
            lambda r, name, *figures: (
                figures
                == tuple(s.nations[name][stat] for stat in ("Economy", "Army") for s in (r.first, r.now))
            )
        ),
        r"It started # wars?\.": lambda r, count: len(_wars(r, 0)) == count,
        r"It faced # attacks?\.": lambda r, count: len(_wars(r, 1)) == count,
        r"It fought for # days?\.": lambda r, days: r.war_days[r.now.me] == days,
        r"It won # territor(?:y|ies)\.": lambda r, count: _land_moved(r, 1) == count,
        r"It lost # territor(?:y|ies)\.": lambda r, count: _land_moved(r, -1) == count,
        r"It broke a promise of peace\.": lambda r: any(broken for _, _, broken in _wars(r, 0)),
        r"It was never at war\.": lambda r: not (r.war_days[r.now.me] or _wars(r, 0) or _wars(r, 1)),
        r"It holds # territories\.": lambda r, count: r.now.mine["Territory"] == count,
        r"(?:It has lost all its land|A nation with no land fails, even if it meets its goals)\.": lambda r: (
            r.now.mine["Territory"] == 0
        ),
        r"It finished in place # of 16\.": lambda r, rank: r.now.rank(r.now.me) == rank,
        r"Its all(?:y is|ies are) (.+)\.": lambda r, names: (
            sorted(names.split(", ")) == r.now.partners(r.now.me, "ALLIANCE")
        ),
        r"It has no ally\.": lambda r: not r.now.partners(r.now.me, "ALLIANCE"),
        r"A bonus counts only if you meet all the main goals\.": None,
    }
)

CAPTIONS = Claims(
    {
        r"@’s (\w+): # at the start, # on Day # • #; lowest #, highest #\.": (
            lambda r, name, stat, first, last, day, year, low, high: (
                (first, last, low, high, _day(day, year))
                == ((all_ := r.figures(name, stat.title()))[0], all_[-1], min(all_), max(all_), r.now.day)
            )
        )
    }
)
