"""Fills in index.html. tools/site/packing.py takes the screens out of it again, to be downloaded by route."""

import html
import json
import re
import tomllib
from collections.abc import Callable, Mapping
from string import Template

from game import __version__
from game.core import catalogue
from game.core.description import GameDescription
from game.core.routes import Route
from tools.site import NODE_MODULES, ROOT, WWW, class_form, locales, minify
from tools.site.assets import Assets
from tools.site.offline import integrity

_SCRIPTS = {
    "downloads.js": ("downloads.js", "database.js", "language.js"),
    "loader.js": ("canvas.js", "templates.js", "screens.js", "header.js", "loader.js"),
}
_LATER = ("styles", *_SCRIPTS, "release", "pyscript.toml", "plugins", "policy", "card")


def screens(assets: Assets, languages: list[locales.Language]) -> str:
    """The page's HTML, still without its scripts and styles."""
    modes = "\n".join(_mode(assets, path.name) for path in sorted(WWW.glob("*-*.html")))
    given = {name: f"{{{{{name}}}}}" for name in _LATER} | {"modes": modes}
    template = (ROOT / "index.html").read_text("utf-8")
    whole = fill(template, lambda name: given[name] if name in given else resolve(assets, name))
    return whole.replace("{{languages}}", locales.options(languages))


def scripts() -> dict[str, str]:
    """Returns the page's two inline scripts, minified."""
    return {
        name: minify.code("".join((WWW / file).read_text("utf-8") for file in files), "js")
        for name, files in _SCRIPTS.items()
    }


def render(template: str, sheets: str, release: object, runtime_names: Mapping[str, str], card: str) -> str:
    styles = sheets + "".join(f".for-{game.name}{{--tint:{game.color}}}" for game in catalogue.games())
    inline = scripts()
    config = tomllib.loads(fill((ROOT / "pyscript.toml").read_text("utf-8"), runtime_names.__getitem__))
    given = {
        "card": card,
        "styles": styles,
        "release": json.dumps(release, separators=(",", ":")),
        "pyscript.toml": html.escape(json.dumps(config)),
        "plugins": json.dumps({"plugins": config["plugins"]}),
        "policy": _policy([*inline.values()], styles),
    }
    return fill(template, (given | inline).__getitem__)


def _mode(assets: Assets, name: str) -> str:
    """`balls-tour.html` is the screen of `#/balls/tour`, and its `<h1>` names the tab."""
    body = resolve(assets, name)
    heading = re.search(r"<h1[^>]*>(.*?)</h1>", body, re.DOTALL)
    title = re.sub(r"<[^>]*>", "", heading[1]).strip() + " · " if heading else ""
    screen = name.removesuffix(".html")
    return f'<template id="screen-{screen}" data-title="{title}Three Fronts">{body}</template>'


def fill(template: str, value_of: Callable[[str], str]) -> str:
    return re.sub(r"\{\{([\w./-]+)\}\}", lambda match: value_of(match[1]), template)


def resolve(assets: Assets, name: str) -> str:
    """A flag or an icon becomes a hashed address, and any other file its own text.

    A file in www/each-game/ is repeated for every game, with its `$name`, `$title` and `$short_title`.
    """
    folder, _, file = name.partition("/")
    if folder == "each-game":
        repeated = Template((WWW / name).read_text("utf-8"))
        text = "".join(repeated.substitute(_names_of(game)) for game in catalogue.games())
        return fill(text, lambda inner: resolve(assets, inner))
    if folder == "flags":
        flag = (NODE_MODULES / "flag-icons/flags/1x1" / file).read_bytes()
        # Firefox draws an SVG on a canvas only if it states a size.
        sized = flag.replace(b"<svg ", b'<svg width="512" height="512" ', 1)
        return assets.add(name, sized)
    if name == "version":
        return __version__
    if name == "class-kinds":
        return class_form.first_fields()
    if name == "languages":
        return "{{languages}}"  # The menu's choices, which `screens` fills in.
    if folder == "icons":
        return assets.add(file, (WWW / name).read_bytes())
    return fill((WWW / name).read_text("utf-8"), lambda inner: resolve(assets, inner))


def _names_of(game: GameDescription) -> dict[str, str]:
    titles = {"title": game.title(), "short_title": game.short_title()}
    hidden = {"hidden_without_daily": "" if game.daily else "hidden"}
    first = {"first_screen": Route(game.name, place=game.first_place).fragment}
    return {"name": game.name} | hidden | first | {key: html.escape(title) for key, title in titles.items()}


def _policy(scripts: list[str], styles: str) -> str:
    def allow(text: str) -> str:
        return f"'{integrity(text.encode())}'"

    return "; ".join(
        [
            "default-src 'self'",
            f"script-src 'self' 'wasm-unsafe-eval' {' '.join(map(allow, scripts))}",
            f"style-src {allow(styles)}",
            "img-src 'self' data:",
            "worker-src 'self' data:",  # The lab's worker, which from such an address inherits this policy.
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'none'",
        ]
    )
