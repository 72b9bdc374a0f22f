import base64
import zlib
from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core import limits, link_search, links, tokens
from game.core.errors import BadData, NewerData
from game.core.facts import Fact
from game.core.session import Record
from game.core.text import undirected

RECORD = Record(
    "balls",
    1,
    '[2,{"seed":77}]',
    900,
    (3, 3, 500),
    (1, 2**70, 9),
    0xDEADBEEF,
    Fact("won", (-3, 9)),
    True,
    "Zoë 李",
)
TOKEN = links.encode(RECORD)
URL = "https://school.example/games/" + links.fragment(RECORD)


def framed(version, flags, body):
    data = tokens.numbers([version, len(body) + 1, flags]) + body
    return base64.urlsafe_b64encode(data + zlib.crc32(data).to_bytes(4)).decode().rstrip("=")


@given(st.lists(st.tuples(st.integers(0, 900), st.integers(0, 2**80))), st.text(max_size=40).map(undirected))
def test_a_record_round_trips_and_ends_in_a_letter(log, player):
    times, actions = tuple(sorted(time for time, _ in log)), tuple(action for _, action in log)
    record = replace(RECORD, times=times, actions=actions, player=player)
    assert links.decode(links.encode(record)) == record
    assert links.encode(record)[-1] == "A"


def test_a_mode_s_value_round_trips_and_is_no_game():
    token = links.pack([1, 2])
    assert links.unpack(list[int], token + ".") == [1, 2]
    for read in (lambda: links.decode(token), lambda: links.unpack(list[int], TOKEN)):
        with pytest.raises(BadData, match="damaged"):
            read()


@pytest.mark.parametrize("assignment", [False, True])
def test_an_invitation_round_trips(assignment):
    invitation = links.Invitation("territory", 1, "[2,{}]", assignment, "Week 1" * assignment)
    assert links.decode(links.encode(invitation)) == invitation


def test_a_link_cut_anywhere_says_so():
    for length in range(len(TOKEN) - 2):  # The last byte is padding.
        with pytest.raises(BadData, match="cut short"):
            links.decode(TOKEN[:length])


@given(st.integers(0, len(TOKEN) - 1), st.text(max_size=3), st.integers(0, 3))
def test_a_damaged_link_is_read_rightly_or_refused(at, inserted, removed):
    try:
        read = links.decode(TOKEN[:at] + inserted + TOKEN[at + removed :])
    except BadData:
        return
    assert read == RECORD


@given(st.integers(1, 2), st.integers(0, 31), st.binary(max_size=40))
def test_any_body_under_a_right_checksum_is_read_or_refused(version, flags, body):
    try:
        read = links.decode(framed(version, flags, body))
    except BadData:
        return
    assert links.decode(links.encode(read)) == read


def test_a_newer_link_says_so():
    with pytest.raises(NewerData):
        links.decode(framed(tokens.NOTED_VERSION + 1, 0, b"anything"))


def test_limits_are_named():
    with pytest.raises(BadData, match="holds more data than the limit"):
        links.decode(framed(1, 5, zlib.compress(bytes(limits.UNPACKED_BYTES + 1), 9, -15)))
    with pytest.raises(BadData, match="200,000 actions"):
        links.decode(framed(1, 1, tokens.numbers([0, 1, 0, 0, limits.ACTIONS + 1])))


@pytest.mark.parametrize(
    "text",
    [
        f"Here it is: {URL}.",
        f"<{URL}>",
        f"({URL}), thanks",
        f"_{URL}_",
        f"{URL}。",
        f"> {URL[:60]}\r\n> {URL[60:]}\r\n> Bye",
        f"{URL[:60]}=\n{URL[60:]}",
        f"{URL[:40]}\n{URL[40:]}",
        "x" * 49_995 + URL[URL.index("#") :],
        f"https://filter.example/v3/__{URL.replace('#', '*')}__;Iw!!AbC$",
        "https://filter.example/v2/url?u="
        + quote(URL).replace("-", "%2D").replace("_", "%5F").replace("%", "-").replace("/", "_")
        + "&d=Dw",
        f"https://filter.example/?url={quote(URL, safe='')}&data=05",
    ],
)
def test_a_link_is_found_as_people_send_it(text):
    assert [found.route.token for found in link_search.find(text) if found] == [TOKEN]
