"""Which Chromium the browser tests use, and what they say when it does not start."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tools import chromium

STUB = "echo \"Command '$0' requires the chromium snap to be installed.\" >&2; exit 1"


@pytest.fixture
def install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CHROMIUM", raising=False)

    def install(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
        return str(tmp_path / name)

    return install


def test_ubuntus_stub_is_passed_over_for_a_browser(install):
    install("chromium-browser", STUB)
    assert chromium.system_chromium() is None
    chrome = install("google-chrome", "echo Google Chrome 140.0.7339.80")
    assert chromium.system_chromium() == chrome


def test_a_chosen_browser_that_does_not_start_is_named(install, monkeypatch):
    stub = install("chromium-browser", STUB)
    monkeypatch.setenv("CHROMIUM", stub)
    # A new thread is needed, because the browser tests may have left Playwright's loop running in this one.
    with ThreadPoolExecutor() as pool, pytest.raises(SystemExit, match=f"{stub} does not start"):
        pool.submit(chromium.main).result()


def test_a_browser_that_lacks_libraries_gets_the_command_that_installs_them(install, monkeypatch):
    complaint = "chrome: error while loading shared libraries: libnss3.so: cannot open shared object file"
    monkeypatch.setenv("CHROMIUM", install("chrome", f"echo '{complaint}' >&2; exit 127"))
    with ThreadPoolExecutor() as pool, pytest.raises(SystemExit, match=r"sudo .* install-deps chromium"):
        pool.submit(chromium.main).result()
