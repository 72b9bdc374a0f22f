"""Installs the wheel in an empty Python environment, and runs it outside the checkout."""

import json
import os
import subprocess
import sys
import venv
from zipfile import ZipFile

import pytest

from game import GAMES, __version__
from tools.site import ROOT

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("installed")
    subprocess.run([*PIP, "wheel", "--no-index", "--no-build-isolation", "-w", home, ROOT], check=True)
    venv.create(home / "python")
    install = ["--python", home / "python/bin/python", "install", "--no-index", "--no-compile"]
    subprocess.run([*PIP, *install, *home.glob("*.whl")], check=True)
    return home


def run(home, line, typed=""):
    command = [home / "python/bin/three-fronts", *line.split()]
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    return subprocess.run(
        command, cwd=home, env=env, input=typed, capture_output=True, text=True, timeout=120
    )


def test_it_holds_every_file_of_the_package(home):
    files = (path for path in (ROOT / "game").rglob("*.*") if "__pycache__" not in path.parts)
    (wheel,) = home.glob("*.whl")
    shipped = {name for name in ZipFile(wheel).namelist() if ".dist-info/" not in name}
    assert shipped == {path.relative_to(ROOT).as_posix() for path in files}


def test_the_wheel_the_command_and_the_changelog_agree_on_the_version(home):
    assert run(home, "--version").stdout == f"Three Fronts {__version__}\n"
    assert next(home.glob("*.whl")).name.split("-")[1] == __version__
    assert (ROOT / "CHANGELOG.md").read_text("utf-8").split("\n## ")[1].split()[0] == __version__


def test_the_commands_run_from_any_folder(home):
    assert run(home, "territory gtp", "name\nplay b D4\nlist_stones b\n").stdout.split()[-1] == "D4"
    assert json.loads(run(home, "territory puzzles --json").stdout)[0]["answers"]
    (home / "bot.py").write_text("def turn(view): pass")
    assert json.loads(run(home, "balls match bot.py --games 1 --json").stdout)["lost"] == 1


@pytest.mark.parametrize("game", ["", *GAMES])
def test_usage_names_the_command_as_it_was_called(home, game):
    assert run(home, game).stderr.startswith(f"usage: three-fronts {game}")
    here = subprocess.run([sys.executable, "-m", "game", *game.split()], cwd=ROOT, capture_output=True)
    assert here.stderr.decode().startswith(f"usage: python3 -m game {game}")
