"""JavaScript values stay inside game/browser. import-linter checks who imports `js` and `pyodide`."""

import ast

from tools.site import ROOT

RAW_MODULES = {f"game.browser.{name}" for name in ("bridge", "controls", "focus")}
RAW_ATTRIBUTES = {"_node", "listen", "proxy"}


def raw_uses(source):
    """Yields each import or attribute through which the source could get a JavaScript value."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.ImportFrom(module, names):
                yield from RAW_MODULES & {module, *(f"{module}.{alias.name}" for alias in names)}
            case ast.Attribute(owner, name) if name in RAW_ATTRIBUTES and ast.unparse(owner) != "self":
                yield name
            case ast.Call(ast.Attribute(_, "buffer")):
                yield "buffer"


def test_no_other_package_holds_a_javascript_value():
    paths = [path for path in (ROOT / "game").rglob("*.py") if ROOT / "game/browser" not in path.parents]
    assert [(path.name, use) for path in paths for use in raw_uses(path.read_text("utf-8"))] == []


def test_each_way_to_a_javascript_value_is_found():
    source = "from game.browser import bridge, device; box._node.click(); scope.listen(); file.buffer()"
    assert sorted(raw_uses(source)) == ["_node", "buffer", "game.browser.bridge", "listen"]
