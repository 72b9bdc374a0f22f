"""The one header: the same on every screen, from the first paint, and on a small phone."""

from playwright.sync_api import expect

from tools.languages import LOCALES

_PLACES = """() => [...document.querySelectorAll(".header-home, .header-tools > :not([hidden])")]
  .map((part) => part.getBoundingClientRect()).map((box) => [box.left, box.top, box.right, box.bottom])"""


def test_every_screen_has_the_same_header_from_the_first_paint(visit):
    tab = visit("#/", (360, 640))
    page, header = tab.page, tab.page.get_by_role("banner")
    header.get_by_role("button", name="Who is playing?").click()
    places = tab.sign_in("Maximiliane").page.evaluate(_PLACES)
    assert len(places) == 5
    assert all(left >= 0 and right <= 360 and (top, bottom) == (0, 44) for left, top, right, bottom in places)

    for route in ("world", "territory/start", "today", "games", "class", "nowhere", "balls/tour"):
        tab.open(f"#/{route}")
        assert page.evaluate(_PLACES) == places, route
        assert page.locator('#screen :is(.language, a[href="#/"], a[href="#/games"]):visible').count() == 0
    expect(header.get_by_role("link", name="Country Balls")).to_have_attribute("href", "#/balls/menu")

    page.get_by_label("Language", exact=True).select_option("de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    tab.wait_until_ready()
    places, words = page.evaluate(_PLACES), header.inner_text()
    assert "My games" not in words
    assert {bottom for *_, bottom in places} == {44}
    page.reload(wait_until="domcontentloaded")
    expect(header).to_have_text(words, use_inner_text=True)
    assert page.evaluate(_PLACES) == places
    tab.wait_until_ready()
    assert page.evaluate(_PLACES) == places

    page.locator(".language select").select_option("")
    with page.expect_download() as download:
        page.locator(".language-file").click()
    assert download.value.path().read_bytes() == (LOCALES / "de.po").read_bytes()
