from tests.games.d20.scenes import MONSTERS_FIRST, Scene, refused


def hit_points(scene):
    return [monster.hp for monster in scene.state.stage.monsters]


def test_the_fighter_attacks_again_after_a_kill_once_a_turn():
    scene = Scene("fighter").add(count=3, hp=2).start()
    scene.attack("fighter", [20, 1, 1], 0)
    with refused("a basic one"):
        scene.attack("fighter", [], 1, power="mighty_blow")
    scene.attack("fighter", [20, 1, 1], 1)
    assert (hit_points(scene), scene.step) == ([0, 0, 2], "monsters")


def test_a_first_power_works_once_a_fight_and_twice_from_level_4():
    for level, uses in ((3, 1), (4, 2)):
        scene = Scene("fighter", level=level).add().start()
        for _ in range(uses):
            scene.attack("fighter", [20] + [1] * 2 * (level + 1), power="mighty_blow")
            scene.quiet_round()
        with refused("no use of Mighty blow left"):
            scene.attack("fighter", [], power="mighty_blow")
        scene.gm("end_fight")
        assert scene.add().start().sheet("fighter").powers[0].left == uses


def test_a_level_5_power_comes_back_only_at_a_breather():
    with refused("not learnt Final cut"):
        Scene("fighter", level=4).add().start().attack("fighter", [], power="final_cut")
    scene = Scene("fighter", level=5).add().start()
    scene.attack("fighter", [1] + [8] * 18, power="final_cut")
    assert hit_points(scene) == [100 - 72]
    scene.gm("end_fight")
    assert scene.add().start().sheet("fighter").powers[2].left == 0
    scene.gm("end_fight")
    scene.gm("take_breather")
    assert scene.sheet("fighter").powers[2].left == 1


def test_the_dwarf_takes_one_attack_a_round_in_an_allys_place():
    scene = Scene("dwarf", "wizard").add(count=2).start(MONSTERS_FIRST)
    scene.assault(scene.order("wizard"), scene.order("wizard", 1))
    first, second = (blow.id for blow in scene.state.blows)
    scene.by("dwarf", "guard", step=first)
    with refused("guard no more"):
        scene.by("dwarf", "guard", step=second)
    scene.defend("dwarf", [8, 3, 3])
    assert (scene.hero("dwarf").hp, scene.hero("wizard").hp) == (22 - 6, 16)


def test_the_dwarfs_stances_last_through_the_monsters_next_turn():
    scene = Scene("dwarf", "wizard", level=5).add(count=3).start()
    for power in ("shield_wall", "stone_stance"):
        scene.by("dwarf", "use_power", power=power)
    scene.gm("end_heroes_turn")
    scene.assault(*(scene.order("wizard", index) for index in range(3)))
    assert scene.view(scene.host).rolls[0].odds.bonus == 5 + 2
    for blow in scene.state.blows:
        scene.by("dwarf", "guard", step=blow.id)
    scene.by("dwarf", "roll_all", [1, 5, 5, 20, 20])
    assert (scene.hero("dwarf").hp, scene.hero("dwarf").stances) == (66 - 5, [])


def test_only_the_elf_reaches_a_foe_that_is_out_of_reach():
    scene = Scene("elf", "fighter", "wizard").add(out_of_reach=True).start()
    for who in ("fighter", "wizard"):
        with refused(f"out of {who}'s reach"):
            scene.attack(who, [])
    scene.attack("elf", [20, 8, 8])
    assert hit_points(scene) == [84]


def test_a_volley_has_three_targets_with_a_d20_each_and_one_damage_roll():
    scene = Scene("elf").add(count=4).start()
    with refused("Volley has 3 targets"):
        scene.attack("elf", [], 0, 1, 2, 3, power="volley")
    with refused("that many times"):
        scene.attack("elf", [], 0, 0, power="volley")
    scene.attack("elf", [1, 20, 3, 4, 20], 0, 1, 2, power="volley")
    assert hit_points(scene) == [100, 93, 93, 100]


def test_the_wizard_attacks_the_save_and_deals_half_on_a_miss():
    scene = Scene("wizard").add(count=2, armor_class=0, save=15).start()
    scene.attack("wizard", [11, 3, 4])
    scene.quiet_round()
    scene.attack("wizard", [12, 3, 4, 11], 0, 1, power="fireburst")
    assert hit_points(scene) == [100 - 3 - 7, 100 - 3]


def test_a_blessing_adds_4_to_one_attack_and_is_open_just_after_the_turn_has_passed():
    scene = Scene("cleric", "elf").add().start()
    scene.gm("end_heroes_turn")
    with refused("standing ally"):
        scene.by("cleric", "bless", ally=scene.hero("cleric").id)
    scene.by("cleric", "bless", ally=scene.hero("elf").id)
    scene.quiet_round(MONSTERS_FIRST)
    with refused("not the heroes' turn"):
        scene.by("cleric", "bless", ally=scene.hero("elf").id)
    scene.assault()
    scene.attack("elf", [4, 1, 1])
    assert (hit_points(scene), scene.hero("elf").blessed) == ([98], False)


def test_heal_is_free_and_raises_a_fallen_ally_who_can_then_act():
    scene = Scene("cleric", "fighter").add().start()
    scene.correct("fighter", hp=0)
    scene.by("cleric", "use_power", power="heal", ally=scene.hero("fighter").id)
    assert (scene.hero("fighter").hp, scene.hero("fighter").health) == (8, "up")
    assert [hero.to_act for hero in scene.view(scene.host).heroes] == [True, True]


def test_inspire_and_dawn_hymn():
    scene = Scene("cleric", "fighter", level=5).add().start()
    scene.correct("fighter", hp=1, conditions=["stunned"], uses_left={"mighty_blow": 0})
    scene.by("cleric", "use_power", power="inspire", ally=scene.hero("fighter").id)
    scene.by("cleric", "use_power", power="dawn_hymn")
    assert (scene.hero("fighter").hp, scene.sheet("fighter").powers[0].left) == (16, 1)
    assert [hero.to_act for hero in scene.view(scene.host).heroes] == [False, True]


def test_a_challenged_foe_must_attack_the_paladin_who_rolls_d8s_against_it():
    scene = Scene("paladin", "elf").add(count=2).start()
    scene.by("paladin", "challenge", monster=scene.monster(1).id)
    [entry] = scene.attack("paladin", [20, 8, 8], 1)
    assert entry.rolls[1].sides == 8
    scene.gm("end_heroes_turn")
    with refused("must attack paladin"):
        scene.assault(scene.order("elf", 1))
    assert {order.hero for order in scene.view(scene.host).gm.plan} == {scene.hero("paladin").id}
    scene.correct("paladin", hp=0)
    assert not scene.monster(1).challenged


def test_smite_weakens_and_ordeal_heals():
    scene = Scene("paladin", level=3).add().start()
    scene.correct("paladin", hp=5)
    scene.attack("paladin", [20, 5, 5, 5, 2, 1, 1, 1, 1], power="ordeal")
    scene.quiet_round()
    scene.attack("paladin", [20] + [1] * 8, power="smite")
    assert (scene.hero("paladin").hp, hit_points(scene)) == (15, [71])
    assert scene.monster().conditions == ["weakened"]


def test_dawn_hymn_is_not_wasted_on_the_unhurt():
    scene = Scene("cleric", "fighter", level=5)
    with refused("Nobody is hurt"):
        scene.by("cleric", "use_power", power="dawn_hymn")
    scene.correct("fighter", hp=1)
    [entry] = scene.by("cleric", "use_power", power="dawn_hymn")
    assert entry.text == "cleric heals fighter for 15."
