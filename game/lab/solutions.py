"""The code that each step adds to the learner's bot, and the whole bot after each step.

Lines are short enough not to wrap in the editor on a laptop.
"""

from textwrap import indent

ENOUGH = "if ball.troops > 10:"
SIZE = """\
def size(ball):
    return ball.troops"""
WEAKEST = "target = min(view.others, key=size)"
EACH = "for ball in view.mine:"
COMING = """\
def coming(ball, owner):
    total = 0
    for swarm in ball.incoming:
        if swarm.owner == owner:
            total += swarm.troops
    return total"""
IS_WANTED = """\
def wanted(ball):
    return coming(ball, "me") <= ball.troops"""
WANTED = """\
targets = [b for b in view.others if wanted(b)]
if not targets:
    return
target = min(targets, key=size)"""
DANGER = """\
def in_danger(ball):
    guards = ball.troops + coming(ball, "me")
    return coming(ball, "enemy") > guards


def safe(ball):
    return coming(ball, "enemy") == 0"""
DEFEND = """\
def defend(view):
    for ball in view.mine:
        for helper in view.mine:
            free = safe(helper) and helper.troops > 5
            if free and in_danger(ball):
                view.send(helper, ball)"""
STAY = "if ball.troops > 10 and safe(ball):"
COMBINE = """\
def combine(view):
    team = [ball for ball in view.mine if safe(ball)]
    force = sum(ball.troops // 2 for ball in team)
    for target in view.enemies:
        needed = target.troops * target.defence + 10
        if force > needed and not coming(target, "me"):
            view.send(team, target)
            return"""
POWERS = """\
def use_powers(view):
    if view.blitzkrieg_ready:
        view.blitzkrieg()
    if view.air_strike_ready and view.enemies:
        view.air_strike(max(view.enemies, key=size))"""
MARCH = """\
def nearest(view, ball, targets):
    def march(target):
        return view.march_time(ball, target)

    return min(targets, key=march)"""
NEAREST = "target = nearest(view, ball, targets)"
FORECAST = """\
def growth(ball, owner):
    if owner == ball.owner:
        return ball.production
    return 2 if ball.kind == "factory" else 1


def forecast(ball, seconds):
    owner, troops, now = ball.owner, ball.troops, 0
    for swarm in ball.incoming:
        wait = swarm.lands_in - now
        troops += growth(ball, owner) * wait
        now = swarm.lands_in
        if swarm.owner == owner:
            troops += swarm.troops
        else:
            troops -= swarm.troops / ball.defence
        if troops <= 0:
            owner, troops = swarm.owner, -troops
    wait = max(0, seconds - now)
    return owner, troops + growth(ball, owner) * wait"""
PRICE = """\
def price(view, ball, target):
    seconds = view.march_time(ball, target)
    owner, troops = forecast(target, seconds)
    if owner == "me" or target is ball:
        return 0
    return troops * target.defence + 1"""
SPARE = "percent = surplus(ball)"
NOT_YET = """\
if too_soon(view, ball, other):
    continue"""
BEST = "target = best(view, ball, targets)"
CALL_ATTACK = "attack(view, ball)"
SURPLUS = """\
def surplus(ball):
    for percent in (100, 75, 50, 25):
        sent = ball.troops * percent // 100
        if ball.troops - sent >= coming(ball, "enemy"):
            return percent
    return 0"""
TOO_SOON = """\
def too_soon(view, ball, target):
    if target.owner != "neutral" or safe(target):
        return False
    last = target.incoming[-1].lands_in
    return view.march_time(ball, target) <= last"""
VALUE = """\
def best(view, ball, targets):
    def value(target):
        gain = growth(target, "me")
        owner, troops = forecast(target, 0)
        if owner == "enemy":
            gain *= 2
        cost = price(view, ball, target)
        cost += 3 * view.march_time(ball, target)
        return gain / cost

    return max(targets, key=value)"""

_FUNCTIONS = (
    (2, SIZE), (4, COMING), (4, IS_WANTED), (5, DANGER), (5, DEFEND), (6, COMBINE), (7, POWERS), (8, MARCH),
    (9, FORECAST), (9, PRICE), (10, SURPLUS), (11, TOO_SOON), (12, VALUE),
)  # fmt: skip
_CALLS = ((7, "use_powers(view)"), (5, "defend(view)"), (6, "combine(view)"))
"""Each piece of code is listed with the number of the step that adds it."""
_UNUSED_FROM = {IS_WANTED: 9, MARCH: 12}


def solution(step: int) -> str:
    """Returns the whole bot after this many steps. Step 0 gives the starter bot."""
    functions = [code for since, code in _FUNCTIONS if since <= step < _UNUSED_FROM.get(code, step + 1)]
    calls = [code for since, code in _CALLS if step >= since]
    if step >= 9:
        functions.append(attack_function(step))
    attack = CALL_ATTACK if step >= 9 else _first_attack(step)
    attack = _block(EACH, attack) if step >= 3 else f"ball = view.mine[0]\n{attack}"
    return "\n\n\n".join([*functions, _block("def turn(view):", "\n".join([*calls, attack]))]) + "\n"


def _first_attack(step: int) -> str:
    choice = WANTED if step >= 4 else WEAKEST if step >= 2 else "target = view.others[0]"
    if step >= 8:
        choice = "\n".join([*choice.splitlines()[:-1], NEAREST])
    condition = STAY if step >= 5 else ENOUGH if step >= 1 else "if view.seconds == 1:"
    return f"{choice}\n{_block(condition, 'view.send(ball, target)')}"


def attack_function(step: int) -> str:
    """Returns the function that step 9 adds, and that each later step changes in one place."""
    affordable = _block("if 0 < price(view, ball, other) <= troops:", "targets.append(other)")
    send = f"{BEST if step >= 12 else NEAREST}\nview.send(ball, target, percent)"
    body = (
        SPARE if step >= 10 else "percent = 50",
        "troops = ball.troops * percent // 100",
        "targets = []",
        _block("for other in view.balls:", f"{NOT_YET}\n{affordable}" if step >= 11 else affordable),
        _block("if targets and ball.troops >= 3:", send),
    )
    return _block("def attack(view, ball):", "\n".join(body))


def _block(head: str, body: str) -> str:
    return f"{head}\n{indent(body, '    ')}"
