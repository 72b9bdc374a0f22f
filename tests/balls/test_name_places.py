"""A country's name never lies under a ball or over another name."""

from game.balls.tour.name_places import place_names


def test_a_name_goes_below_its_ball_and_stays_on_the_board():
    assert place_names(((200, 100), (30, 300)), 24, (60, 96), 400, 400) == [(200, 137), (50, 337)]


def test_a_name_moves_out_of_the_way_of_a_ball():
    assert place_names(((200, 100), (200, 160)), 24, (60, 60), 400, 400) == [(262, 100), (200, 197)]


def test_a_name_moves_out_of_the_way_of_another_name():
    assert place_names(((200, 300), (200, 374)), 24, (60, 60), 400, 400) == [(200, 337), (262, 374)]


def test_a_name_with_no_room_is_left_out():
    assert place_names(((40, 30),), 24, (60,), 80, 60) == [None]
