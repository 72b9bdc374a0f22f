"""SGF, GTP and the other commands."""

import subprocess
import sys
from itertools import product

import pytest
from sgfmill import boards, common
from sgfmill import sgf as reader

from game.territory import commands
from game.territory.gtp import Engine
from game.territory.measure import learners, pupil_session
from game.territory.rules.model import Colour, Level, Setup
from game.territory.view.sgf import sgf
from tests.territory.positions import game_of
from tools import gnugo
from tools.site import ROOT


def engine_after(*lines, level=Level.BASIC):
    engine = Engine(level, seed=3)
    for line in lines:
        assert engine.answer(line).startswith("="), line
    return engine


def said(engine, line):
    answer = engine.answer(line)
    assert answer.startswith("= ") and answer.endswith("\n\n"), answer
    return answer[2:-2]


def test_sgfmill_reads_a_game_back():
    game = pupil_session(Setup(Level.BASIC, seed=5)).state
    read = reader.Sgf_game.from_string(sgf(game))
    theirs = boards.Board(read.get_size())
    for node, move in zip(read.get_main_sequence()[1:], game.moves, strict=True):
        colour, (row, column) = node.get_move()
        theirs.play(row, column, colour)
        assert (7 - row) * 8 + column == move.cell
        assert node.has_property("C") == bool(move.reason)
    lead = game.seen_by(Colour.BLUE).lead()
    assert lead == theirs.area_score() != 0
    assert read.get_root().get("RE") == f"{'B' if lead > 0 else 'W'}+{abs(lead)}"


def test_an_unfinished_game_has_reasons_and_no_result():
    root, first, _ = reader.Sgf_game.from_string(sgf(game_of("A1 H8"))).get_main_sequence()
    assert not root.has_property("RE")
    assert first.get("C") == "Reason: Expand territory\nPrediction: I will gain territory or build a boundary"


def test_the_required_commands_are_known():
    engine = engine_after()
    required = "protocol_version name version known_command list_commands quit boardsize clear_board komi"
    listed = said(engine, "list_commands").split("\n")
    assert {*required.split(), "play", "genmove", "list_stones", "final_score"} <= set(listed)
    assert [said(engine, f"known_command {name}") for name in ("play", "fly")] == ["true", "false"]


def test_ids_comments_tabs_and_case():
    engine = engine_after()
    assert engine.answer("  # nothing\r\n") == engine.answer("\n") == ""
    assert engine.answer("7\tplay BLACK  a8 # top left\r\n") == "=7 \n\n"
    assert engine.answer("8 fly") == "?8 unknown command\n\n"
    assert engine.boards[-1] == (1, 0)


def test_captures_and_scores():
    engine = engine_after("komi 6.5", "play b A2")
    assert said(engine, "final_score") == "B+1"
    engine = engine_after("play w A1", "play w H8", "play b A2", "play b B1")
    assert [said(engine, f"list_stones {colour}") for colour in "bw"] == ["A2 B1", "H8"]
    assert said(engine, "final_score") == "B+2"
    said(engine, "undo")
    assert said(engine, "final_score") == "W+1"
    said(engine, "boardsize 8")
    assert (said(engine, "list_stones w"), said(engine, "final_score")) == ("", "0")


@pytest.mark.parametrize(
    "line",
    [
        *("play w A1", "play w A2", "play w resign", "play w J1", "play w I1", "play w A9"),
        *(
            "play w A0",
            "play w",
            "play",
            "play green D4",
            "play w D4 D5",
            "play w D٤",
            "genmove",
            "genmove x",
        ),
        *("boardsize 19", "boardsize eight", "boardsize " + "9" * 5000, "komi nan", "komi", "list_stones"),
        *("clear_board now", "PLAY w D4", "12", "\ufffd"),
    ],
)
def test_a_bad_command_is_refused_and_changes_nothing(line):
    engine = engine_after("play b A2", "play b B1")
    before = list(engine.boards)
    assert engine.answer(line).startswith("?")
    assert engine.boards == before and engine.running


def test_a_whole_game_agrees_with_sgfmill_and_ends_in_passes():
    engine, theirs = engine_after(level=Level.INTERMEDIATE), boards.Board(8)
    for colour in "bw" * 15:
        theirs.play(*common.move_from_vertex(said(engine, f"genmove {colour}"), 8), colour)
    black = {common.format_vertex(point) for colour, point in theirs.list_occupied_points() if colour == "b"}
    assert set(said(engine, "list_stones black").split()) == black
    lead = theirs.area_score()
    assert said(engine, "final_score") == (f"{'B' if lead > 0 else 'W'}+{abs(lead)}" if lead else "0")
    assert (said(engine, "genmove b"), said(engine, "play w pass")) == ("pass", "")


