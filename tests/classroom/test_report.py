"""Which assignment a result answers, how it is flagged and exported, and what the teacher can correct."""

import csv
import io
from dataclasses import replace

import pytest

from game.classroom import export, tables
from game.classroom.entry import route_of
from game.classroom.gradebook import unlisted
from game.classroom.progress import GRADEBOOK
from game.classroom.report import commonest_mistakes
from game.core import links, seals
from game.core.errors import BadData
from game.core.facts import Fact
from game.core.session import Session
from game.core.work import finish
from game.territory.coach.report import report
from game.territory.course.worksheets import Answers, Tries, Worksheet
from game.territory.puzzles import addresses
from game.territory.rules import RULES
from game.territory.rules.model import Colour, Level, Move, Setup
from tests.classroom.pupils import (
    ASSIGNED,
    INVITATION,
    MARKER,
    SITE,
    TERRITORY,
    Teacher,
    link,
    noted,
    pasted,
    session,
)
from tests.samples import mid_game
from tests.test_golden import LINKS

WEEK_1 = TERRITORY.to_play("Week 1", ASSIGNED)
OTHER = Setup(Level.BEGINNER, seed=8)


def altered(number, **changes):
    return SITE + links.fragment(replace(session(number).record(), **changes))


def metrics(row):
    return tuple(cell.percent for cell in row.mark.cells[-4:])


def table(*rows):
    return "Name,Link\n" + "\n".join(f'"{name}",{address}' for name, address in rows)


def test_marks_come_from_the_moves_and_not_from_the_link():
    (row,) = Teacher(altered(2, standing=Fact("finished", (64, 0)))).rows
    game = session(2).state
    assert [row.mark.csv["Blue"], row.mark.csv["Red"]] == [
        game.seen_by(side).score().total for side in Colour
    ]
    assert metrics(row) == tuple(finish(report(game, Colour.BLUE)).metrics)


def test_files_of_one_name_and_pastes_add_up_by_content():
    teacher = Teacher(link(4, "Dee"))
    for number, name in ((1, "Ana"), (2, "Ben"), (3, "Cy"), (1, "Ana")):
        teacher.book.add(pasted(link(number, name), "three-fronts-territory.txt"))
    assert teacher.flags == [("Dee",), ("Ana",), ("Ben",), ("Cy",)]


def test_a_sheet_dropped_again_as_it_fills_loses_its_stale_problems():
    teacher = Teacher(table(("Ana", link(1)), ("Ben", "")), table(("Ana", link(1)), ("Ben", link(2))))
    assert (teacher.flags, teacher.report.problems) == ([("Ana",), ("Ben",)], [])


def test_both_of_a_pair_are_scored():
    pair = Session(RULES, Setup(two_players=True, seed=1))
    for move in links_of_pair():
        pair.act(move)
    teacher = Teacher(SITE + links.fragment(pair.record("Ana\nBen", "Pairs")))
    assert teacher.flags == [("Ana", "Played blue in a pair"), ("Ben", "Played red in a pair")]
    assert [metrics(row) for row in teacher.rows] == [
        tuple(finish(report(pair.state, side)).metrics) for side in Colour
    ]
    released = Teacher(table(("Cy", SITE + LINKS["links-1/territory-two-players"]["link"])))
    assert [row.pupil for row in released.rows] == ["Cy", "No name (Row 2)"]


def links_of_pair():
    record = links.decode(route_of(LINKS["links-1/territory-two-players"]["link"]).token)
    return map(RULES.unpack_action, record.actions)


def test_a_name_can_be_edited_and_rows_merged_and_removed():
    teacher = Teacher(link(1), link(2, "Benji"), link(3, "Ben Okoro"), link(4, "Test"))
    nameless, benji, ben, test = teacher.rows
    teacher.book.give(nameless.keys, unlisted("Ana"))
    teacher.book.give(benji.keys + ben.keys, unlisted("Ben Okoro"))
    teacher.book.removed += test.keys
    teacher.book.add(pasted(f"{link(1)}\n{link(4, 'Test')}"))
    again = "More than one game from this pupil"
    assert sorted(teacher.flags) == [
        ("Ana",),
        ("Ben Okoro", again),
        ("Ben Okoro", again, "Another result counts"),
    ]
    assert ([pupil.name for pupil in teacher.report.pupils], teacher.report.removed) == (
        ["Ana", "Ben Okoro"],
        1,
    )


def test_flags():
    unfinished = SITE + links.fragment(session(4).retry_from(6).record("Eve"))
    rows = ("Ana", link(1)), ("Ben", link(1)), ("Cy", link(2, setup=OTHER)), ("Eve", unfinished)
    teacher = Teacher(table(*rows), made=[WEEK_1])
    assert teacher.flags == [
        ("Ana", "Duplicate: same game as Ben"),
        ("Ben", "Duplicate: same game as Ana"),
        ("Cy", "Off the assignment: Beginner computer, seed 8"),
        ("Eve", "Retried from the review", "Unfinished"),
    ]
    assert [row.counted for row in teacher.rows] == [True, False, True, True]


