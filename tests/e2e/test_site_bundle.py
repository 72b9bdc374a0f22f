"""What the build writes, and the server's error messages."""

import json
import re
import socket
import subprocess
import sys
from zipfile import ZipFile

import pytest

from game import GAMES
from tools.bench.start import BUDGET, PAINT_BUDGET, bytes_before_paint
from tools.languages import markup
from tools.patches import library
from tools.serve import Site
from tools.site import ROOT, annotations, archives, card, deferred, hidden_parts, packing, styles


def test_every_asset_is_content_hashed(dist):
    files = [path for path in dist.rglob("*") if path.is_file() and path.parent.name != "translations"]
    unhashed = {path.name for path in files if not re.search(r"\.[0-9a-f]{10}[./]", path.as_posix())}
    assert unhashed == {"index.html", "licences.txt", "manifest.webmanifest", "runtime-patches.zip", "sw.js"}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_takes_input_within_the_download_budget_and_without_the_others(visit, dist, game):
    with Site(dist, gzipped=True) as site:
        visit(f"#/{game}", url=site.url)
        sent = list(site.sent)
    assert sum(size for _, size in sent) <= BUDGET
    archives_sent = sorted(re.split("[/.]", name)[1] for name, _ in sent if name.endswith(".gz"))
    assert archives_sent == sorted(["stdlib", "game", game])


def test_every_first_screen_is_within_the_budget_of_a_first_paint(dist):
    sizes = bytes_before_paint(dist)
    assert {"home", *GAMES, "balls-tour", "class"} <= sizes.keys()
    assert {screen: size for screen, size in sizes.items() if size >= PAINT_BUDGET} == {}


def test_a_first_paint_gets_the_rules_that_may_match_and_no_others():
    html = '<p class="a"><i class="b" hidden><u class="c"></u></i><template><s class="d"></s></template></p>'
    classes = styles.classes_on_show(markup.tree(html))
    assert classes == {"a", "b"}
    kept = '.c,.a>.b{content:"}"}.a:not(.c,.d) [href$=".d"]{top:0}@keyframes k{0.5%{top:0}}'
    sheet = ".a .c{top:0}" + kept + "@media print{.d{top:0}}@media(width:1.5em){.d{top:0}p{top:0}}"
    assert styles.rules_for(classes, sheet) == kept + "@media(width:1.5em){p{top:0}}"


def test_a_first_paint_gets_hidden_parts_empty_but_sentences_whole():
    sentence = "<p hidden>Press <b>here</b></p>"
    html = f'<div>{sentence}\n<div hidden title=">"><div><hr></div></div><dialog><hr></dialog></div>'
    whole, emptied = hidden_parts.marked_and_emptied(html)
    assert whole.replace(hidden_parts.MARK, "") == html
    parts = '<div data-later hidden title=">"></div><dialog data-later></dialog>'
    assert emptied == f"<div>{sentence}\n{parts}</div>"


def test_only_the_annotations_of_functions_are_left_out_and_lines_keep_their_numbers():
    source = 'class A:\n    x: int\n    def f(é: "A", *b: int,\n          c: int = 1) -> list[int]: ...\n'
    lines = annotations.stripped(source.encode()).decode().splitlines()
    assert [line.replace(" ", "") for line in lines] == ["classA:", "x:int", "deff(é,*b,", "c=1):..."]


def test_no_screen_has_a_class_whose_rules_are_all_in_archives_that_it_does_not_download(dist):
    styled = {name: {*re.findall(r"\.([\w-]+)", sheet)} for name, sheet in styles.sheets().items()}
    templates = {}
    for archive in dist.glob("assets/*.zip.gz"):
        if screens := archives.unpacked(archive.read_bytes()).get("screens.json"):
            templates |= json.loads(screens)["templates"]
    for path in dist.glob("assets/screens/*.json"):
        screen = path.name.partition(".")[0]
        html = templates[f"screen-{screen}"]
        used = {name for names in re.findall(r'class="(.*?)"', html) for name in names.split()}
        parts = {None, *packing.parts_with(screen)}
        used = used.difference(*(names for sheet, names in styled.items() if packing.part_of(sheet) in parts))
        for sheet, text in styles.sheets().items():
            assert not [name for name in used if re.search(rf"[{{}},]\.{name}[{{,]", text)], (screen, sheet)


def test_the_page_names_no_other_origin(dist):
    policy = re.search(r'Content-Security-Policy" content="(.*?)"', (dist / "index.html").read_text("utf-8"))[
        1
    ]
    assert "default-src 'self'" in policy
    assert re.findall(r"([\w-]+) [^;]*(?:data|blob):", policy) == ["img-src", "worker-src"]
    assert not re.search(r"https?:|\*|'unsafe-", policy)


