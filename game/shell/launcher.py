"""The ways into a game: one's own save, My games, a set-up link, a mode, a replay and its taking over."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.browser import address
from game.browser.content import has_code, parts_of
from game.browser.dom import PAGE
from game.core import catalogue, class_codes, links, people, routes, setups
from game.core.class_codes import ClassNote
from game.core.errors import BadData, NewerData
from game.core.library import Origin, SaveId
from game.core.notation import sentences
from game.core.routes import Route
from game.core.save_slot import FixedSetup, SaveSlot
from game.core.saves import Save
from game.core.session import AnySession, Record, Session
from game.core.text import isolated, tr
from game.core.work import finish
from game.shell import content, data, pupils, updates
from game.shell.host import (
    WAITING,
    ChallengeInPlay,
    GamePage,
    Host,
    assignment_key,
    game_route,
    show_game_address,
)
from game.shell.screen import Screen

_last_replay: tuple[tuple[str, str] | None, str] = None, ""
"""Who watched which replay last, and the way out of it."""


class GameLauncher:
    def __init__(self, screen: Screen, game: str) -> None:
        self._screen, self._game = screen, game
        self._description = catalogue.game(game)
        self._slot = SaveSlot(data.LIBRARY, self._description.rules())
        self._challenge: Callable[[Host], ChallengeInPlay] | None = None

    def enter(self, route: Route) -> None:
        # After a link's token, anything that names no place is ignored, and the link opens.
        if route.place and not route.kind and not self._has_place(route.place):
            updates.explain_unknown()
            return
        link = None
        try:
            if section := catalogue.section_opening(route):
                section.game_routes[route.kind]()(self._screen, self, route)
                return
            link = links.decode(route.token) if route.kind in (routes.PLAY, routes.REPLAY) else None
            if link and link.game != self._game:
                kind = routes.REPLAY if isinstance(link, Record) else routes.PLAY
                self._screen.go(Route(link.game, kind, route.token).fragment, replace=True)
                return
            if isinstance(link, Record):
                self._watch(link, route.token)
                return
            if link:
                self._slot.fixed = self._read_invitation(link, class_codes.note_of(route.token))
        except BadData as error:
            self.refuse(error, link if isinstance(link, Record) else None)
            return
        fixed = self._slot.fixed
        if fixed and fixed.origin is Origin.ASSIGNMENT and not pupils.is_known(assignment_key(self._slot)):
            self._ask_who(fixed)
        else:
            self._open(route)

    def accept(self, fixed: FixedSetup, route: Route, challenge: Callable[[Host], ChallengeInPlay]) -> None:
        """Opens a daily challenge."""
        self._slot.fixed, self._challenge = fixed, challenge
        self._open(route)

    def _has_place(self, place: str) -> bool:
        return place in self._description.modes or place in self._description.places

    def _open(self, route: Route) -> None:
        chosen = [SaveId(self._game, route.token).key] * (route.kind == routes.GAME)
        keys = [] if route.place in self._description.modes else chosen + self._slot.keys_to_fetch()
        if not data.STORE.is_fetched(keys):
            # Another tab may open another game meanwhile, so the keys are looked up again.
            data.fetch(self._screen.opening, keys, lambda: self._open(route))
        elif self._has_place(route.place):
            self._show_place(route)
        else:
            self._open_game(route)

    def _ask_who(self, fixed: FixedSetup) -> None:
        self._screen.mount(self._game)
        key, pair = assignment_key(self._slot), self._slot.rules.players(fixed.setup) == 2
        pupils.ask_for_name(self._screen.scope, key, fixed.title, pair, self._slot.seated)
        self._screen.ready()

    def _read_invitation(self, link: links.Invitation, note: ClassNote) -> FixedSetup:
        rules = self._slot.rules
        if link.version > rules.version:
            raise NewerData
        origin = Origin.ASSIGNMENT if link.assignment else Origin.LINK
        note = ClassNote(note.class_id, question=note.question) if link.assignment else ClassNote()
        return FixedSetup(setups.unpack(rules, link.setup), origin, link.title, note=note)

    def _show_place(self, route: Route) -> None:
        slot = self._slot
        slot.origin = slot.fixed.origin if slot.fixed else Origin.FORK if route.kind else Origin.OWN
        if mode := self._description.modes.get(route.place):
            mode()(self.mount(f"{self._game}-{route.place}"), route.rest)
        else:
            self._make_page(self.mount(self._game)).open(route.place)
        self._screen.ready(honour_early_choice=True, name=self._game)

    def _open_game(self, route: Route) -> None:
        slot = self._slot
        if slot.fixed:
            save = slot.accept(slot.fixed)
        elif route.kind == routes.GAME:
            save_id = SaveId(self._game, route.token)
            exists = data.STORE.has(save_id.key)
            if exists and not data.LIBRARY.is_own(data.LIBRARY.info(save_id)):
                self.refuse(BadData(tr("This game belongs to someone else who plays on this computer.")))
                return
            mode, _, rest = data.LIBRARY.info(save_id).place.partition("/")
            if exists and mode in self._description.modes:
                self._screen.go(Route(self._game, place=mode, rest=rest).fragment, replace=True)
                return
            save = slot.load(save_id) if exists else None
        else:
            save = slot.resume(visiting=route.kind == routes.VISIT)
        if slot.fixed and slot.fixed.challenge and not self._challenge:  # Its own door fetches its code.
            self._screen.go(game_route(slot).fragment, replace=True)
            return
        if route.kind != routes.PLAY and (route.place or route.kind != routes.VISIT or not save):
            address.show(game_route(slot).fragment)
        if save:
            if (
                slot.save_id
                and (info := data.LIBRARY.info(slot.save_id)).pupil
                and slot.origin is Origin.ASSIGNMENT
            ):
                pupils.begin_assignment(
                    info.pupil, assignment_key(slot), info.title, game_route(slot).fragment
                )
            self._play(save, resumed=True)
        elif slot.fixed:
            self._play(Save(Session(slot.rules, slot.fixed.setup)), resumed=False, new=True)
        elif route.kind and not slot.unreadable:
            self._screen.reopen()
        else:
            self._make_page(self.mount(self._game)).open("")
            self._screen.ready(honour_early_choice=True)

    def _launch(
        self, session: AnySession, pending: Any = None, origin: Origin | None = None, waits: bool = False
    ) -> None:
        self._screen.save()
        replaced = self._slot.begin(session, origin, pending)
        show_game_address(self._slot)
        resumed = bool(session.tick or session.actions)
        self._play(Save(session, pending), resumed, replaced=replaced, waits=waits)

    def _play(
        self,
        save: Save,
        resumed: bool,
        new: bool = False,
        replaced: SaveId | None = None,
        waits: bool = False,
    ) -> None:
        mode = self._description.mode_of(save.session.setup)
        if self._downloads(mode, lambda: self._play(save, resumed, new, replaced, waits)):
            return
        if new:
            replaced = self._slot.begin(save.session)
        host = self.mount(f"{self._game}-{mode}" if mode else self._game)
        self._screen.start_afresh = self._start_afresh
        if self._challenge and self._slot.origin is Origin.TODAY:
            host.challenge = self._challenge(host)
            host.follow_challenge()
            resumed = resumed or host.challenge.starts_paused
        host.waits_for_press = waits or self._slot.origin in WAITING
        self._make_page(host, mode).play(save.session, save.pending, resumed)
        host.report_replaced(replaced)
        self._screen.ready()

    def _start_afresh(self) -> None:
        slot = self._slot
        if slot.fixed:
            self._launch(Session(slot.rules, slot.fixed.setup))
        else:
            slot.leave()
            self._screen.go(game_route(slot).fragment, replace=True)

    def mount(self, name: str, watching: bool = False) -> Host:
        root = self._screen.mount(name)
        host = self._screen.host = Host(self._screen, root, self._slot, self._launch, watching)
        while self._slot.unreadable:
            item = self._slot.unreadable.pop(0)
            # Translators: {reason} is a whole sentence.
            text = tr(
                "Your saved game could not be opened. {reason} Nothing was deleted, and you can still play.",
                reason=item.reason,
            )
            data.offer_unreadable(host.scope, text, item)
        return host

    def _downloads(self, mode: str, then: Callable[[], object]) -> bool:
        """Returns True if the mode's code has yet to arrive. It then downloads it, and calls `then`."""
        if not mode or all(map(has_code, parts := parts_of(self._game, mode))):
            return False
        self._screen.mount("message").find("h1").text(self._description.title())
        content.with_code(self._screen.scope, parts, then, left=lambda: self._screen.go("#/", replace=True))
        return True

    def _make_page(self, host: Host, mode: str = "") -> GamePage:
        if mode:
            self._description.modes[mode]()(host, "")
        else:
            host.page = self._description.page()(host)
        assert host.page
        return host.page

    def _watch(self, record: Record, token: str) -> None:
        from game.core.replay import Replay
        from game.shell.replay_player import ReplayPlayer, verify_with_progress

        replay = Replay(self._slot.rules, record)
        mode = self._description.mode_of(replay.session.setup)
        if self._downloads(mode, lambda: self._watch(record, token)):
            return
        root = self._screen.mount("message")
        way_out = self._way_out_of_replay()

        def take_over(session: AnySession) -> None:
            session.retried = True
            self._launch(session, origin=Origin.FORK)

        def verified(error: BadData | None) -> None:
            if error:
                self.refuse(error, record)
            else:
                show(self.mount(f"{self._game}-{mode}" if mode else self._game, watching=True))

        def show(host: Host) -> None:
            host.lead_back(self._description.short_title(), (tr("Back"), way_out))
            page = self._make_page(host, mode)
            host.replayed = whole = replay.session
            whole.retried = record.retried
            if record.assignment is not None:
                host.result_link = Route(self._game, routes.REPLAY, token).fragment
            finish(replay.seek(0))

            def watch(session: AnySession, events: list[Any], blend: float, jumped: bool) -> None:
                host.session = session
                page.watch(session, events, blend, jumped)

            player = ReplayPlayer(
                host.scope, PAGE.find("#timeline"), watch, replay, playing=replay.length > 0
            )
            player.add_bar(whole, take_over, way_out)
            self._screen.ready()

        root.find(".message-cancel").set("href", way_out)
        self._screen.scope.work(verify_with_progress(replay, root.find("progress")), verified)

    def _way_out_of_replay(self) -> str:
        """Returns where the replay was opened from, even after a trip to one of the game's modes and back."""
        global _last_replay
        replay, way_out = (data.LIBRARY.pupil, address.fragment()), address.came_from()
        route = routes.read(way_out)
        if (
            _last_replay[0] == replay
            and route.screen == self._game
            and route.place in self._description.modes
        ):
            way_out = _last_replay[1]
        elif not way_out or route.kind == routes.REPLAY:
            way_out = f"#/{self._game}"
        _last_replay = replay, way_out
        return way_out

    def refuse(self, error: BadData, record: Record | None = None) -> None:
        if isinstance(error, NewerData):
            if record:
                updates.explain_newer(
                    title=tr("This game cannot be replayed here"), text=_about_newer(record)
                )
            else:
                updates.explain_newer()
            return
        root = self._screen.mount("message")
        root.find("h1").text(tr("This link cannot be opened"))
        root.find("p").text(str(error))
        root.find("[data-game]").set("href", f"#/{self._game}")
        root.find(".message-wait").show(False)
        root.find(".shell-choices").show()
        self._screen.ready(name=self._game)


def _about_newer(record: Record) -> str:
    """A newer release may have results for which this one has no words."""
    # Translators: “It” is the game in a link.
    said = [tr("It was made with other rules, in a newer version of Three Fronts.")]
    with suppress(LookupError, TypeError, ValueError):
        standing = record.standing
        result = (
            isolated(standing)
            if isinstance(standing, str)
            else catalogue.game(record.game).words().standing(standing)
        )
        if record.player:
            name = people.shown(record.player)
            # Translators: {name} is a player, or two. {result} is like "Won in 0:29".
            said.append(tr("The link gives this result for {name}: {result}", name=name, result=result))
        else:
            # Translators: {result} is like "Won in 0:29".
            said.append(tr("The link gives this result: {result}", result=result))
    return sentences(said)
