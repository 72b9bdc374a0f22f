"""What each patch in tools/patches/ saves: the site without that one patch, against the site with all.

It counts bytes and the CPU time of the page's main thread. A core's speed varies from second to second, so
the builds being compared start at the same moment and share one core. A slow spell then affects all alike.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import fmean, stdev

from playwright.sync_api import Browser, Playwright

from tools import chromium
from tools.bench import Finding
from tools.driver import START_MS
from tools.patches import FOR_SPEED
from tools.serve import Site
from tools.site import ROOT

ROUNDS = 4
AT_ONCE = 3
"""How many builds start beside the one with all patches."""
LEAST_SAVING = 0.03

# Once the page is ready it stops drawing, which leaves the core to the pages that are still starting.
_MARK_START_AND_READY = """
const mark = (name) => performance.mark(`${name} ${location.origin}/`);
mark("start");
new MutationObserver(() => {
  if (!document.documentElement.dataset.ready) return;
  mark("ready");
  window.requestAnimationFrame = window.setTimeout = () => 0;
  console.info("ready");
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""


def measure(playwright: Playwright) -> Iterator[Finding]:
    settings = [*(f"-{patch}" for patch in FOR_SPEED), "none"]
    savings: dict[str, list[float]] = {setting: [] for setting in settings}
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        sites = {one: stack.enter_context(_build(one, Path(scratch) / one)) for one in ("all", *settings)}
        with chromium.launch(playwright) as browser:
            for number in range(ROUNDS):
                turn = number % (AT_ONCE + 1)  # The patched build takes each place in the order of starting.
                for at in range(0, len(settings), AT_ONCE):
                    group = settings[at : at + AT_ONCE]
                    order = [*group[:turn], "all", *group[turn:]]
                    used = dict(
                        zip(order, _start_together(browser, [sites[one] for one in order]), strict=True)
                    )
                    for setting in group:
                        savings[setting].append(1 - used["all"] / used[setting])
    sizes = {setting: sum(size for _, size in site.sent) for setting, site in sites.items()}
    for setting in settings:
        cpu, download = fmean(savings[setting]), 1 - sizes["all"] / sizes[setting]
        error = stdev(savings[setting]) / ROUNDS**0.5
        measured = f"**{cpu:.1%}** ± {100 * error:.1f} of CPU time, **{download:.1%}** of bytes"
        if setting == "none":
            yield Finding("All patches together save", measured, "")
        else:
            met = max(cpu, download) >= LEAST_SAVING
            yield Finding(f"`{setting[1:]}` saves", measured, f"≥ {LEAST_SAVING:.0%} of either", met)


def _build(setting: str, folder: Path) -> Site:
    command = [sys.executable, "-m", "tools.build", "--out", str(folder)]
    subprocess.run(
        command, cwd=ROOT, env={**os.environ, "PATCHES": setting}, check=True, stdout=subprocess.DEVNULL
    )
    site = Site(folder, gzipped=True)
    site.warm_up()
    return site


def _start_together(browser: Browser, sites: list[Site]) -> list[float]:
    """Opens World on each site as a first visit. Returns each main thread's CPU time until it takes input."""
    pages = [browser.new_page(service_workers="block") for _ in sites]
    for page, site in zip(pages, sites, strict=True):
        page.add_init_script(_MARK_START_AND_READY)
        site.sent.clear()
    browser.start_tracing(categories=["-*", "blink.user_timing"])
    # Waiting for a selector would run Playwright's own script on the thread that is being measured.
    with ExitStack() as all_ready:
        for page in pages:
            all_ready.enter_context(
                page.expect_console_message(lambda line: line.text == "ready", timeout=2 * START_MS)
            )
        for page, site in zip(pages, sites, strict=True):
            page.evaluate("(url) => void (location.href = url)", f"{site.url}#/world")
        _share_one_core(browser)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    for page in pages:
        page.close()

    def cpu_time(mark: str) -> float:
        """In a trace, "tts" is the CPU time that the event's thread has used so far."""
        return float(min(event["tts"] for event in events if event["name"] == mark))

    return [cpu_time(f"ready {site.url}") - cpu_time(f"start {site.url}") for site in sites]


def _share_one_core(browser: Browser) -> None:
    """Moves each page's main thread to the same core. Only Linux can do this."""
    if sys.platform == "linux":
        for process in browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]:
            if process["type"] == "renderer":
                with suppress(ProcessLookupError):
                    os.sched_setaffinity(process["id"], {min(os.sched_getaffinity(0))})