def test_results_find_their_own_assignment_on_any_computer():
    texts = (
        link(1, "Ana", assignment="Week 1"),
        link(2, "Ana", assignment="Week 2"),
        link(3, "Ben", assignment="Week 1"),
    )
    built = Teacher(*texts).report
    assert [(one.assignment.title, len(one.rows)) for one in built.results] == [("Week 1", 2), ("Week 2", 1)]
    columns = tables.of_pupils(built)
    first, second = (str(row.mark.percent) for row in built.results[0].rows)
    assert [[column.cell(pupil).text for column in columns[:3]] for pupil in built.pupils] == [
        ["Ana", first, str(built.results[1].rows[0].mark.percent)],
        ["Ben", second, "Not handed in"],
    ]


def test_every_link_is_scored_or_listed_with_its_reason():
    balls = SITE + links.fragment(mid_game("balls").record())
    huge = altered(1, actions=(1,) * 200_000, times=(0,) * 200_000)
    addresses = [
        INVITATION,
        balls,
        altered(1, version=99),
        altered(1, actions=(1, 1), times=(0, 0)),
        link(1)[:-30],
        huge,
        "",
    ]
    reasons = [
        "set-up link",
        "another game",
        "newer version",
        "against the rules",
        "cut short",
        "16,000 bytes",
        "no result link",
    ]
    built = Teacher(
        table(("Zed", link(2)), *((f"Pupil {chr(65 + n)}", one) for n, one in enumerate(addresses)))
    ).report
    assert len(built.rows) == 1
    assert [reason in row.reason for reason, row in zip(reasons, built.problems, strict=True)] == [True] * 7


def test_a_game_with_the_computer_s_moves_forged_is_flagged_and_not_counted():
    forged = Session(RULES, ASSIGNED)
    forged.act(session(2).state.moves[0])
    forged.act(
        Move(next(cell for cell in (0, 7, 56) if cell not in [m.cell for m in session(2).state.moves[:2]]))
    )
    released = SITE + LINKS["links-1/territory-mid-game"]["link"]
    teacher = Teacher(
        table(("Ana", link(2)), ("Ben", SITE + links.fragment(forged.record())), ("Cy", released))
    )
    assert len(teacher.rows) == 3
    assert finish(MARKER.check_the_computer(teacher.links, lambda *_: None))
    assert [any("do not match" in flag for flag in row.flags) for row in teacher.rows] == [False, True, False]
    assert [row.counted for row in teacher.rows] == [True, False, True]


def puzzles_in(assignment):
    return links.unpack(Worksheet, route_of(assignment.fragment).token).puzzles


def answers(assignment, player, tries):
    sheet = links.unpack(Worksheet, route_of(assignment.fragment).token)
    return f"{SITE}#/territory/answers/{links.pack(Answers(sheet, player, tuple(one.text for one in tries)))}"


