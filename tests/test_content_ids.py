"""`make content` refuses an id that is used twice, before it writes anything."""

import pytest

from tools.content import balls, territory, world


def with_first_again(records):
    return (*records, records[0])


FIRST_REGION = balls.REGION_RECORDS[0]
REPEATS = {
    "regions": (balls, "REGION_RECORDS", (*balls.REGION_RECORDS, FIRST_REGION._replace(missions=()))),
    "missions": (balls, "REGION_RECORDS", (*balls.REGION_RECORDS, FIRST_REGION._replace(id="new"))),
    "scenarios": (world, "RECORDS", with_first_again(world.RECORDS)),
    "lessons": (territory, "RECORDS", with_first_again(territory.RECORDS)),
}


@pytest.mark.parametrize("kind", REPEATS)
def test_a_repeated_id_is_refused(kind, monkeypatch, tmp_path):
    tool, name, records = REPEATS[kind]
    monkeypatch.setattr(tool, name, records)
    monkeypatch.setattr(tool, "CHOICES", tmp_path / "choices.py")
    with pytest.raises(SystemExit, match=f"two {kind} have this id"):
        tool.main([])
    assert not list(tmp_path.iterdir())
