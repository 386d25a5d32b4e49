"""Things change rolls by name, and change hands without being lost or counted twice."""

from gamenight.games.d20.model.fight.remedies import remedy_for
from gamenight.games.d20.model.things.holding import carries
from gamenight.games.d20.state.things import MAX_THINGS
from tests.games.d20.scenes import MONSTERS_FIRST, Scene, refused


def give(scene, line, who="fighter"):
    to = who if who == "pack" else scene.hero(who).id
    scene.gm("give_thing", line=line, to=to)
    return (scene.state.pack if who == "pack" else scene.hero(who).things)[-1].id


def held(scene, who):
    view = scene.view(scene.host)
    things = view.pack if who == "pack" else next(h.things for h in view.heroes if h.name == who)
    return [thing.label for thing in things]


def named(modifiers):
    return {each.name: each.value for each in modifiers}


def test_an_attack_names_its_bonuses_in_the_preview_and_the_log():
    scene = Scene("fighter", "elf").add()
    give(scene, "Pole, +1 attack, +2 damage")
    scene.edit(0, hp=18)
    scene.start()
    (aim,) = scene.preview(scene.seat_of["fighter"], {"type": "attack"}).aims
    assert (named(aim.odds.modifiers)["Pole"], aim.odds.needs) == (1, 7)
    assert (aim.damage, aim.defeats) == ("2d8 damage (+2 Pole)", "7/640")
    line = scene.attack("fighter", [7, 3, 4])[0]
    assert named(line.modifiers)["Pole"] == 1
    assert "9 damage (+2 Pole)" in line.text
    assert scene.monster().hp == 9


def test_only_the_best_bonus_and_the_worst_penalty_count():
    scene = Scene("fighter")
    for line in ("Button, +1 checks", "Whistle, +2 cha", "Chain, -1 checks", "2 coats, +1 armor"):
        give(scene, line)
    give(scene, "Shield, +3 armor", "pack")

    def odds(ability):
        check = {"type": "check", "ability": ability}
        return named(scene.preview(scene.seat_of["fighter"], check).modifiers)

    assert odds("charisma") == {"Level": 1, "Whistle": 2, "Chain": -1}
    assert odds("wisdom") == {"Level": 1, "Button": 1, "Chain": -1}
    assert named(scene.sheet("fighter").armor_class.parts) == {"Level": 1, "Armor": 2, "Coat": 1}
    give(scene, "Mail, +2 armor")
    coat = scene.view(scene.host).heroes[0].things[3]
    assert coat.outdone == "Mail counts for armor instead."


def test_like_things_stack_and_a_stack_splits():
    scene = Scene("fighter", "elf")
    give(scene, "40 silver")
    silver = give(scene, "5sp")
    scene.by("fighter", "hand_over", thing=silver, to=scene.hero("elf").id, count=15)
    scene.by("fighter", "drop_thing", thing=silver, count=10)
    assert (held(scene, "fighter"), held(scene, "elf")) == (["20 silver"], ["15 silver"])
    with refused("only 20 silver"):
        scene.by("fighter", "drop_thing", thing=silver, count=21)
    with refused("not yours"):
        scene.by("elf", "drop_thing", thing=silver)
    with refused("give treasure"):
        scene.by("elf", "give_thing", line="9 gold")


def test_treasure_goes_to_the_pack_and_magic_to_whoever_gains_most():
    scene = Scene("fighter", "elf")
    for line in ("Pole, +1 attack", "Bow, +1 attack", "The register", "Chain, -1 save"):
        scene.gm("give_thing", line=line)
    assert [held(scene, who) for who in ("fighter", "elf")] == [["Pole"], ["Bow"]]
    assert held(scene, "pack") == ["The register", "Chain"]
    assert carries(scene.state, "register")


def test_a_draught_raises_an_ally_once_and_is_not_wasted():
    scene = Scene("fighter", "elf").add()
    draught = give(scene, "Draught, heals 2d4+1")
    with refused("no good"):
        scene.by("fighter", "use_thing", thing=draught)
    scene.correct("elf", hp=0)
    scene.start()
    assert remedy_for(scene.state, scene.hero("fighter"))[1].name == "elf"
    scene.by("fighter", "use_thing", [2, 3], thing=draught, target=scene.hero("elf").id)
    assert (scene.hero("elf").hp, scene.hero("elf").health) == (6, "up")
    assert not held(scene, "fighter")
    assert not scene.hero("fighter").turn.acted


def test_a_bonus_that_is_used_lasts_until_a_fight_ends():
    scene = Scene("fighter").add()
    oil = give(scene, "Oil, +2 attack, twice")
    assert scene.sheet("fighter").attack.total == 3
    scene.by("fighter", "use_thing", thing=oil)
    with refused("no good"):
        scene.by("fighter", "use_thing", thing=oil)
    scene.start()
    assert scene.sheet("fighter").attack.total == 5
    scene.gm("end_fight")
    assert scene.sheet("fighter").attack.total == 3
    assert [thing.uses for thing in scene.hero("fighter").things] == [1]


def test_one_bonus_cannot_serve_two_heroes_in_a_turn():
    scene = Scene("fighter", "elf").add()
    pole = give(scene, "Pole, +1 attack, +1 armor")
    to_elf = {"thing": pole, "to": scene.hero("elf").id}
    scene.start(MONSTERS_FIRST).assault(scene.order("elf"))
    with refused("before fighter acts"):
        scene.by("fighter", "hand_over", **to_elf)
    scene.defend("elf", [20])
    scene.attack("fighter", [1])
    with refused("before fighter acts"):
        scene.by("fighter", "hand_over", **to_elf)
    scene.gm("end_fight")
    scene.gm("call_check", ability="wisdom")
    with refused("a roll to make first"):
        scene.by("fighter", "hand_over", **to_elf)
    scene.gm("hand_over", **to_elf)
    assert held(scene, "elf") == ["Pole"]


def test_what_the_dead_and_the_retired_carried_stays_with_the_party():
    scene = Scene("fighter", "elf")
    pole = give(scene, "Pole, +1 attack")
    give(scene, "40 silver")
    give(scene, "2 silver", "pack")
    scene.correct("fighter", health="dead")
    scene.by("elf", "hand_over", thing=pole, to=scene.hero("elf").id)
    with refused("is dead"):
        scene.by("elf", "hand_over", thing=pole, to=scene.hero("fighter").id)
    scene.gm("retire_hero", hero=scene.hero("fighter").id)
    assert (held(scene, "elf"), held(scene, "pack")) == (["Pole"], ["42 silver"])
    scene.gm("new_campaign")
    assert not held(scene, "pack")


def test_the_gm_corrects_a_thing_and_a_full_party_loses_nothing():
    scene = Scene("fighter")
    for number in range(MAX_THINGS):
        last = give(scene, f'"Key {number}"')
    with refused("drop one first"):
        give(scene, "Rope")
    scene.gm("correct_thing", thing=last, line="Key, +1 save")
    assert named(scene.sheet("fighter").save.parts)["Key"] == 1
    scene.by("fighter", "retire_hero")
    assert len(scene.state.pack) == MAX_THINGS
