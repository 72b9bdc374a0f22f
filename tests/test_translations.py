"""Every message has its translations. `make test-fast` leaves these out, so English can be reworded first."""

from functools import cache

import pytest

from tools.languages import TEMPLATE, catalogues, checks, codes, extraction

template = cache(extraction.template)


def test_the_template_is_current():
    current = TEMPLATE.read_text("utf-8") == catalogues.template_text(template())
    assert current, "Run `make languages`."


@pytest.mark.parametrize("code", codes())
def test_every_message_is_translated_soundly_and_none_is_stale(code):
    assert [*checks.faults(catalogues.read(code), template())][:20] == []
