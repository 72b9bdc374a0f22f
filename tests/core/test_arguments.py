from argparse import ArgumentParser

from game.core.arguments import Commands


def test_help_lists_maintainers_commands_apart_and_both_kinds_run():
    parser = ArgumentParser()
    commands = Commands(parser)
    commands.add_for_maintainers("balance", "measure the bots").add_argument("--games")
    commands.add("match", "play your bot")
    for_users, for_maintainers = parser.format_help().split("commands for maintainers:")
    assert "play your bot" in for_users and "balance" not in for_users
    assert for_maintainers.split() == ["balance", "measure", "the", "bots"]
    assert vars(parser.parse_args(["balance", "--games", "3"])) == {"command": "balance", "games": "3"}
    assert parser.parse_args(["match"]).command == "match"
