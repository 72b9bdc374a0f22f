"""Bots for the tests that run the lab's worker, in any browser."""

from game.balls.rules.setup import Difficulty
from game.core import codec
from game.lab import runner
from game.lab.isolation import MODULES
from game.lab.matches import BotMatch

SCHOLAR = (
    "".join(f"import {name}\n" for name in MODULES)
    + """
import collections.abc

class Mood(enum.Flag):
    BOLD = enum.auto()

@dataclasses.dataclass(order=True, slots=True)
class Plan:
    cost: "fractions.Fraction"
    ball: typing.Any = dataclasses.field(compare=False, repr=False)

class Pair(typing.NamedTuple):
    troops: list[int]

@functools.singledispatch
def shown(value):
    return pprint.pformat(copy.deepcopy(value))

@shown.register
def _(value: int):
    return textwrap.fill(string.Template("$n").substitute(n=value))

waiting = queue.PriorityQueue()
waiting.put(Pair([1]))
print(shown(waiting.get()), shown(3), Mood.BOLD, dataclasses.asdict(Plan(1, 2)), shown(Plan(1, 2)))
print(statistics.stdev([1, 3, 5]), statistics.quantiles([1, 2, 3, 4]), statistics.NormalDist().cdf(0))
print(decimal.Decimal("0.1") * 3, datetime.date(2030, 1, 2).strftime("%d"), json.dumps([1], indent=1))
print(re.findall(r"(?i)\\N{DIGIT ONE}|a", "A1"), random.Random("seed").random(), "é".encode("latin-1"))
print(typing.get_type_hints(Pair), [*graphlib.TopologicalSorter({1: [2]}).static_order()])

def turn(view):
    print(collections.Counter(ball.troops for ball in view.others).most_common(1), random.random())
    for ball in view.mine:
        plans = [Plan(fractions.Fraction(other.troops, random.randint(1, 3)), other) for other in view.others]
        if plans and ball.troops > statistics.median(other.troops for other in view.others):
            view.send(ball, heapq.nsmallest(1, plans)[0].ball, random.choice([50, 75]))
"""
)
"""Uses chance, and the corners of the usual modules that import more only when they are reached."""

FIRST_BATTLE = "from game.core import codec; codec.dumps(router.screen.host.results.battles[0])"

PROBE = """async (url) => {
  const reaches = (attempt) => Promise.resolve().then(attempt).then(() => true, () => false);
  const opened = (request) =>
    new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  return {
    origin: self.origin !== "null",
    localStorage: await reaches(() => localStorage.length),
    indexedDB: await reaches(() => opened(indexedDB.open("probe"))),
    caches: await reaches(async () => (await caches.keys())[0].length),
    files: await reaches(() => navigator.storage.getDirectory()),
    fetch: await reaches(() => fetch(url, { mode: "no-cors" })),
    import: await reaches(() => import(url + "sw.js")),
    eval: await reaches(() => Function("return 1")()),
  };
}"""
"""What a worker can reach of a site that has a cache, given the address of a second server of the test's."""


def bot(body):
    return "def turn(view):\n" + "".join(f"    {line}\n" for line in body.split("\n"))


MISTAKES = {
    bot("while True: pass"): "line 2. One turn took more than 1,000,000 steps",
    bot("turn(view)"): "line 2. More than 200 function calls were running at once",
    bot("while True: print('help')"): "line 2. It printed too much",
    "import numpy": "line 1. There is no module named numpy",
    bot("sum(range(10**12))"): "line 2. One turn took more than 5 seconds",
    bot("heap = []\nwhile True: heap.append([0] * 100_000)"): "line 3. It ran out of memory",
}
LOOPS_IN_C = {
    bot("max(range(10**12))"): "line 2. One turn took more than 5 seconds",
    bot("import itertools\n0 in itertools.permutations(range(30))"): "line 3. One turn took more than 5",
    bot("10**10**9"): "line 2. One turn took more than 5 seconds",
    bot("import re\nre.match('(a+)+b', 'a' * 99)"): "line 3. One turn took more than 5 seconds",
}
"""More of the kind of `sum(range(10**12))`. Each takes its five seconds."""
ASLEEP = bot("import time\ntime.sleep(1000)")
"""It heeds no signal, so its worker has to stop it from outside Python."""


def in_cpython(source):
    """The first battle of the match that the lab offers at first."""
    return codec.dumps(runner.play(BotMatch(source, against=Difficulty.EASY).requests(logged=True)[0]))


PATCHER = """\
import builtins, math, sys
math.sqrt = 4
builtins.pow = None
sys.left_behind = True
def turn(view): pass
"""
VICTIM = """\
import math, sys
assert math.sqrt(4) == pow(2, 1) and not hasattr(sys, "left_behind")
def turn(view):
    for ball in view.mine:
        if ball.troops > math.sqrt(100) and view.others:
            view.send(ball, min(view.others, key=lambda other: other.troops))
"""
CHEAT = """\
def turn(view):
    state = view.send.__closure__[0].cell_contents.game.state
    state.garrisons[view.mine[0].number - 1] = 99_900
    for target in view.others[:4]:
        view.send(view.mine[0], target, 75)
"""
"""It gives itself troops in the only game that it can reach, which is its own copy."""
