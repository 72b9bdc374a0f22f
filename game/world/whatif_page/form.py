"""The controls that change the question: the two decisions, the horizon, the nation and the luck."""

from collections.abc import Callable
from dataclasses import replace

from game.browser.dom import Element
from game.browser.scope import Scope
from game.core.notation import sentences
from game.world.rules.order_types import ANSWERS
from game.world.simulation import RULES
from game.world.term.rules import envoys
from game.world.term.view import envoy_text
from game.world.view.words import decisions, findings, whatif
from game.world.whatif import moments
from game.world.whatif.question import FUTURES, HORIZONS, MOST_FUTURES, Fork, WhatIfQuestion
from game.world.widgets.controls import add_nations

_NO_ORDER = "none"


def _value(action: int | None) -> str:
    return _NO_ORDER if action is None else str(action)


class QuestionForm:
    def __init__(
        self, scope: Scope, root: Element, fork: Fork, ask: Callable[[WhatIfQuestion], None]
    ) -> None:
        self._fork, self._ask = fork, ask
        self._title, self._kicker = root.find("h1"), root.find(".q-title p")
        self._roles, self._choices = root.all(".q-choice span"), root.all(".q-choice select")
        self._nation, self._luck = root.all(".q-findings select")
        self._more, self._lucks = root.find("[data-do=more]"), 0
        self._more.text(findings.run_more(FUTURES))
        group = root.find(".q-header .w-segments")
        self._furthest = next((days for days in HORIZONS if days >= fork.days_left), HORIZONS[-1])
        self._horizons = {
            days: group.add("button", text=whatif.horizon(days, fork.days_left))
            for days in HORIZONS
            if days <= self._furthest
        }
        for days, button in self._horizons.items():
            button.set("data-do", "horizon")
            button.set("data-arg", str(days))
        add_nations(self._nation)
        self._chosen = root.all(".q-pick strong")
        self._list_choices()
        for select in self._choices:
            scope.on(select, "change", self._choose)
        scope.on(self._nation, "change", lambda: ask(replace(self._question, nation=int(self._nation.value))))
        scope.on(self._luck, "change", lambda: ask(replace(self._question, shown=int(self._luck.value))))
        handlers = {
            "horizon": lambda days: ask(replace(self._question, horizon=int(days))),
            "more": lambda _: self._run_more(),
        }
        scope.actions(root, handlers)

    @property
    def _question(self) -> WhatIfQuestion:
        return self._fork.question

    def _list_choices(self) -> None:
        """Fills both menus. For a past moment world A keeps what really happened, so its menu is hidden."""
        question, moment = self._question, self._question.moment
        team = order.by if (order := question.choice(0)) else None
        allowed = map(RULES.pack_action, moments.alternatives(self._fork.world, moment, team))
        actions = dict.fromkeys((moment.undoing, None, *allowed, *question.choices))
        for name, select, free in zip(self._chosen, self._choices, (not moment.is_past, True), strict=True):
            select.show(free)
            name.set("aria-hidden", free)
            for action in actions:
                order = None if action is None else RULES.unpack_action(action)
                select.add_option(_value(action), decisions.choice(moment, order))

    def _choose(self) -> None:
        first, second = (None if box.value == _NO_ORDER else int(box.value) for box in self._choices)
        self._ask(replace(self._question, choices=(first, second)))

    def _run_more(self) -> None:
        if self._more.get("aria-disabled") != "true":
            self._ask(replace(self._question, futures=min(MOST_FUTURES, self._question.futures + FUTURES)))

    def show(self, fork: Fork, ready: bool) -> None:
        """`ready` is whether all the futures asked for have been run."""
        self._fork, question = fork, fork.question
        self._title.text(decisions.title(question))
        answered = [order.target for order in map(question.choice, (0, 1)) if order and order.verb in ANSWERS]
        envoy, period = envoys.sent_by(fork.world, answered[0]) if answered else None, whatif.period(fork)
        self._kicker.text(sentences([envoy_text.summary(fork.world, envoy), period]) if envoy else period)
        for side, (role, select) in enumerate(zip(self._roles, self._choices, strict=True)):
            role.text(whatif.role(fork, side))
            self._chosen[side].text(decisions.choice(question.moment, question.choice(side)))
            select.value = _value(question.choices[side])
        for days, button in self._horizons.items():
            button.set("aria-pressed", days == min(question.horizon, self._furthest))
        for future in range(self._lucks, question.futures + 1):
            self._luck.add_option(str(future), whatif.luck(future))
        self._lucks = question.futures + 1
        self._nation.value, self._luck.value = str(fork.subject), str(question.shown)
        self._more.set("aria-disabled", not ready or question.futures == MOST_FUTURES)
