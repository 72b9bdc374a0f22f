"""The dialog that asks for a reason, offers alternatives, and asks for a prediction."""

from collections.abc import Callable

from game.browser.dom import Element
from game.browser.scope import Scope
from game.shell import notices
from game.territory.coach.effects import BoardChange
from game.territory.page.play_area import PlayArea
from game.territory.rules import board, play
from game.territory.rules.model import Game, Prediction, Reason
from game.territory.view import highlighting
from game.territory.view.draft import Draft
from game.territory.view.words import effects, names, screens


class AlternativeRow:
    def __init__(self, row: Element) -> None:
        self.row, self.says = row, row.find("p")
        self.preview, self.name = row.find("[data-do=preview]"), row.find("[data-do=preview] b")
        self.instead = row.find("[data-do=instead]")


class QuestionDialog:
    """The dialog stays open until its scope closes. `ended` is told whether to play the move."""

    def __init__(
        self, scope: Scope, area: PlayArea, game: Game, draft: Draft, ended: Callable[[bool], None]
    ) -> None:
        self._area, self._game, self._draft, self._ended = area, game, draft, ended
        self._viewing: int | None = None
        self._box = box = area.add_dialog(scope, ".decision-template", "deciding", lambda: ended(False))
        self._eyebrow, self._title = box.find(".eyebrow"), box.find("h2")
        self._steps, self._count = box.all(".step"), box.find(".count")
        self._needed, self._hint = box.find(".needed"), box.find(".options-hint")
        self._options = [AlternativeRow(row) for row in box.all(".option")]
        self._reasons = dict(zip(Reason, box.all("[data-do=reason]"), strict=True))
        self._predictions = dict(zip(Prediction, box.all("[data-do=predict]"), strict=True))
        self._go, self._back = box.find("[data-do=go]"), box.find("[data-do=back]")
        for prediction, button in self._predictions.items():
            button.find("span").text(names.prediction(prediction, game.setup.two_players))

        handlers = {
            "preview": self._preview,
            "instead": self._instead,
            "reason": self._give_reason,
            "predict": self._predict,
            "go": self._go_on,
            "back": lambda _: self._turn_to(predicting=False),
            "other": lambda _: ended(False),
        }
        scope.actions(box, handlers)
        self._show()
        box.open()
        self._title.focus()

    def _preview(self, slot: str) -> None:
        cell = self._draft.options[int(slot)]
        self._viewing = None if self._viewing == cell else cell
        self._draft.look_at(cell)
        self._update()
        if self._viewing is not None:
            notices.announce(effects.spoken_preview(self._change(cell)))

    def _instead(self, slot: str) -> None:
        self._draft.switch_to(self._draft.options[int(slot)])
        self._turn_to(predicting=False)

    def _give_reason(self, reason: str) -> None:
        self._draft.reason, self._viewing = Reason(int(reason)), None
        self._update()

    def _predict(self, prediction: str) -> None:
        self._draft.prediction = Prediction(int(prediction))
        self._update()

    def _go_on(self, _arg: str) -> None:
        if self._more_to_ask:
            self._turn_to(predicting=True)
        else:
            self._ended(True)

    def _turn_to(self, predicting: bool) -> None:
        self._draft.predicting, self._viewing = predicting, None
        self._update()
        self._title.focus(scroll=True)

    @property
    def _more_to_ask(self) -> bool:
        return play.needs_prediction(self._game) and not self._draft.predicting

    def _change(self, cell: int) -> BoardChange:
        return BoardChange.of(self._game.position, cell, self._game.to_move)

    def _update(self) -> None:
        self._show()
        self._area.host.changed()

    def _show(self) -> None:
        game, draft = self._game, self._draft
        assert draft.cell is not None
        self._eyebrow.text(screens.whose_move(game, draft.cell))
        self._title.text(screens.question(draft.predicting))
        for predicting, step in enumerate(self._steps):
            step.show(predicting == draft.predicting)
        for reason, button in self._reasons.items():
            button.set("aria-pressed", reason is draft.reason)
        for prediction, button in self._predictions.items():
            button.set("aria-pressed", prediction is draft.prediction)
        self._back.show(draft.predicting)
        self._go.text(screens.go_on(self._more_to_ask))
        answered = bool(draft.prediction if draft.predicting else draft.reason)
        self._go.enable(answered)
        self._needed.text(screens.answer_needed(draft.predicting))
        self._needed.toggle("answered", answered)
        self._show_options()
        self._show_board(draft.cell)

    def _show_options(self) -> None:
        draft = self._draft
        legal, offered = self._game.position.legal().bit_count() - 1, len(draft.options)
        self._count.text(screens.alternatives(legal, offered))
        self._hint.text(screens.preview_hint(all(cell in draft.looked_at for cell in draft.options)))
        self._box.toggle("no-previews", not offered)
        self._box.toggle("viewing", self._viewing is not None)
        for option in self._options[offered:]:
            option.row.show(False)
        for option, cell in zip(self._options, draft.options, strict=False):
            name, known = board.name(cell), cell in draft.looked_at
            option.name.text(name)
            option.preview.set("aria-pressed", cell == self._viewing)
            option.row.toggle("known", known)
            option.row.toggle("current", cell == self._viewing)
            option.says.text(effects.preview(self._change(cell)) if known else screens.not_previewed())
            option.instead.text(screens.choose_instead(cell))
            option.instead.show(cell == self._viewing)

    def _show_board(self, chosen: int) -> None:
        options = [] if self._draft.predicting else self._draft.options
        ghost = chosen if self._viewing is None else self._viewing
        shown = highlighting.of_preview(self._game, self._change(ghost))
        self._area.board.show(shown._replace(options=sum(1 << cell for cell in {chosen, *options})))
