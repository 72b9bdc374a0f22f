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
    return total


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

_FUNCTIONS = ((2, SIZE), (4, COMING), (5, DANGER), (5, DEFEND), (6, COMBINE), (7, POWERS), (8, MARCH))
_CALLS = ((7, "use_powers(view)"), (5, "defend(view)"), (6, "combine(view)"))
"""Each piece of code is listed with the number of the step that adds it."""


def solution(step: int) -> str:
    """Returns the whole bot after this many steps. Step 0 gives the starter bot."""
    functions, calls = ([code for since, code in parts if step >= since] for parts in (_FUNCTIONS, _CALLS))
    choice = WANTED if step >= 4 else WEAKEST if step >= 2 else "target = view.others[0]"
    if step >= 8:
        choice = "\n".join([*choice.splitlines()[:-1], NEAREST])
    condition = STAY if step >= 5 else ENOUGH if step >= 1 else "if view.seconds == 1:"
    attack = f"{choice}\n{_block(condition, 'view.send(ball, target)')}"
    attack = _block(EACH, attack) if step >= 3 else f"ball = view.mine[0]\n{attack}"
    return "\n\n\n".join([*functions, _block("def turn(view):", "\n".join([*calls, attack]))]) + "\n"


def _block(head: str, body: str) -> str:
    return f"{head}\n{indent(body, '    ')}"
