import pytest

from tests.games.d20.scenes import MONSTERS_FIRST, Scene, refused


def with_ego(*classes, size=2, **options):
    return Scene(*classes, **options).add("Ego", placing={"size": size})


@pytest.mark.parametrize("size", [2, 3, 20])
def test_it_has_the_hit_points_and_the_attacks_of_as_many_monsters(size):
    scene = Scene("elf")
    scene.gm("add_monsters", name="Plain")
    scene.gm("add_monsters", name="Ego", size=size)
    assert scene.monster(1).hp == size * scene.monster(0).hp
    scene.start(MONSTERS_FIRST)
    with refused("that many attacks"):
        scene.assault(*[scene.order("elf", 1)] * (size + 1))
    scene.assault(*[scene.order("elf", 1)] * size)
    assert [blow.dice for blow in scene.state.blows] == [2] * size


def test_its_attacks_can_be_one_big_one():
    scene = with_ego("elf", size=3).start(MONSTERS_FIRST)
    with refused("that many attacks"):
        scene.assault(scene.order("elf", big=True), scene.order("elf"))
    scene.assault(scene.order("elf", big=True))
    assert [blow.dice for blow in scene.state.blows] == [6]


def test_it_takes_two_target_slots_with_a_roll_for_each_and_needs_both():
    scene = with_ego("elf").add(count=2).start()
    with refused("Volley has 3 targets, and Ego counts as 2"):
        scene.attack("elf", [], 1, 2, 0, power="volley")
    scene.attack("elf", [20, 20, 3, 4, 20], 0, 1, power="volley")
    assert [monster.hp for monster in scene.state.stage.monsters] == [86, 93, 100]


def test_one_bigger_than_the_power_takes_all_its_slots():
    scene = with_ego("elf", size=5).add().start()
    with refused("3 targets"):
        scene.attack("elf", [], 0, 1, power="volley")
    scene.attack("elf", [20, 1, 20, 3, 4], 0, power="volley")
    assert scene.monster().hp == 86


@pytest.mark.parametrize(
    ("shrug", "rolls", "hp", "conditions"),
    [
        ("whole", [20, 1], 100, []),
        ("whole", [20, 2, 3, 4], 93, ["stunned"]),
        ("effects", [20, 1, 3, 4], 93, []),
        ("effects", [20, 2, 3, 4], 93, ["stunned"]),
    ],
)
def test_it_shrugs_off_a_single_target_power_half_the_time(shrug, rolls, hp, conditions):
    scene = with_ego("dwarf", shrug=shrug).start()
    scene.attack("dwarf", rolls, power="shield_bash")
    assert (scene.monster().hp, scene.monster().conditions) == (hp, conditions)
    assert scene.sheet("dwarf").powers[0].left == 0


def test_it_shrugs_off_neither_a_basic_attack_nor_judgement():
    scene = with_ego("paladin", "elf", level=5).start()
    scene.attack("elf", [20] + [1] * 6)
    scene.attack("paladin", [20] + [1] * 18, power="judgement")
    assert scene.monster().hp == 100 - 6 - 18


def test_it_makes_one_recovery_check_a_round_in_all():
    scene = with_ego("elf", size=3).start(MONSTERS_FIRST)
    scene.edit(0, conditions=["weakened", "hindered"])
    scene.assault()
    scene.gm("roll_all", [1])
    assert (scene.monster().conditions, scene.step) == (["hindered"], "heroes")
