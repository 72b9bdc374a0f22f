"""A hint on each rival's weakness.

Translators: "It" is a computer opponent. A region is a round base that holds troops.
"""

from game.core.text import tr


def weakness(rung: int) -> str:
    return (
        tr("It never defends, and its troops are often away. Attack its regions before the neutral ones."),
        tr("Its guards never march, so it grows slowly. Take the neutral regions before it does."),
        tr("Its raids take long to arrive. Watch for them, and send help from close by."),
        tr("It empties its regions, so an early Air Strike is wasted. Wait for a region with 10 troops."),
        tr("It feeds on the few troops left after a close fight. Send far more than a neutral region costs."),
        tr("It leaves many troops idle in the rear. Move yours to the front, and outnumber it there."),
        tr("It never thinks about your reply. Wait at the front, and strike back with small, exact orders."),
        tr("It expects you to take almost two seconds to answer. Strike back at once, with all four orders."),
    )[rung - 1]
