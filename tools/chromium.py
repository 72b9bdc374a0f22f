"""Finds a Chromium for Playwright to drive. `python -m tools.chromium` installs one if there is none."""

import os
import re
import shlex
import shutil
import subprocess
import sys

from playwright.sync_api import Browser, BrowserContext, Error, Playwright, sync_playwright

from tools.debian import apt_install

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
# The address bar's pop-ups use a second of CPU in each new context, so they are turned off. Chromium obeys
# only the last --disable-features flag, so this one repeats the features that Playwright disables for pages.
_LEAN = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,AimEnabled,LensOverlay,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,ThirdPartyStoragePartitioning"
)
_MISSING_LIBRARIES = ("error while loading shared libraries", "Host system is missing dependencies")


def system_chromium() -> str | None:
    found = filter(None, map(shutil.which, _NAMES))
    return os.environ.get("CHROMIUM") or next(filter(_is_a_browser, found), None)


def _is_a_browser(path: str) -> bool:
    """Returns whether it prints a version. Ubuntu's `chromium-browser` may only say to install a snap."""
    try:
        said = subprocess.run([path, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return said.returncode == 0 and bool(re.search(rb"\d+\.\d+\.\d+", said.stdout))


def launch(playwright: Playwright, lean: bool = True) -> Browser:
    """`lean` turns off browser features. The start-up benchmark keeps them, as a player's browser does."""
    return playwright.chromium.launch(executable_path=system_chromium(), args=_QUIET + [_LEAN] * lean)


def launch_for_tests(playwright: Playwright) -> Browser:
    """Leaves WebAssembly unoptimized. Optimizing Python's takes longer than most tests would gain from it."""
    unoptimized = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
    return playwright.chromium.launch(executable_path=system_chromium(), args=[*_QUIET, _LEAN, unoptimized])


def launch_with_profile(playwright: Playwright, folder: str) -> BrowserContext:
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=system_chromium(), args=_QUIET
    )


def _fault() -> str:
    """Tries to start the browser. Returns Playwright's error message, or "" if it starts."""
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error as error:
            return error.message
    return ""


def main() -> None:
    fault = _fault()
    if fault and not system_chromium():
        print("Installing Chromium for the browser tests…", flush=True)
        if not (apt_install("chromium", "fonts-liberation", "fonts-dejavu-core") and system_chromium()):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
        fault = _fault()
    if any(sign in fault for sign in _MISSING_LIBRARIES):
        raise SystemExit(
            "Chromium lacks system libraries. On Debian or Ubuntu this installs them:\n"
            f"    sudo {shlex.quote(sys.executable)} -m playwright install-deps chromium\n"
            "On another system, install its own Chromium package."
        )
    if fault:
        raise SystemExit(
            f"{system_chromium() or 'Chromium'} does not start ({fault.splitlines()[0]}). "
            "Install a Chromium that does, and set CHROMIUM to its path."
        )


if __name__ == "__main__":
    main()
