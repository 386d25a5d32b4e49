"""Setting up, turn order, goals, corrections and the floor."""

from itertools import combinations
from random import Random

import msgspec
import pytest

from gamenight.core import Forbidden, Malformed, Refusal, Seat
from gamenight.games.minifigz.chapters.floor.quick_attack import QuickAttack, Striker
from gamenight.games.minifigz.chapters.floor.reports import Ram, Scrounge
from gamenight.games.minifigz.chapters.play.actions import UseSomething
from gamenight.games.minifigz.chapters.play.attacking import Attack
from gamenight.games.minifigz.chapters.play.giving_up import GiveUp
from gamenight.games.minifigz.chapters.play.initiative import ChooseOrder, EndPhase, RollInitiative
from gamenight.games.minifigz.chapters.play.moving import Move
from gamenight.games.minifigz.chapters.refereeing.corrections import Agree, Correct
from gamenight.games.minifigz.chapters.refereeing.disputes import RollOff
from gamenight.games.minifigz.chapters.refereeing.progress import EndBattle, SkipTo
from gamenight.games.minifigz.chapters.setup.battlefield import PutPiece, SetField
from gamenight.games.minifigz.chapters.setup.deploying import Place
from gamenight.games.minifigz.chapters.setup.sides import AddSide, RemoveSide, SetArmy
from gamenight.games.minifigz.chapters.setup.starting import Rematch, Start
from gamenight.games.minifigz.game import GAME
from gamenight.games.minifigz.model.attacking.sight import gap_between
from gamenight.games.minifigz.model.field.ready_made import FIELDS, random_field
from gamenight.games.minifigz.model.field.terrain import ground_of
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.state.army import Army, Squad
from gamenight.games.minifigz.state.battle import Attacker, Toggles
from gamenight.games.minifigz.state.field import Piece
from gamenight.games.minifigz.state.kit import Item
from tests.games.minifigz.scene import Scene
from tests.harness.play import Play, ScriptedContext


def squad(letter, count, y):
    return {f"{letter}{n}": ("minifig", 5 + 3 * n, y) for n in range(count)}


def three_sides(**more):
    return Scene(squad("R", 3, 5), squad("B", 1, 20), squad("Y", 2, 35), **more)


def test_only_tied_sides_roll_again():
    scene = three_sides(phase="initiative")
    [entry] = scene.do(scene.seats[2], RollInitiative(), [2, 5, 2, 1, 6])
    assert scene.state.ranking == [1, 2, 0]
    assert entry.text == "Blue wins the roll (Blue 5, Yellow 2 then 6, Red 2 then 1)."


@pytest.mark.parametrize("move_first", [True, False])
@pytest.mark.parametrize("attack_first", [True, False])
def test_the_winner_chooses_first_or_last_for_each_phase(move_first, attack_first):
    scene = three_sides(phase="initiative")
    orders = {True: [1, 2, 0], False: [2, 0, 1]}
    scene.do(scene.host, RollInitiative(), [1, 6, 3])
    with pytest.raises(Forbidden):
        scene.do(scene.seats[2], ChooseOrder(True, True))
    scene.do(scene.seats[1], ChooseOrder(move_first, attack_first))
    assert scene.state.order == orders[move_first]
    scene.to_attacking()
    assert scene.state.order == orders[attack_first]


def test_sides_select_two_at_a_time_until_all_have_pennies():
    scene = three_sides()
    goes = []
    while scene.state.phase == "attack":
        ready = next(figure for figure in scene.view(scene.host).figures if figure.ready)
        goes.append(ready.name)
        scene.by(ready.name, UseSomething, "the lever")
    assert goes == ["R0", "R1", "B0", "Y0", "Y1", "R2"]
    assert (scene.state.turn, scene.state.phase) == (2, "initiative")
    assert not any(figure.penny for figure in scene.state.figures)


def test_a_dispute_is_settled_by_a_die():
    scene = three_sides()
    [entry] = scene.do(scene.seats[1], RollOff(about="the tree"), [3, 1, 4])
    assert entry.text.startswith("Yellow wins the dispute about “the tree”")


@pytest.mark.parametrize(
    ("goal", "winner", "text"),
    [
        ("none", None, "Only Red is left standing after 1 turn."),
        ("last standing", 0, "Red wins as the last side standing, after 1 turn."),
    ],
)
def test_the_end_shows_who_is_left_and_a_rematch_restores_the_armies(goal, winner, text):
    scene = Scene({"A": ("axe", 10, 10)}, {"D": ("mounted", 15, 10)}, goal=goal)
    scene.attack("A", "D", [6, 1, 6], throw=True)
    outcome = scene.view(scene.host).outcome
    assert (outcome.winner, outcome.text) == (winner, text)
    scene.do(scene.seats[1], Rematch(start=True))
    assert (scene["A"].kit, scene["D"].blocks, scene.state.dropped) == ("axe", 1, [])
    assert (scene.state.turn, scene.state.phase) == (1, "initiative")


