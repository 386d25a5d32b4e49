import pytest

from tests.games.d20.scenes import HEROES_FIRST, MONSTERS_FIRST, Scene, refused


def test_each_round_has_a_coin_toss_both_sides_and_then_new_events():
    scene = Scene("fighter", "elf").add().add("Wolf", 2, {"arrives": 1})
    scene.gm("add_effect", name="Rocks fall", dice=1, round=1)
    scene.start(MONSTERS_FIRST)
    with refused("not the heroes' turn"):
        scene.attack("elf", [])
    scene.assault()
    scene.attack("elf", [1])
    with refused("already acted"):
        scene.attack("elf", [])
    assert len(scene.view(scene.players[0]).monsters) == 1
    scene.attack("fighter", [1])

    seen = scene.view(scene.players[0])
    assert seen.fight.step == "events"
    assert [monster.label for monster in seen.monsters] == ["Orc", "Wolf 1", "Wolf 2"]
    with refused("yet to save"):
        scene.gm("next_round")
    scene.gm("roll_all", [20, 1, 5])
    assert (scene.hero("fighter").hp, scene.hero("elf").hp) == (20, 13)
    scene.gm("next_round", [HEROES_FIRST])
    assert (scene.state.fight.round, scene.step, scene.state.stage.effects) == (2, "heroes", [])


def test_a_repeating_effect_goes_off_every_round_from_its_first():
    scene = Scene("elf").add()
    scene.gm("add_effect", name="Drums", round=2, repeats=True)
    scene.start()
    for _ in range(3):
        scene.quiet_round()
    assert scene.heard(scene.players[0]).count("Drums!") == 2


@pytest.mark.parametrize(
    ("armor_class", "face", "hits"), [(11, 8, True), (11, 7, False), (99, 20, True), (0, 1, False)]
)
def test_the_player_wins_ties_a_20_succeeds_and_a_1_fails(armor_class, face, hits):
    scene = Scene("elf").add(armor_class=armor_class).start()
    scene.attack("elf", [face, 2, 3] if hits else [face])
    assert scene.monster().hp == (95 if hits else 100)


def test_a_monster_of_level_m_has_targets_of_12_and_10_plus_m():
    scene = Scene("elf")
    scene.gm("add_monsters", name="Ogre", level=3)
    ogre = scene.monster()
    assert (ogre.attack, ogre.special_attack, ogre.armor_class, ogre.save) == (15, 15, 13, 13)
    assert (ogre.dice, ogre.die) == (4, 8)


def test_the_gm_assigns_every_attack_at_once_and_players_defend_in_any_order():
    scene = Scene("fighter", "elf").add(count=2, inflicts="hindered").start(MONSTERS_FIRST)
    scene.assault(scene.order("fighter"), scene.order("elf", 1, special=True))
    assert scene.waits() == [(("s1",), "to defend"), (("s2",), "to defend")]
    scene.defend("elf", [9, 4, 5])
    scene.defend("fighter", [10])
    assert (scene.hero("elf").hp, scene.hero("elf").conditions) == (18 - 4, ["hindered"])
    assert (scene.hero("fighter").hp, scene.step) == (20, "heroes")


def test_a_blow_is_settled_once():
    scene = Scene("elf").add(count=2).start(MONSTERS_FIRST)
    scene.gm("monsters_attack")
    step = scene.state.blows[0].id
    scene.by("elf", "defend", [20], step=step)
    with refused("already been settled"):
        scene.by("elf", "defend", step=step)


def test_a_stunned_hero_loses_the_turn_and_then_makes_one_recovery_check():
    scene = Scene("elf").add()
    scene.correct("elf", conditions=["stunned", "weakened"])
    scene.start()
    with refused("stunned"):
        scene.attack("elf", [])
    scene.by("elf", "recover", [11])
    assert (scene.hero("elf").conditions, scene.step) == (["weakened"], "monsters")
    scene.quiet_round()
    with refused("no recovery check"):
        scene.by("elf", "recover")
    scene.attack("elf", [20, 3, 4])
    scene.by("elf", "recover", [10])
    assert (scene.monster().hp, scene.hero("elf").conditions) == (97, ["weakened"])


