"""Recorded games and released data, in Pyodide."""

from playwright.sync_api import expect

from tests.test_golden import GOLDEN, LINKS


def test_recorded_games_end_in_the_same_checksum_as_in_cpython(visit):
    tab = visit()
    for name, sample in LINKS.items():
        if "checksum" in sample:
            assert tab.open(sample["link"]).python("host.replayed.checksum()") == sample["checksum"], name


def test_a_released_export_brings_back_a_pending_decision_and_the_assignment(visit):
    tab = visit("#/")
    tab.page.locator("[type=file]").set_input_files(GOLDEN / "export-1.json")
    expect(tab.page.locator("#notices")).to_contain_text("Imported 2 of 2")
    expect(tab.open("#/territory").page.get_by_text("Why are you making this move?")).to_be_visible()
    expect(tab.open("#/class").page.get_by_role("textbox", name="Seed")).to_have_value("7")
