"""What the build writes, and the server's complaints."""

import gzip
import re
import socket
import subprocess
import sys

import pytest

from tools.site import ROOT, archives


def test_every_asset_is_content_hashed_and_the_whole_fits_the_download_budget(dist):
    files = [path for path in dist.rglob("*") if path.is_file()]
    unhashed = {path.name for path in files if not re.search(r"\.[0-9a-f]{10}[./]", path.as_posix())}
    assert unhashed == {"index.html", "licences.txt", "manifest.webmanifest", "sw.js"}
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) <= 5_600_000


def test_the_page_names_no_other_origin_and_the_licences_are_there(dist):
    policy = re.search(r'Content-Security-Policy" content="(.*?)"', (dist / "index.html").read_text("utf-8"))[
        1
    ]
    assert "default-src 'self'" in policy
    assert not re.search(r"https?:|\*|'unsafe-", policy)
    licences = (dist / "licences.txt").read_text("utf-8")
    assert all(name in licences for name in ("Pyodide", "CPython", "@pyscript/core", "flag-icons", "workbox"))


def test_the_game_archive_leaves_out_what_only_the_command_line_uses(dist):
    (archive,) = dist.glob("assets/game.*.zip")
    names = {name.rpartition(".")[0] for name in archives.unzipped(archive.read_bytes())}
    assert {"game/main", "game/balls/page/__init__"} <= names
    assert not [name for name in names if "measure" in name or "commands" in name]


@pytest.mark.parametrize("busy", [True, False])
def test_a_port_that_cannot_be_used_gets_one_line(busy):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1]) if busy else "eighty"
        command = [sys.executable, "-m", "tools.serve", "--port", port]
        result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert ("is busy" if busy else "must be a number") in line