def test_puzzles_are_marked_again_and_the_grid_shows_the_first_wrong_try():
    assignment = TERRITORY.puzzles("Captures", "capture", "easy", 5)
    entry = TERRITORY._catalogue[puzzles_in(assignment)[0]]
    right = min(entry.book)
    wrong = next(cell for cell in range(64) if entry.puzzle.legal() >> cell & 1 and cell not in entry.book)
    rest = [Tries()] * 4
    teacher = Teacher(
        answers(assignment, "Ana", [Tries((right,)), *rest]),
        answers(assignment, "Ben", [Tries((wrong, right)), *rest]),
    )
    (results,) = teacher.report.results
    first = tables.of_results(results)[3]
    name = "ABCDEFGH"[wrong % 8] + str(wrong // 8 + 1)
    assert ([first.cell(row).text for row in results.rows], first.foot) == (["✓", name], "1")
    assert [row.mark.percent for row in results.rows] == [20, 0]
    (common,) = commonest_mistakes(results)
    practice = common.mistake.practice("Again")
    assert practice.items and all(id.startswith("c-") and id != entry.id for id in puzzles_in(practice))


@pytest.mark.parametrize("order", [1, -1])
def test_of_a_pupil_s_two_results_the_more_complete_counts_and_counts_once(order):
    assignment = TERRITORY.puzzles("Captures", "capture", "easy", 2)
    first, second = (TERRITORY._catalogue[id] for id in puzzles_in(assignment))
    wrong = next(cell for cell in range(64) if second.puzzle.legal() >> cell & 1 and cell not in second.book)
    right, missed = Tries((min(first.book),)), Tries((wrong,))
    hers = [
        noted(answers(assignment, "Ana", tries), sign_in="one")
        for tries in ([Tries(), missed], [right, missed])
    ]
    teacher = Teacher(*hers[::order])
    built = teacher.report
    (ana,), (results,), (_, figure, flags) = built.pupils, built.results, tables.of_pupils(built)
    assert (figure.cell(ana).text, figure.foot) == ("50", "50")
    assert flags.cell(ana).text == "More than one result from this pupil"
    assert (commonest_mistakes(results)[0].pupils, tables.of_results(results)[4].foot) == (1, "1")
    assert [row["Gradebook"] for row in csv.DictReader(io.StringIO(teacher.csv()))] == ["", "50"][::order]


def test_assignments_of_one_title_are_told_apart():
    made = [WEEK_1, TERRITORY.lessons("Week 1", ["capture"]), TERRITORY.lessons("Week 2", ["capture"])]
    assert [results.name for results in Teacher(made=made).report.results] == [
        *(f"Week 1 · {one.about}" for one in made[:2]),
        "Week 2",
    ]


def test_a_new_title_gets_new_puzzles_and_an_old_title_its_own():
    made = []
    for title in ("Week 1", "Week 2", "Week 3"):
        made.append(TERRITORY.puzzles(title, "", "easy", 5, made))
    assert len({item for one in made for item in puzzles_in(one)}) == 15
    assert [TERRITORY.puzzles(one.title, "", "easy", 5, made) for one in made] == made


def test_each_common_mistake_of_a_game_has_its_lesson():
    (results,) = Teacher(link(1), link(3), link(5)).report.results
    common = commonest_mistakes(results)
    assert [one.pupils for one in common] == sorted((one.pupils for one in common), reverse=True)
    assert all(one.mistake.practice("").about.startswith("Lesson") for one in common) and common


def test_a_teacher_s_position_is_proved_before_it_is_set():
    puzzle = TERRITORY._catalogue[puzzles_in(TERRITORY.puzzles("", "capture", "hard", 5))[-1]].puzzle
    easy = TERRITORY._catalogue[puzzles_in(TERRITORY.puzzles("", "capture", "easy", 5))[0]].puzzle
    address = f"{SITE}#/territory/{addresses.of_puzzle(easy)}"
    assert finish(TERRITORY.positions("Mine", [address])).items == ("Position 1",)
    for bad, reason in (
        (f"{SITE}#/territory/{addresses.of_puzzle(puzzle.within(1))}", "cannot solve"),
        (INVITATION, "Link 2"),
    ):
        with pytest.raises(BadData, match=reason):
            finish(TERRITORY.positions("Mine", [address, bad]))


def test_a_saved_gradebook_opens_whole_elsewhere():
    teacher = Teacher(f"Thanks: {link(1)}", link(2, "Ben"), pupils=["Ana", "Ben", "Cy"])
    teacher.book.give(teacher.rows[0].keys, teacher.book.pupils[0].owner)
    elsewhere = Teacher()
    for _ in range(2):
        elsewhere.book.take_in(
            GRADEBOOK.read(seals.unseal(seals.seal(GRADEBOOK.name, GRADEBOOK.schema, teacher.book)))
        )
    assert elsewhere.csv() == teacher.csv()


@pytest.mark.parametrize("separator", ",;")
def test_the_csv_keeps_the_released_columns(separator):
    teacher = Teacher(table(("Ana", link(2)), ("Ben", "forgot")), pupils=["Ana", "Cy"], made=[WEEK_1])
    header, ana, cy, ben = csv.reader(io.StringIO(teacher.csv(separator)), delimiter=separator)
    assert ",".join(header[:16]) == (
        "\ufeffPupil,Source,Blue,Red,Objectives met,Analyze (of 10),Plan (of 5),Compare (of 5),Adapt (of 2),"
        "Justify (of 5),Strategic Thinking Score,Planning Score,Adaptability Score,"
        "Reasoning Quality Score,Flags,Link"
    )
    mark = teacher.rows[0].mark
    game = session(2).state
    coached, points = finish(report(game, Colour.BLUE)), [game.seen_by(side).score().total for side in Colour]
    met = sum(aim.done >= aim.target for aim in coached.objectives)
    figures = [*points, met, *(aim.done for aim in coached.objectives), *coached.metrics]
    assert ana == ["Ana", "Row 2", *map(str, figures), "", link(2), "Week 1", "", "", "", str(mark.percent)]
    assert (cy[0], cy[14], ben[0], ben[14][:10]) == ("Cy", "Not handed in", "Ben", "Not scored")


@pytest.mark.parametrize(
    "name", ["=1+1", "007", "May 5", "5 mai", "$5", "#N/A", "TRUE", "a;=1+1;", "@x", "R$ 5"]
)
def test_a_name_stays_text_in_a_spreadsheet_whichever_separator_opens_it(name):
    text = Teacher(link(1, name), link(1, "Ben")).csv()
    assert list(csv.reader(io.StringIO(text)))[1][0] == "'" + name
    for separator in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.lstrip(' "')[:1] in tuple("=+@")]


@pytest.mark.parametrize("name", ["Ana", "May", "Pupil 5", "Zoë O'Neil", "李雷", "مريم", "Lima, Ana"])
def test_an_ordinary_name_is_written_as_it_is(name):
    assert export.as_text(name) == name