def test_every_licence_has_its_text_and_the_changes_to_the_runtime_have_their_source(dist):
    _, *pieces = (dist / "licences.txt").read_text("utf-8").split("=" * 78 + "\n")
    sections = dict(zip(pieces[::2], pieces[1::2], strict=True))
    names = "Pyodide CPython @pyscript/core flag-icons visionscarto qrcodegen Expat libffi HACL* mpdecimal"
    names += " Zstandard stackframe error-stack-parser @codemirror/view"
    assert [name for name in names.split() if not any(title.startswith(name) for title in sections)] == []
    grant = re.compile("permission|redistribution and use|grant", re.IGNORECASE)
    assert [title.split()[0] for title, text in sections.items() if not grant.search(text)] == [
        "Changes",
        "Natural",
    ]
    assert "tools/patches/wasm_exports.py" in ZipFile(dist / "runtime-patches.zip").namelist()


def test_the_chat_card_s_picture_is_there_and_no_player_downloads_it(dist):
    page = (dist / "index.html").read_text("utf-8")
    picture = re.search(r'property="og:image" content=".*?(assets/.*?)"', page)[1]
    assert (dist / picture).read_bytes() == card.PICTURE.read_bytes()
    assert page.count(picture) == 1
    assert picture not in (dist / "sw.js").read_text("utf-8")


def test_the_chat_card_s_picture_is_under_the_site_s_address_however_that_is_typed():
    path, _ = card.picture("")
    for ending in ("", "/", "/#/", "/index.html"):
        assert card.picture(f"https://example.org/games{ending}")[0] == f"https://example.org/games/{path}"
    with pytest.raises(SystemExit, match="whole address"):
        card.picture("example.org/games")


def modules(dist, part):
    (archive,) = dist.glob(f"assets/{part}.*.zip.gz")
    return {name.rpartition(".")[0] for name in archives.unpacked(archive.read_bytes())}


def test_each_archive_holds_its_own_part_and_nothing_that_only_the_command_line_uses(dist):
    assert "game/main" in modules(dist, "game")
    for part in (*GAMES, "classroom"):
        ours = {name for name in modules(dist, part) if name.startswith("game/")}
        assert f"game/{part}/page/__init__" in ours
        others = {
            name for name in ours if not name.startswith(f"game/{part}/") and f"/for_{part}" not in name
        }
        marking = {f"game/{game}/teaching" for game in (*GAMES, "lab")}
        marking |= {"game/core/assignments", "game/core/game_marker", "game/core/marks"}
        assert others == (marking if part == "classroom" else set())
        assert not [name for name in ours if {"measure", "commands"} & {*name.split("/")}]
    assert "csv" in modules(dist, "classroom") - modules(dist, "stdlib")


def test_a_module_is_deferred_only_if_nothing_reaches_it_but_through_a_gate():
    sources = {
        "game/a/__init__.py": b'later("game.a.page:P"), later("game.a.mode.page:show")',
        "game/a/page.py": b"def f():\n    from game.a.mode import records",
        "game/a/words.py": b"",
        "game/a/board.py": b"",
        "game/a/mode/__init__.py": b"",
        "game/a/mode/records.py": b"",
        "game/a/mode/page.py": b"from game.a import board, words\nimport game.a.mode.records, game.b",
        "game/b.py": b'import_module("game.a.board")',
    }
    group = deferred.Group("a-modes", "a", {"game.a": ["game.a.mode.page"]})
    later = deferred.paths(group, sources, lambda path: path.split("/")[1])
    assert later == {"game/a/mode/page.py", "game/a/words.py"}
    assert deferred.divided_packages(later) == ["game.a", "game.a.mode"]


def test_a_screen_brings_every_part_that_its_code_imports():
    # A game's teaching.py comes with the teacher's page, but is imported only once its game has arrived.
    sources = {
        name: text for name, text in archives.game_sources().items() if not name.endswith("/teaching.py")
    }
    for screen, parts in archives.SCREENS.items():
        own = (source for name, source in sources.items() if archives.part_of(name) in parts)
        names = (name for name in library.imports(own) if name.startswith("game.") and ".for_" not in name)
        imported = {name.split(".")[1] for name in names}
        assert imported & {*archives.PARTS} <= {*parts}, screen


@pytest.mark.parametrize("busy", [True, False])
def test_a_port_that_cannot_be_used_gets_one_line(busy):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1]) if busy else "eighty"
        command = [sys.executable, "-m", "tools.serve", "--port", port]
        result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert ("is busy" if busy else "must be a number") in line