def test_a_side_alone_at_the_flag_scores():
    blue = {"D": ("minifig", 32, 20), "E": ("minifig", 50, 20)}
    scene = Scene({"A": ("minifig", 28, 20)}, blue, goal="hold", hold_turns=1)
    scene.end_phase(), scene.end_phase()
    assert scene.state.sides[0].held == 0
    scene.do(scene.host, Correct(scene.id("D"), blocks=0))
    scene.do(scene.host, SkipTo("attack"))
    scene.end_phase(), scene.end_phase()
    assert (scene.state.ending, scene.state.winner) == ("held", 0)


def test_at_the_turn_limit_the_larger_share_of_price_wins():
    red = {"A": ("rifle, armor", 5, 5), "B": ("minifig", 5, 10)}
    scene = Scene(red, {"D": ("$50", 50, 5), "E": ("$50", 50, 10)}, turn_limit=1)
    for name in "BE":
        scene.do(scene.host, Correct(scene.id(name), blocks=0))
    scene.end_phase(), scene.end_phase()
    assert (scene.state.ending, scene.state.winner) == ("turn limit", 0)


def test_play_goes_on_without_a_side_that_gives_up():
    scene = three_sides()
    scene.do(scene.host, GiveUp(0))
    assert (scene.state.phase, scene.state.active) == ("attack", 1)


@pytest.mark.parametrize(
    ("field", "sides", "kit"),
    [
        *((field, 2, "rifle") for field in FIELDS),
        ("crossroads", 3, "bow"),
        ("crossroads", 4, "bow"),
    ],
)
def test_sides_deploy_just_out_of_range(field, sides, kit):
    army = Army("Line", (Squad("Knight", 1, "mounted"), Squad("Shooter", 9, kit)))
    options = {"field": field, "sides": [{"army": msgspec.to_builtins(army)}] * sides}
    state = Play(GAME, options=options).state
    longest = max(profile(figure.kit).range for figure in state.figures)
    pairs = [pair for pair in combinations(state.figures, 2) if pair[0].side != pair[1].side]
    assert longest < min(gap_between(*pair) for pair in pairs) < longest + 5
    GAME.check(state)


def test_six_sides_fit_on_the_smallest_ready_made_field():
    play = Play(GAME, options={"field": "ruins", "sides": [{"army": "random"}] * 6, "start": True})
    GAME.check(play.state)
    assert len({side.army for side in play.state.sides}) == 6
    assert [side.seat for side in play.state.sides] == ["s0", "s1", "s2", "s3", None, None]


def test_a_random_field_is_the_same_from_both_ends_and_its_flag_is_free():
    for seed in range(20):
        field = random_field(Random(seed).randrange)
        spots = {(piece.kind, piece.x, piece.y) for piece in field.pieces}
        assert spots == {(kind, 40 - x, 28 - y) for kind, x, y in spots}
        assert len(spots) >= 6
        assert ground_of(field).has_room(*field.flag, 1.5)


def test_a_figure_placed_by_hand_stays_put_until_terrain_lands_on_it():
    play = Play(GAME, options={"sides": [{"army": "castle"}, {}]})
    play.do(play.host, Place(0, (20, 5)))
    play.do(play.seats[1], SetArmy(1, "troopers"))
    assert (play.state.figures[0].x, play.state.figures[0].y) == (20, 5)
    with pytest.raises(Forbidden):
        play.do(play.seats[1], Place(0, (3, 3)))
    play.do(play.seats[1], PutPiece(Piece("building", 20, 5, 4, 4)))
    assert (play.state.figures[0].x, play.state.figures[0].y) != (20, 5)
    GAME.check(play.state)


def test_bad_setup_is_refused_with_its_cause():
    play = Play(GAME)
    horde = Army("Horde", (Squad("Rider", 200, "mounted"),))
    for command, why in [
        (Start(), "Red has no army yet"),
        (SetArmy(0, "elves"), "no ready-made army called"),
        (SetField("moon"), "no field called"),
        (SetArmy(0, horde), "holds 300 figures"),
        (RemoveSide(1), "needs two sides"),
    ]:
        with pytest.raises(Refusal, match=why):
            play.do(play.host, command)


