"""Firefox and WebKit under Selenium. `python -m tools.other_browsers` installs what is missing.

Playwright drives only its own builds of these, so the system's copies are driven through WebDriver.
"""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from tools.debian import apt_install
from tools.site import CACHE

_GECKO_HOME = CACHE / "geckodriver"
_PACKAGES = {
    "firefox-esr": ("firefox", "firefox-esr"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
}


def _find(*names: str) -> str | None:
    path = f"{os.environ['PATH']}{os.pathsep}{_GECKO_HOME / 'bin'}"
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


@contextmanager
def firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = _find(*_PACKAGES["firefox-esr"]) or ""
    # If no geckodriver is installed, Selenium downloads one.
    with webdriver.Firefox(options, webdriver.FirefoxService(_find("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr").glob("lib*/**/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with _virtual_screen() as display:
        env = {**os.environ, "DISPLAY": display}
        service = webdriver.WebKitGTKService(_find("WebKitWebDriver") or "", env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def _virtual_screen() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def main() -> None:
    missing = [package for package, programs in _PACKAGES.items() if not _find(*programs)]
    if missing and not apt_install(*missing):
        raise SystemExit(
            f"This needs Linux and more packages. On Debian: sudo apt-get install {' '.join(missing)}"
        )
    if not _find("geckodriver") and shutil.which("micromamba"):
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(_GECKO_HOME)]
        subprocess.run([*create, "-c", "conda-forge", "geckodriver"], check=True)


if __name__ == "__main__":
    main()
