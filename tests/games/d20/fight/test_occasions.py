"""A tap that comes twice or late does nothing more, and one that is only second still counts."""

import pytest

from gamenight.games.d20.game import GAME
from tests.games.d20.scenes import HEROES_FIRST, MONSTERS_FIRST, Scene, refused


def offered(scene, seat, kind, **settled):
    [command] = [
        offer.command
        for offer in scene.offers(seat)
        if offer.command["type"] == kind and settled.items() <= offer.command.items()
    ]
    return command


def waits(scene):
    return {wait.id for wait in GAME.waiting(scene.state)}


@pytest.mark.parametrize("kind", ["next_session", "take_breather", "new_campaign"])
def test_the_campaign_moves_once(kind):
    scene = Scene("elf")
    tap = offered(scene, scene.host, kind)
    scene.do(scene.host, tap)
    with refused("moved on"):
        scene.do(scene.host, tap)


def test_a_power_with_two_uses_is_spent_once():
    scene = Scene("cleric", level=4)
    scene.correct("cleric", hp=1)
    [cleric] = scene.players
    tap = offered(scene, cleric, "use_power", power="heal") | {"ally": scene.hero("cleric").id}
    scene.do(cleric, tap)
    with refused("moved on"):
        scene.do(cleric, tap)


def test_a_second_tap_is_not_the_fighters_extra_attack_and_an_ally_spoils_nothing():
    scene = Scene("fighter", "elf").add(hp=1).add().start()
    fighter = scene.seat_of["fighter"]
    tap = offered(scene, fighter, "attack", power="basic")
    scene.attack("elf", [1], 1)
    scene.do(fighter, tap | {"targets": scene.ids(0)}, [20, 1, 1])
    with refused("moved on"):
        scene.do(fighter, tap | {"targets": scene.ids(1)})


@pytest.mark.parametrize("kind", ["end_heroes_turn", "pass_turn", "end_fight"])
def test_a_tap_from_the_last_fight_does_not_land_in_this_one(kind):
    scene = Scene("elf").add().start()
    tap = offered(scene, scene.host, kind)
    scene.gm("end_fight")
    with refused("moved on"):
        scene.add().start().do(scene.host, tap)


def test_each_round_has_its_own_taps_and_waits():
    scene = Scene("elf").add().start(MONSTERS_FIRST)
    taps = []
    seen = []
    for _ in range(2):
        for kind in ("monsters_attack", "roll_all", "end_heroes_turn", "next_round"):
            for stale in taps:
                with refused("moved on"):
                    scene.do(scene.host, stale)
            seen += waits(scene)
            taps.append(offered(scene, scene.host, kind))
            dice = {"roll_all": [20], "next_round": [MONSTERS_FIRST]}.get(kind, [])
            scene.do(scene.host, taps[-1], dice)
    assert len(set(seen)) == len(seen) == 8


def test_roll_them_all_survives_a_players_roll_but_not_a_new_hazard():
    scene = Scene("elf", "dwarf")
    scene.gm("spring_hazard", dice=1)
    tap = offered(scene, scene.host, "roll_all")
    scene.defend("elf", [20])
    scene.do(scene.host, tap, [20])
    scene.gm("spring_hazard", dice=1)
    with refused("moved on"):
        scene.do(scene.host, tap)


@pytest.mark.parametrize("kind", ["death_check", "roll_all"])
def test_between_fights_a_second_tap_is_not_a_second_death_check(kind):
    scene = Scene("elf")
    scene.correct("elf", hp=0)
    tap = offered(scene, scene.players[0], kind)
    scene.do(scene.players[0], tap, [2])
    with refused("moved on"):
        scene.do(scene.players[0], tap)


@pytest.mark.parametrize("kind", ["recover", "roll_all"])
def test_between_fights_a_second_tap_is_not_a_second_try_at_recovery(kind):
    scene = Scene("elf")
    scene.correct("elf", conditions=["hindered"])
    tap = offered(scene, scene.players[0], kind)
    scene.do(scene.players[0], tap, [2])
    with refused("moved on"):
        scene.do(scene.players[0], tap)


def move_on(scene, dice=()):
    [wait] = GAME.waiting(scene.state)
    return scene.do(scene.host, wait.default, dice)


def test_move_on_plays_on_until_the_reinforcements_are_in():
    scene = Scene("elf", "dwarf").add(hp=1).add("Wolf", placing={"arrives": 2}).start()
    scene.attack("elf", [20, 1, 1])
    for dice in ([], [], [HEROES_FIRST], [], []):
        move_on(scene, dice)
    assert scene.log[-1].text == "Reinforcements arrive: Wolf."
    assert not any("win" in entry.text for entry in scene.log)


def test_move_on_ends_a_fight_that_is_over_and_its_wait_betrays_nothing():
    won, lurking = (Scene("elf").add(hp=1) for _ in range(2))
    lurking.add("Lurker", placing={"hidden": True})
    for scene in (won, lurking):
        scene.start().attack("elf", [20, 1, 1])
    assert list(GAME.waiting(won.state)) == list(GAME.waiting(lurking.state))
    assert move_on(won)[0].text == "The heroes win after 1 round."
    move_on(lurking)
    assert (lurking.step, lurking.monster(1).hidden) == ("events", True)


def test_a_second_tap_does_not_roll_the_monsters_checks_that_the_first_made_due():
    scene = Scene("elf").add(conditions=["hindered"]).start(MONSTERS_FIRST)
    scene.assault(scene.order("elf"))
    tap = offered(scene, scene.host, "roll_all")
    scene.do(scene.host, tap, [20])
    with refused("moved on"):
        scene.do(scene.host, tap, [20])
    scene.do(scene.host, offered(scene, scene.host, "roll_all"), [20])
    assert scene.step == "heroes"


def test_a_second_tap_does_not_roll_for_a_hero_who_fell_as_another_became_stable():
    scene = Scene("elf", "wizard", "dwarf").add().start()
    scene.correct("elf", hp=0)
    scene.correct("wizard", hp=1)
    scene.gm("spring_hazard", dice=1, heroes=[scene.hero("wizard").id])
    tap = offered(scene, scene.host, "roll_all")
    scene.do(scene.host, tap, [20, 1, 6])
    assert [hero.health for hero in scene.state.heroes] == ["stable", "dying", "up"]
    with refused("moved on"):
        scene.do(scene.host, tap, [20])