def test_a_latecomer_brings_an_army_and_acts_next_turn():
    scene = Scene(squad("R", 1, 5), squad("B", 1, 20))
    late = Seat("late", "Latecomer", "player")
    scene.reseat([*scene.seats, late])
    scene.do(late, AddSide("dojo"))
    scene.end_phase(), scene.end_phase()
    scene.do(late, RollInitiative(), [1, 2, 6])
    assert "choose_order" in [offer.command["type"] for offer in scene.offers(late)]


def test_agreed_values_change_play_and_outlast_a_rematch():
    scene = Scene({"A": ("minifig", 10, 10)}, {"D": ("minifig", 14.5, 10)}, phase="setup")
    scene.do(scene.seats[1], Agree(0, move=9, reach=3, radius=1, big=True))
    figure = scene.view(scene.host).figures[0]
    assert (figure.move, figure.big) == (9, True)
    assert scene.target("A", "D").attack
    for command in (Start(), EndBattle(), Rematch()):
        scene.do(scene.host, command)
    again = scene.view(scene.host).figures[0]
    assert (again.move, again.reach, again.radius, again.big) == (9, 3, 1, True)


def test_the_host_corrects_any_value_and_the_log_says_so():
    scene = three_sides()
    with pytest.raises(Forbidden):
        scene.do(scene.seats[1], Correct(0, blocks=0))
    [entry] = scene.do(scene.host, Correct(0, kit="rifle", blocks=3, penny=True))
    assert entry.text == "Host corrects Red R0: kit rifle; 3 blocks left; has a penny."
    assert (scene["R0"].kit, scene["R0"].blocks) == ("rifle, 3 blocks", 3)


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: setattr(state, "active", 5),
        lambda state: setattr(state, "active", None),
        lambda state: setattr(state.figures[0], "riding", 99),
        lambda state: setattr(state.figures[0], "riding", 0),
        lambda state: setattr(state.figures[0], "kit", "banana"),
        lambda state: setattr(state.figures[0], "blocks", 2),
        lambda state: setattr(state.figures[0], "x", 8.0),
        lambda state: setattr(state.figures[0], "x", 200.0),
        lambda state: state.figures.pop(),
    ],
)
def test_an_impossible_import_is_refused(damage):
    state = three_sides().state
    damage(state)
    with pytest.raises(Malformed):
        GAME.check(state)


class Prompts(ScriptedContext):
    def _fall(self, sides, count, what, seat, real):
        self.asked.append((what, real))
        return super()._fall(sides, count, what, seat, real)


@pytest.mark.parametrize("real", [True, False])
def test_a_quick_attack_needs_no_armies_and_asks_for_real_dice(real):
    play = Play(GAME, options={"floor": True, "real_dice": real})
    command = QuickAttack((Striker("bow", toggles=Toggles(distant=True, moved=True)),), "helmet")
    assert play.preview(play.host, command).odds.kill.exact == "5/54"
    ctx = Prompts(None, play.seats, 1, [6, 4, 5])
    ctx.asked = []
    GAME.act(play.state, play.host, command, ctx)
    assert ctx.entries[0].data.killed
    assert ctx.asked == [
        ("The attacker attacks with bow", real),
        ("The defender defends against bow", real),
        ("The attacker's damage with bow", real),
    ]


def test_the_floor_keeps_turn_order_with_no_armies():
    play = Play(GAME, options={"floor": True, "start": True})
    play.do(play.host, RollInitiative(), [1, 4])
    play.do(play.host, ChooseOrder(False, True))
    goes = []
    while play.state.turn == 1:
        goes.append((play.state.phase, play.state.active))
        play.do(play.host, EndPhase(play.state.active))
    assert goes == [("move", 0), ("move", 1), ("attack", 1), ("attack", 0)]


def test_a_floor_battle_takes_toggles_and_reports():
    red = {"A": ("bow",), "Car": ("car",)}
    scene = Scene(red, {"D": ("sword",), "E": ("shield",)}, floor=True, phase="move")
    scene.by("A", Move)
    toggles = Toggles(distant=True, above=True, cover=True)
    assert scene.modifiers("A", "D", toggles=toggles) == {
        "Above": 1,
        "Poor aim: moved": -2,
        "Cover": 1,
    }
    scene.do(scene.host, Attack((Attacker(scene.id("D")),), 0, opportunity=True), [1, 6])
    scene.by("Car", Ram, (scene.id("D"),), dice=[6, 4, 1])
    scene.by("E", Scrounge, Item("large weapon", "sword"))
    assert (scene["D"].penny, scene["D"].blocks, scene["E"].kit) == (True, 0, "shield, sword")
    scene.do(scene.seats[1], SkipTo("attack", turn=4, side=1))
    assert (scene.state.turn, scene.state.active, scene["A"].moved) == (4, 1, False)
    scene.do(scene.seats[1], Correct(scene.id("E"), blocks=0))
    assert scene.state.phase == "over"
