import sys

import pytest

from gamenight.cli.app import main


@pytest.fixture
def run(monkeypatch, capsys):
    def run(line):
        monkeypatch.setattr(sys, "argv", ["gamenight", *line.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        assert not ended.value.code
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("command", ["", "serve", "roll", "d20", "minifigz", "minifigz simulate"])
def test_h_gives_help_in_which_no_flag_seems_to_take_a_value(run, command):
    shown = run(f"{command} -h")
    assert shown.startswith(f"Usage: gamenight {command}")
    assert shown == run(f"{command} --help")
    assert "bool" not in shown
    assert "...\n" not in shown.partition("Commands:")[2], "A summary is cut off"


def test_an_h_in_dice_is_no_call_for_help(run):
    assert run("roll -1+4d6kh3").startswith("Rolling negative 1")
