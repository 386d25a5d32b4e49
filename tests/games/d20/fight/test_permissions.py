"""What the view tells a screen that it may do is what the rules accept."""

from tests.games.d20.scenes import MONSTERS_FIRST, Scene, refused


def test_the_attackers_are_the_monsters_whose_attacks_are_accepted():
    scene = Scene("elf").add().add("Lurker", placing={"hidden": True})
    scene.add("Late", placing={"arrives": 2}).add("Dazed", conditions=["stunned"]).add(
        "Slain", hp=0
    )
    assert scene.view(scene.host).gm.attackers == []
    scene.start(MONSTERS_FIRST)
    assert scene.view(scene.host).gm.attackers == scene.ids(0, 1)
    for index in (2, 3, 4):
        with refused("not in the fight|stunned"):
            scene.assault(scene.order("elf", index))
    scene.assault(scene.order("elf", 0), scene.order("elf", 1))
    assert scene.view(scene.host).gm.attackers == []


def test_only_heroes_who_stand_can_be_attacked():
    scene = Scene("elf", "dwarf", "wizard").add()
    scene.correct("dwarf", hp=0)
    scene.by("wizard", "sit_out")
    scene.start(MONSTERS_FIRST)
    view = scene.view(scene.host)
    assert [hero.standing for hero in view.heroes] == [True, False, False]
    assert view.fight.steps == ["monsters", "heroes", "events"]
    for name in ("dwarf", "wizard"):
        with refused("is down|sitting out"):
            scene.assault(scene.order(name))


def test_a_player_whose_hero_is_hit_awaits_the_damage_and_the_gm_does_not():
    scene = Scene("elf").add().start()
    [player] = scene.players
    scene.gm("spring_hazard", dice=1)
    assert not scene.view(player).heroes[0].awaits_damage
    scene.state.blows[0].hit = True
    assert scene.view(player).heroes[0].awaits_damage
    assert not scene.view(scene.host).heroes[0].awaits_damage
    with refused("damage first"):
        scene.attack("elf", [])
