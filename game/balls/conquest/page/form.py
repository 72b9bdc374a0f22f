"""The form that starts a run, and the list of earlier runs under it."""

from collections.abc import Callable

from game.balls.conquest import words
from game.balls.progress.conquest import TIERS, ConquestRun, Conquests
from game.balls.rules.tour import COUNTRIES
from game.browser import device
from game.core.dice import SEEDS, Dice
from game.shell import seeds
from game.shell.host import Host


class RunForm:
    def __init__(
        self,
        host: Host,
        conquests: Conquests,
        shared: ConquestRun | None,
        changed: Callable[[], object],
        start: Callable[[ConquestRun], object],
    ) -> None:
        """A `shared` run is a friend's. It fills the form, and its tier can be played even if locked."""
        self._host, self._shared, self._start = host, shared, start
        self._box = box = host.root.find(".conquest-new")
        self._country, self._tier = box.all("select")
        self._seed = seeds.SeedField(box.find("input"), box.find(".conquest-error"))
        box.find("h2").text(words.form_heading(shared is not None))
        box.find("h2 + p").text(words.form_note(shared))
        names = {code: device.country_name(code) for code in COUNTRIES}
        ranks = device.alphabetical_ranks(names.values())
        for code in sorted(names, key=lambda code: ranks[names[code]]):
            self._country.add_option(code, names[code])
        self._tiers = {tier: self._tier.add("option") for tier in TIERS}
        self.follow(conquests)

        seed = shared.seed if shared else seeds.new()
        like = shared or next(reversed(conquests.runs), None)
        self._country.value = like.home if like else Dice(seed, "home").pick(sorted(COUNTRIES))
        self._tier.value = str(shared.tier if shared else conquests.top_tier)
        self._seed.show(seed)
        host.scope.on(self._country, "change", changed)
        host.scope.on(self._seed.field, "input", self._seed.read)
        host.scope.on(box.find("form"), "submit", self._submit, prevent=True)

    @property
    def home(self) -> str:
        return self._country.value

    def follow(self, conquests: Conquests) -> None:
        for tier, option in self._tiers.items():
            locked = tier > conquests.top_tier and not (self._shared and tier == self._shared.tier)
            option.text(words.tier_name(tier, locked))
            option.set("value", str(tier))
            option.enable(not locked)
        runs = self._box.find(".conquest-runs")
        runs.show(bool(conquests.runs))
        rows = runs.find("ul")
        rows.clear()
        for run in reversed(conquests.runs):
            link = rows.add("li").add("a", "shell-button")
            link.set("href", self._host.address("conquest", f"run-{run.id}"))
            link.add("b", text=words.run_name(run, device.country_name(run.home)))
            link.add("small", text=words.run_result(run))

    def _submit(self) -> None:
        if (seed := self._seed.read()) is None:
            self._seed.field.focus()
        else:
            self._start(ConquestRun(device.new_seed() % SEEDS, self.home, seed, int(self._tier.value)))