def test_moves_after_the_thirtieth_are_accepted_and_change_nothing():
    engine = engine_after(*["genmove b", "genmove w"] * 15)
    final = [said(engine, line) for line in ("final_score", "showboard")]
    for line in ("play b A1", "genmove w", "play b A1", "play b pass", "undo", "undo", "undo", "undo"):
        assert said(engine, line) == ("pass" if line.startswith("genmove") else "")
        assert [said(engine, line) for line in ("final_score", "showboard")] == final
    assert engine.answer("play b J9") == "? illegal move\n\n"
    assert (said(engine, "undo"), said(engine, "genmove w") != "pass") == ("", True)


def test_a_pass_uses_up_a_move():
    engine = engine_after("play b D4", "play w E5", *["play b pass", "play w pass"] * 13, "play b pass")
    assert said(engine, "genmove w") != "pass"
    assert (said(engine, "genmove b"), said(engine, "final_score")) == ("pass", "W+1")


def test_the_engine_does_not_retake_a_ko():
    ko = [f"play {stone}" for stone in ("b B5", "b C6", "b C4", "b D5", "w D6", "w D4", "w E5")]
    last_move = [*["play b pass"] * 21, *ko, "play w C5"]
    assert said(engine_after(*last_move, level=Level.EXPERT), "genmove b") != "D5"
    threat_answered = [*last_move[2:], "play b H8", "play w A1"]
    assert said(engine_after(*threat_answered, level=Level.EXPERT), "genmove b") == "D5"


@pytest.mark.skipif(not gnugo.program(), reason="GNU Go is not installed: run python3 -m tools.gnugo")
@pytest.mark.parametrize(("level", "ours"), [("beginner", "b"), ("intermediate", "w"), ("expert", "b")])
def test_a_game_against_gnu_go_ends_in_two_passes_with_the_score_of_move_30(level, ours):
    def ask(program, line):
        print(line, file=program.stdin, flush=True)
        answer = "".join(iter(lambda: program.stdout.readline().strip(), ""))
        assert answer.startswith("="), f"{line}: {answer}"
        return answer[1:].strip()

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    with (
        subprocess.Popen([sys.executable, "-m", "game", "territory", "gtp", "--level", level], **pipes) as we,
        subprocess.Popen([gnugo.program(), "--mode", "gtp", "--level", "1", "--seed", "1"], **pipes) as they,
    ):
        for program, line in product((we, they), ("boardsize 8", "clear_board", "komi 0")):
            ask(program, line)
        played, referee = [], boards.Board(8)
        while played[-2:] != [None, None]:
            colour = "bw"[len(played) % 2]
            mover, other = (we, they) if colour == ours else (they, we)
            vertex = ask(mover, f"genmove {colour}")
            ask(other, f"play {colour} {vertex}")
            played.append(point := common.move_from_vertex(vertex, 8))
            if point and len(played) <= 30:
                referee.play(*point, colour)
        lead = referee.area_score()
        assert len(played) > 30
        assert ask(we, "final_score") == (f"{'B' if lead > 0 else 'W'}+{abs(lead)}" if lead else "0")


def test_the_engine_runs_from_a_clone_with_the_standard_library_alone():
    def run(script):
        command = [sys.executable, "-S", "-m", "game", "territory", "gtp", "--level", "expert", "--seed", "4"]
        return subprocess.run(command, input=script, capture_output=True, cwd=ROOT, check=True).stdout

    script = b"protocol_version\n\xff\xfe\ngenmove b\nquit\nname\n"
    version, refused, move, bye, rest = run(script).split(b"\n\n")
    assert (version, refused, len(move), bye, rest) == (b"= 2", b"? unknown command", 4, b"= ", b"")
    assert move in run(script)


def test_the_tables_print(capsys, monkeypatch):
    monkeypatch.setattr(commands.ladder, "PAIRINGS", commands.ladder.PAIRINGS[:2])
    assert commands.main(["ladder", "--games", "2"]) == commands.main(["coach", "--games", "1"]) == 0
    printed = capsys.readouterr().out
    assert "Basic          Beginner" in printed
    assert all(name in printed for name in learners.LEARNERS)