@pytest.mark.parametrize(("face", "left"), [(11, ["stunned"]), (10, [])])
def test_a_player_rolls_a_monsters_recovery_and_high_keeps_the_condition(face, left):
    scene = Scene("dwarf").add().start()
    scene.attack("dwarf", [20, 1, 1], power="shield_bash")
    with refused("is stunned"):
        scene.assault(scene.order("dwarf"))
    scene.gm("monsters_attack")
    assert scene.waits() == [(("s1",), "to roll Orc's recovery check")]
    scene.by("dwarf", "monster_recovery", [face], monster=scene.monster().id)
    assert (scene.monster().conditions, scene.step) == (left, "events")


def test_hindered_is_4_worse_and_a_weakened_monster_deals_half():
    scene = Scene("elf").add(conditions=["hindered", "weakened"]).start(MONSTERS_FIRST)
    scene.gm("monsters_attack")
    assert scene.view(scene.host).rolls[0].odds.target == 13 - 4
    scene.correct("elf", conditions=["hindered"])
    assert scene.view(scene.host).rolls[0].odds.bonus == 2 - 4
    scene.defend("elf", [1, 8, 7])
    assert scene.hero("elf").hp == 18 - 7


def fallen_elf():
    scene = Scene("elf", "fighter").add(count=2).start(MONSTERS_FIRST)
    scene.correct("elf", hp=2)
    scene.assault(scene.order("elf"), scene.order("elf", 1))
    scene.defend("elf", [1, 1, 1])
    assert (scene.hero("elf").health, scene.state.blows) == ("dying", [])
    return scene


def test_three_failed_death_checks_are_death():
    scene = fallen_elf()
    for failures in range(3):
        assert (scene.hero("elf").health, scene.hero("elf").failures) == ("dying", failures)
        scene.by("elf", "death_check", [10])
        with refused("no death check"):
            scene.by("elf", "death_check", hero=scene.hero("elf").id)
        scene.quiet_round()
    assert scene.hero("elf").health == "dead"


def test_11_is_stable_and_so_is_being_tended_after_the_fight():
    scene = fallen_elf()
    scene.by("elf", "death_check", [11])
    assert scene.hero("elf").health == "stable"
    scene = fallen_elf()
    scene.gm("end_fight")
    assert (scene.hero("elf").health, scene.hero("elf").hp) == ("stable", 0)


def test_the_gm_alone_can_run_a_whole_fight_by_forcing_each_wait():
    scene = Scene("elf").add().start()
    for _ in range(200):
        if not scene.state.fight:
            break
        scene.do(scene.host, scene.game.waiting(scene.state)[0].default)
    assert any(line.startswith("The heroes are beaten") for line in scene.heard(scene.host))


def test_checks_outside_a_fight():
    scene = Scene("elf", level=2)
    targets = [
        scene.preview(scene.players[0], {"type": "check", "ability": "wisdom", "difficulty": each})
        for each in ("easy", "normal", "hard")
    ]
    assert [(odds.target, odds.chance) for odds in targets] == [
        (8, "3/4"),
        (12, "11/20"),
        (16, "7/20"),
    ]
    scene.gm("call_check", ability="charisma", target=15, why="Talk the ferryman round")
    roll, story = scene.by("elf", "answer_check", [13], step=scene.state.calls[0].id)
    assert (roll.data.success, story.text) == (True, "Talk the ferryman round: elf succeeds.")
    assert scene.state.calls == []


def test_a_room_effect_queued_after_the_events_is_due_the_round_after():
    scene = Scene("fighter").add().start()
    scene.gm("end_heroes_turn")
    scene.assault()
    [entry] = scene.gm("add_effect")
    assert entry.text == "Queued for the end of round 2: “Danger”."


@pytest.mark.parametrize("acted", [True, False])
def test_correcting_a_turn_brings_no_second_death_check(acted):
    scene = Scene("fighter", "elf").add().start()
    scene.correct("fighter", hp=0)
    scene.by("fighter", "death_check", [1])
    scene.correct("fighter", acted=acted)
    assert scene.waits() == [(("s2",), "to act")]


def test_rolls_made_together_are_all_told_before_the_events_that_follow():
    scene = Scene("elf").add().start()
    scene.gm("add_effect", name="Thunder")
    scene.gm("end_heroes_turn")
    scene.gm("call_check", ability="wisdom")
    scene.assault(scene.order("elf"))
    steps = [scene.state.blows[0].id, scene.state.calls[0].id]
    told = scene.by("elf", "roll_all", [20, 20], steps=steps)
    assert [entry.kind for entry in told] == ["defense", "check", "event"]
