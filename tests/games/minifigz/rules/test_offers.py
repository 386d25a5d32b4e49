"""What a program needs in order to play from the offers alone."""

import pytest

from gamenight.core import Data, Refusal
from gamenight.games.minifigz.chapters.refereeing.corrections import Correct
from gamenight.games.minifigz.game import GAME
from tests.games.minifigz.scene import Scene


def offer(scene, seat, kind):
    return next((each for each in scene.offers(seat) if each.command["type"] == kind), None)


def sides_allowed(scene, seat, kind):
    found = offer(scene, seat, kind)
    return found and found.blanks[0].where["side"]


def duel(**options):
    return Scene({"A": ("axe", 10, 10)}, {"D": ("axe, shield, 3 blocks", 30, 10)}, **options)


@pytest.mark.parametrize("kind", GAME.rules)
def test_every_command_describes_itself(kind):
    assert kind.__doc__


def test_only_what_is_structured_is_left_to_a_schema():
    scenes = [
        duel(phase=phase, floor=floor) for phase in ("setup", "attack") for floor in (False, True)
    ]
    offers = [each for scene in scenes for each in scene.offers(scene.host)]
    fields = {blank.field for each in offers for blank in each.blanks if isinstance(blank, Data)}
    of_own_field = {"picture", "aspect", "start", "end", "length", "stroke"}
    assert fields == {"army", "attackers", "field", "item", "piece", "to", "victims", *of_own_field}


def test_an_offer_says_whose_figures_it_is_for():
    setup = duel(phase="setup")
    for kind in ("place", "get_on", "get_off"):
        assert [sides_allowed(setup, seat, kind) for seat in setup.seats] == [(0, 1), (1,)]
    battle = duel()
    for kind in ("drop", "spend_power", "ask_first"):
        assert [sides_allowed(battle, seat, kind) for seat in battle.seats] == [(0,), (1,)]
    assert [sides_allowed(battle, seat, "lose_part") for seat in battle.seats] == [(0, 1), (1,)]


def test_the_host_takes_one_part_off_anothers_figure_however_often_it_is_sent():
    scene = duel()
    scene.do(scene.host, Correct(scene.id("D"), blocks=1))
    command = {**offer(scene, scene.host, "lose_part").command, "figure": scene.id("D"), "part": 0}
    scene.do(scene.host, command)
    with pytest.raises(Refusal):
        scene.do(scene.host, command)
    assert scene["D"].kit == "shield, 3 blocks"
