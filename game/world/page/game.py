"""Wires the session to the clock, the panels and the dialogs."""

from typing import Any

from game.core.library import Origin
from game.core.session import Session
from game.shell import language, seeds
from game.shell.host import Host
from game.shell.settings import Setting
from game.ui.input import ARROWS, Key
from game.world import GAME
from game.world.content import first_steps
from game.world.content.scenarios import SCENARIOS
from game.world.page.alerts import Alerts
from game.world.page.clock import Clock
from game.world.page.dialogs import Dialogs
from game.world.page.panels import Panels
from game.world.progress.settings import SETTINGS, ViewState, restore_view
from game.world.rules.days import FIRST_SEED
from game.world.rules.news import News, NewsKind
from game.world.rules.order_types import Order, OrderType
from game.world.rules.state import Setup, World
from game.world.simulation import RULES, obstacle
from game.world.term.rules import envoys
from game.world.term.rules.events import run_to_next
from game.world.term.view import event_text
from game.world.view import geometry
from game.world.view.words import WORDS, headlines, screens, whatif
from game.world.view.words.refusals import refusal
from game.world.whatif import moments
from game.world.whatif.log import WorldSession
from game.world.whatif.past import CHECKPOINT_DAYS
from game.world.widgets.background import replay_in_background
from game.world.widgets.controls import ButtonSpec

_ORDER_KEYS = {"p": OrderType.PEACE, "a": OrderType.ALLIANCE, "t": OrderType.TRADE, "w": OrderType.WAR}


