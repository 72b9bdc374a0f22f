"""Writes the site: `python -m tools.build [--out DIR] [--zip FILE]`.

SITE_URL, in the environment, is the address where it will be published. Only the preview picture for chat
programs needs it. REPOSITORY_URL is the address of the source code, to which the dialog about translations
links. PATCHES turns off patches to the runtime: see tools/patches/.
"""

import argparse
import gzip
import json
import os
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from game.core import catalogue
from tools.languages import markup
from tools.site import (
    DIST,
    PYODIDE,
    WWW,
    archives,
    card,
    licences,
    locales,
    minify,
    offline,
    packing,
    page,
    runtime,
    translating,
    worker,
)
from tools.site.assets import Assets, digest
from tools.site.zips import zipped

MANIFEST = "manifest.webmanifest"
_RELEASE_ID = "<release id>"


def build(
    out: Path,
    sources: Mapping[str, bytes] | None = None,
    content: Mapping[str, bytes] | None = None,
    languages: list[locales.Language] | None = None,
) -> None:
    """Writes the site to `out`. Tests pass the other arguments to replace game/ and locales/."""
    files = _site(
        sources or archives.game_sources(), content or archives.content(), languages or locales.shipped()
    )
    if out.exists() and any(out.iterdir()) and not (out / MANIFEST).exists():
        raise SystemExit(f"{out} holds something other than a built site, so it is left alone.")
    shutil.rmtree(out, ignore_errors=True)
    for name, data in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)


def _site(
    sources: Mapping[str, bytes], content: Mapping[str, bytes], languages: list[locales.Language]
) -> dict[str, bytes]:
    assets = Assets()
    pyodide = assets.add_folder("pyodide", pyodide_files := runtime.pyodide())
    assets.add_folder("pyscript", runtime.pyscript())
    interpreter = assets.add("interpreter.js", (WWW / "interpreter.js").read_bytes())
    lock = {"info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    scripts = [path for path in assets.files if path.endswith(".js")]
    content = {**content, worker.SCRIPT: worker.script(pyodide_files, lock)}
    paths = {name: pyodide + name for name in pyodide_files}
    screens = page.screens(assets, languages)
    units = markup.units(screens)
    packed = packing.pack(minify.html(locales.marked(screens, units)), "".join(page.scripts().values()))
    downloads = archives.code(sources, packed.by_part) | content | packed.first_screens
    paths |= {name: assets.add(name, data) for name, data in downloads.items()}
    for language in languages:
        paths |= {name: assets.add(name, data) for name, data in locales.files(language, units).items()}
    shared = archives.name_of(archives.SHARED)
    on_first_use = [name for name in paths if re.split(r"[./]", name)[0] in archives.ON_FIRST_USE]
    release = {
        "id": _RELEASE_ID,
        "files": {name: [path, *_sizes(path, assets.files[path])] for name, path in paths.items()},
        "runtime": [runtime.WASM, archives.name_of("stdlib"), shared],
        "screens": {screen: [*map(archives.name_of, parts)] for screen, parts in archives.SCREENS.items()},
        "totals": {game.name: game.progress().totals(content) for game in catalogue.games() if game.progress},
        "languages": [language.tag for language in languages],
        "onFirstUse": on_first_use,
        # Each script comes before those that import it, so the first missing one is the cause of a stall.
        "scripts": scripts,
        "pyodide": pyodide,
        "lock": lock,
        "manifest": MANIFEST,
        "repository": translating.repository(os.environ.get("REPOSITORY_URL", "")),
    }
    card_address, card_files = card.picture(os.environ.get("SITE_URL", ""))
    pages = {
        MANIFEST: page.resolve(assets, MANIFEST),
        "index.html": page.render(
            packed.frame,
            packed.styles,
            release,
            {"game.zip": paths[shared], "interpreter.js": interpreter},
            card_address,
        ),
        "licences.txt": licences.text(),
    }
    # These pages name every other file by its hash, so their own hash identifies the whole release.
    name = digest("".join(pages.values()).encode())
    files = {path: text.replace(_RELEASE_ID, name).encode() for path, text in pages.items()} | assets.files
    service_worker = offline.service_worker(name, files, [paths[name] for name in on_first_use])
    not_kept_offline = (
        card_files | translating.files() | {"runtime-patches.zip": zipped(licences.patch_sources())}
    )
    return files | not_kept_offline | {"sw.js": service_worker.encode()}


def _sizes(path: str, data: bytes) -> list[int]:
    """Returns the file's size, followed by its unpacked size if it is gzipped."""
    return [len(data), len(gzip.decompress(data))] if path.endswith(".gz") else [len(data)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Builds the static site.")
    parser.add_argument("--out", type=Path, default=DIST)
    parser.add_argument("--zip", type=Path, help="also write the site as this zip")
    chosen = parser.parse_args()
    build(chosen.out)
    files = {
        p.relative_to(chosen.out).as_posix(): p.read_bytes() for p in chosen.out.rglob("*") if p.is_file()
    }
    print(f"Built {chosen.out}: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB")
    if chosen.zip:
        chosen.zip.write_bytes(zipped(files))
        print(f"Packaged {chosen.zip}")


if __name__ == "__main__":
    main()
