"""Opens the screen that the address names, and keeps the services that outlive a screen."""

from importlib import import_module

from game import GAMES
from game.browser import address, embedding, focus_trap, press_filter
from game.browser.content import modules_to_import, parts_of
from game.browser.dom import PAGE, Element
from game.browser.scope import Scope
from game.core import catalogue, routes
from game.core.text import tr
from game.core.work import Work
from game.shell import content, data, language, notices, pupils, updates
from game.shell.saving_watch import SavingWatch
from game.shell.screen import Screen


class Router:
    def __init__(self) -> None:
        self._app = app = Scope(lambda error: self.screen.fail(error))
        self.screen: Screen = Screen(app, self.open)
        notices.install(app)
        language.install(app, self._show_address, self.screen.pause)
        address.on_hide(app, self.screen.save)
        SavingWatch(app, self.screen)
        pupils.install(app, self.screen)
        press_filter.install(app)
        embedding.install(app, self._explain_forbidden)
        focus_trap.wrap_focus_in_dialogs(app)
        address.on_change(app, self.open)
        self._offline_copy = updates.install(app, self.screen)
        self._withheld = app.child()
        self._has_opened = False
        address.dismiss_loader()

    def open(self) -> None:
        language.forget()
        self._withheld.close()
        if not pupils.claim_address():
            self._withheld = notices.lasting_notice(
                self._app,
                lambda: (tr("That page belongs to another player, so the home page has opened instead."), {}),
            )
        self._show_address()

    def _show_address(self) -> None:
        # Save first, because the next screen may load the same game.
        self.screen.save()
        self.screen.opening.close()
        self.screen.opening = opening = self._app.child()
        route = routes.read(address.fragment())
        section = catalogue.section_opening(route)
        PAGE.set("data-ready", None)
        opening.run(
            content.with_code,
            opening,
            parts_of(route.screen, route.place) + ([section.name] if section else []),
            lambda: self._import_in_slices(route),
            lambda template: self._show_wait(route.screen, template),
            lambda: self.screen.go("#/", replace=True),
        )

    def _import_in_slices(self, route: routes.Route) -> None:
        """Importing a screen's modules takes a while, and must not freeze the screen that is on show."""
        opening = self.screen.opening

        def imported(_: object = None) -> None:
            data.INCOMING.take_in(lambda: opening.run(self._follow, route))

        parts = parts_of(route.screen, route.place)
        is_main_screen = parts == parts_of(route.screen, "") and route.screen != "games"
        if self._has_opened and parts and is_main_screen and (modules := modules_to_import(parts[0])):
            opening.work(_import_each(modules), imported)
        else:
            imported()

    def _show_wait(self, name: str, template: Element) -> Element:
        root = self.screen.mount("message")
        root.find("h1").text((PAGE.find(f"#screen-{name}").get("data-title") or "").partition(" · ")[0])
        for part in root.all(".message-wait, p"):
            part.show(False)
        return root.add_copy(template)

    def _follow(self, route: routes.Route) -> None:
        self.screen.save()  # The game may have kept running during the download.
        self._offline_copy.start()
        self._has_opened = True
        if route.screen in GAMES:
            from game.shell.launcher import GameLauncher

            GameLauncher(self.screen, route.screen).enter(route)
        elif route.screen == "":
            from game.shell import home

            home.show(self.screen)
        elif route.screen == "games":
            from game.shell import my_games

            my_games.show(self.screen)
        elif section := next((one for one in catalogue.sections() if one.route == route.screen), None):
            section.show()(self.screen)
        else:
            updates.explain_unknown()

    def _explain_forbidden(self, what: embedding.Forbidden, instead: str) -> None:
        from game.shell import forbidden

        forbidden.explain(self.screen.scope, what, instead)


def _import_each(modules: list[str]) -> Work[None]:
    for module in modules:
        import_module(module)
        yield