class Page:
    def __init__(self, host: Host) -> None:
        self._host = host
        scope, root = host.scope, host.root
        self._session: WorldSession = Session(RULES, Setup(FIRST_SEED))
        self._selected: int | None = None
        self._watched: tuple[int, int] | None = None
        self._was_selected = language.carry(scope, "selected", lambda: (self._selected,))
        self._paused_for_envoy = False
        self._replaying = scope.child()
        self._settings = settings = host.stored(SETTINGS)
        self._clock = Clock(host, self._draw, self._step, lambda: self._dialogs.any_open)
        self._panels, self._alerts = Panels(host, self._clock.redraw), Alerts(scope, root.find(".w-strip"))
        self._dialogs: Dialogs = Dialogs(
            host, lambda: self._session, settings, self._clock.update, self._begin
        )
        Setting(scope, root.find(".w-tools input"), settings, "pause_when_attacked")
        Setting(scope, root.find(".w-sheet input"), settings, "pause_for_envoys")
        scope.keys(self._key)
        handlers = {
            "country": lambda nation: self._inspect(int(nation)),
            "neighbor": self._visit_neighbour,
            "sea": lambda _: self._select(None),
            "home": lambda _: self._inspect(self._world.player),
            "pause": lambda _: self._set_paused(not self._clock.paused),
            "step": lambda _: self._step_once(),
            "run": lambda _: self._run_to_event(),
            "speed": lambda speed: self._set_speed(int(speed)),
            "choose": lambda _: self._give(Order(OrderType.CHOOSE, self._selected)),
            "order": lambda action: self._give(RULES.unpack_action(int(action))),
            "new": lambda _: self._begin(Setup(seeds.new())),
            "again": lambda _: self._begin(self._session.setup),
            "border": lambda other: self._dialogs.explain_border(self._selected, int(other)),
            "own-border": lambda other: self._dialogs.explain_border(self._world.player, int(other)),
            "sandbox": lambda _: self._choose_sandbox(),
            "history": lambda _: self._dialogs.open_history(self._selected),
            "mandate": lambda _: self._dialogs.open_mandate(self._selected),
            "scenarios": lambda _: host.go("scenarios"),
            "summit": lambda _: host.go("summit"),
            "whatif": lambda _: self._ask_what_if(),
        }
        scope.actions(root, handlers)

    @property
    def _world(self) -> World:
        return self._session.state

    # The methods that the Host calls.

    def open(self, place: str) -> None:
        self._host.begin(self._session)
        self.play(self._session, None, resumed=False)

    def play(self, session: WorldSession, pending: Any, resumed: bool) -> None:
        viewpoint = restore_view(pending, session.state.player)
        self._session, self._clock.speed = session, viewpoint.speed
        self._selected, self._panels.considered = viewpoint.selected, None
        self._panels.news.show([])
        self._show_location()
        self._set_paused(resumed or self._host.waits_for_press or first_steps.is_guided(session.state))
        self._alerts.hide()
        self._draw()
        self._update_past()
        if session.finished:
            if not language.is_changing():
                self._dialogs.ending.open()
        elif resumed and (session.tick or session.actions) and not first_steps.is_guided(session.state):
            text = screens.paused_at(session.state.day)
            self._alerts.show(text, ButtonSpec.to("pause"))

    def watch(self, session: WorldSession, events: list[Any], blend: float, jumped: bool) -> None:
        position = session.tick, len(session.actions)
        if position == self._watched and not jumped:
            return
        if self._watched is None:
            (self._selected,) = self._was_selected or ((self._host.replayed or session).state.player,)
        self._session, self._watched = session, position
        self._draw()

    def pending(self) -> ViewState:
        return ViewState(self._selected, self._clock.speed)

    def pause(self) -> None:
        self._dialogs.close_all()
        self._set_paused(True)

    def _begin(self, setup: Setup) -> None:
        self._dialogs.close_all()
        session = Session(RULES, setup)
        self._host.begin(session)
        self.play(session, {"selected": setup.mandate, "speed": self._clock.speed}, resumed=False)
        self._alerts.tell(screens.new_world(WORDS.setup(setup)))

    def _show_location(self) -> None:
        """A scenario that was picked from the list has a step back to it."""
        host, setup = self._host, self._session.setup
        if host.origin is Origin.OWN and setup in SCENARIOS:
            back = screens.button("scenarios"), host.address("scenarios")
            host.show_location(screens.scenario(SCENARIOS.index(setup) + 1), back)
        elif host.origin is not Origin.TODAY:
            host.show_location(GAME.short_title())

    def _choose_sandbox(self) -> None:
        self._panels.mode_chosen = True
        if self._world.mode.term:
            self._begin(Setup(seeds.new()))
        else:
            self._alerts.tell(screens.in_sandbox())
            self._draw()

    # The clock.

    def _set_paused(self, paused: bool) -> None:
        if self._clock.paused and not paused:
            self._alerts.hide_unless_urgent()
        self._paused_for_envoy = False
        self._clock.paused = paused or self._session.finished or self._host.watching
        self._clock.update()

    def _set_speed(self, speed: int) -> None:
        self._clock.speed = speed
        self._host.changed()
        self._clock.update()

    def _step_once(self) -> None:
        self._set_paused(True)
        if not (self._session.finished or self._host.watching):
            self._step()
            self._draw()

    def _run_to_event(self) -> None:
        self._set_paused(True)
        if self._session.finished:
            return
        self._alerts.hide_unless_urgent()
        fresh, event = run_to_next(self._world, self._session.step)
        # The bar shows an envoy, and a message would cover the first scenario's guide.
        if not (envoys.waiting(self._world) or self._session.finished or first_steps.is_guided(self._world)):
            self._alerts.tell(event_text.why_stopped(event))
        self._react(fresh)
        self._update_past()
        self._draw()

    def _step(self) -> None:
        self._react(self._session.step())
        if self._session.tick % CHECKPOINT_DAYS == 0:
            self._update_past()

    def _update_past(self) -> None:
        self._replaying.close()
        if self._session.tick >= CHECKPOINT_DAYS:
            self._replaying = replay_in_background(self._host.scope, self._session)

    # Orders, and the news that they and the days bring.

    def _give(self, order: Order) -> None:
        if self._host.watching:
            return
        self._dialogs.close_all()
        world = self._world
        if reason := obstacle(world, order):
            self._alerts.tell(refusal(reason))
        elif self._session.refusal(order):
            self._dialogs.explain_refusal(order)
        else:
            self._alerts.hide_unless_urgent()
            self._react(self._session.act(order))
        chosen = order.verb is OrderType.CHOOSE and not world.mode.term
        if chosen:
            self._selected = world.player
        self._draw()
        if chosen and order.target is None:  # The nation was picked at random, so the map stays in view.
            self._alerts.show(headlines.headline(world.chronicle[-1]))
        elif chosen:
            self._panels.intelligence.reveal_orders()

    def _react(self, fresh: list[News]) -> None:
        world, settings = self._world, self._settings.value
        attacked = any(headlines.is_attack_on(news, world.player) for news in fresh)
        envoy_came = any(news.kind is NewsKind.ENVOY for news in fresh)
        self._alerts.report(world, fresh)
        if self._session.finished:
            self._set_paused(True)
            self._dialogs.ending.open()
        elif settings.pause_when_attacked and attacked:
            self._set_paused(True)
        elif settings.pause_for_envoys and envoy_came and not self._clock.paused:
            self._set_paused(True)
            self._paused_for_envoy = True
        elif self._paused_for_envoy and not envoys.waiting(world):
            self._set_paused(False)

    def _ask_what_if(self) -> None:
        if moments.is_open(self._world):
            self._dialogs.moments.open()
        else:
            self._alerts.tell(whatif.closed())

    # Selecting a nation.

    def _select(self, nation: int | None) -> None:
        self._selected, self._panels.considered = nation, None
        self._host.changed()
        self._draw()

    def _inspect(self, nation: int | None) -> None:
        self._select(nation)
        self._panels.intelligence.reveal()

    def _visit_neighbour(self, nation: str) -> None:
        self._inspect(int(nation))
        self._panels.intelligence.focus()

    def _key(self, key: Key) -> bool:
        """Handles a shortcut key. These work only while a country has the focus, to prevent accidents."""
        if key.do != "country" or key.arg is None:
            return False
        nation = int(key.arg)
        if key.name in ARROWS:
            self._go_to(geometry.step_from(nation, *ARROWS[key.name]))
        elif key.name == "h" and self._world.player is not None:
            self._go_to(self._world.player)
        elif key.name == "Escape":
            self._select(None)
        elif key.name == ".":
            self._step_once()
        elif key.name in _ORDER_KEYS:
            self._give(Order(_ORDER_KEYS[key.name], nation))
        else:
            return False
        return True

    def _go_to(self, nation: int) -> None:
        self._select(nation)
        self._panels.board.focus(nation)

    def _draw(self) -> None:
        self._clock.show(self._world.day, self._session.finished)
        self._panels.show(self._world, self._selected)
