"""Every screen on a small phone. phone.py has the rules."""

import pytest

from tests.e2e import phone
from tests.e2e.faults import Faulty, held
from tests.e2e.screens.steps import Screen


@pytest.mark.parametrize("size", phone.SIZES, ids="{0[0]}x{0[1]}".format)
def test_what_a_press_changes_and_the_next_press_are_in_view_on_every_screen(visit, size):
    if found := phone.faults(visit(size=size, has_touch=True, locale="en")):
        pytest.fail("\n".join(found), pytrace=False)


def test_the_check_finds_planted_faults(visit, dist, monkeypatch):
    planted = """(sentence) => {
      const screen = document.querySelector("#screen");
      screen.innerHTML = `<div><h1>A heading is not counted.</h1>
        <details><summary>More</summary>${sentence}</details><ul data-list><li>${sentence}</li></ul>
        <b>A label</b><button>Go</button><button id="off" disabled>Off</button>
        <a href="#/">Under</a><i></i><u>Far</u><p>${sentence.repeat(27)}</p></div>`;
      const styles = {
        a: "position: fixed; top: 450px",
        i: "position: fixed; inset: 440px 0 140px; background: red; pointer-events: none",
        u: "position: absolute; top: 2000px; width: 500px",
      };
      for (const name in styles) screen.querySelector(name).style.cssText = styles[name];
    }"""
    monkeypatch.setattr(phone, "SETTLING_MS", 0)
    with Faulty(dist, r"\.wasm", held) as site:
        tab = visit(size=(360, 640), url=site.url)
        phone.add_probes(tab)
        tab.page.goto(site.url, wait_until="domcontentloaded")
        tab.page.wait_for_selector("#screen > *")
        tab.page.evaluate(planted, "Three short words. ")

        def faults(changed, next_press):
            *found, sideways, words = phone.faults_of(tab, Screen("", changed=changed, next_press=next_press))
            assert (sideways, words[:13]) == ("main scrolls sideways", "has 81 words:")
            return [fault.rpartition(") ")[2] for fault in found]

        assert faults("#screen h1", "#screen button") == []
        assert faults(None, "#off") == ["its entry does not name `changed`", "is disabled"]
        assert faults("#screen a", "#screen b") == ["is covered by i", "is not a control"]
        assert faults("#screen > div", "#none") == ["is the whole screen", "is not displayed"]
        assert faults("#screen u", "#screen button")[0].endswith("px below what is in view")
        tab.page.close()
