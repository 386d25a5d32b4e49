import pytest

from gamenight.core import WATCHER, Malformed
from gamenight.games.d20.game import GAME
from gamenight.games.d20.model.campaign import level_in
from tests.games.d20.scenes import Scene, refused


@pytest.mark.parametrize("sessions", range(2, 30))
def test_any_campaign_climbs_from_level_1_to_level_6(sessions):
    levels = [level_in(session, sessions) for session in range(1, sessions + 1)]
    assert (levels[0], levels[-1], levels) == (1, 6, sorted(levels))
    assert len(set(levels)) == min(6, sessions)


def test_a_breather_tells_what_it_healed_and_how_many_are_left():
    scene = Scene("fighter")
    scene.correct("fighter", hp=11)
    told = scene.gm("take_breather")[-1].text
    assert told == "All powers return and fighter regains 9. That leaves 2 breathers."


def test_wounds_remain_for_the_next_encounter_and_three_breathers_each_restore_half():
    scene = Scene("fighter").add().start()
    scene.correct("fighter", hp=3)
    with refused("End the fight first"):
        scene.gm("take_breather")
    scene.gm("end_fight")
    assert scene.add().start().hero("fighter").hp == 3
    scene.gm("end_fight")
    for hp in (13, 20, 20):
        scene.gm("take_breather")
        assert scene.hero("fighter").hp == hp
    with refused("no breathers left"):
        scene.gm("take_breather")


def test_a_new_session_brings_a_level_rest_and_new_powers():
    scene = Scene("fighter", sessions=3)
    scene.gm("take_breather")
    scene.correct("fighter", health="stable")
    entries = scene.gm("next_session")
    assert [(entry.text, entry.story) for entry in entries] == [
        ("Session 2", "evening"),
        ("The party reaches level 3.", "beat"),
        ("fighter has 40 hit points, deals 4d8 and learns Whirlwind.", None),
    ]
    assert (scene.hero("fighter").hp, scene.view(WATCHER).breathers_left) == (40, 3)


def test_a_correction_is_logged_and_keeps_its_difference_through_a_level():
    scene = Scene("fighter")
    [entry] = scene.correct("fighter", attack=5, max_hp=25)
    assert entry.text == (
        "The GM corrects fighter: maximum hit points from 20 to 25; attack from 3 to 5; "
        "hit points from 20 to 25."
    )
    scene.gm("next_session")
    assert (scene.sheet("fighter").attack.total, scene.hero("fighter").hp) == (6, 35)
    scene.correct("fighter", reset=True)
    assert (scene.sheet("fighter").attack.total, scene.hero("fighter").hp) == (4, 30)
    with refused("Only the host"):
        scene.by("fighter", "correct_hero", hero=scene.hero("fighter").id, hp=1)


def test_starting_over_keeps_the_world_and_remembers_the_heroes():
    scene = Scene("fighter", "elf", level=4).add().start()
    scene.by("elf", "add_note", title="The Glass Marsh", text="It rings underfoot.")
    scene.gm("save_monster", monster=scene.monster().id)
    scene.correct("elf", health="dead")
    scene.gm("end_fight")
    scene.gm("new_campaign")
    seen = scene.view(scene.host)
    assert (seen.campaign, seen.session, seen.level, seen.heroes) == (2, 1, 1, [])
    assert [(each.name, each.level, each.died) for each in seen.legends] == [
        ("fighter", 4, False),
        ("elf", 4, True),
    ]
    assert (seen.notes[0].title, seen.gm.saved[0].name) == ("The Glass Marsh", "Orc")


def test_notes_belong_to_their_author_and_the_gm():
    scene = Scene("fighter", "elf")
    scene.by("elf", "add_note", title="Ours")
    scene.gm("add_note", title="Twist", secret=True)
    ours, twist = (note.id for note in scene.state.notes)
    with refused("Only Player 2 or the GM"):
        scene.by("fighter", "remove_note", note=ours)
    with refused("no such note"):
        scene.by("elf", "edit_note", note=twist, secret=False)
    assert [note.title for note in scene.view(WATCHER).notes] == ["Ours"]
    scene.gm("edit_note", note=twist, secret=False)
    assert [note.title for note in scene.view(WATCHER).notes] == ["Ours", "Twist"]


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda state: setattr(state.heroes[0], "hp", 999), "impossible hit points"),
        (lambda state: setattr(state.heroes[0], "hero_class", "elf"), "share a class"),
        (lambda state: setattr(state.heroes[0].scores["wisdom"], "value", 5), "cannot give"),
        (lambda state: state.heroes[0].spent.update(heal=1), "another class"),
        (lambda state: setattr(state.blows[0], "hero", "gone"), "cannot make it"),
        (lambda state: setattr(state.stage.monsters[0], "rival", "gone"), "not in the fight"),
        (lambda state: state.saved.append(state.stage.monsters[0]), "used twice"),
    ],
)
def test_an_impossible_import_is_rejected(damage, words):
    scene = Scene("fighter", "elf").add().start(1)
    scene.gm("monsters_attack")
    damage(scene.state)
    with pytest.raises(Malformed, match=words):
        GAME.check(scene.state)


def test_a_single_session_is_at_level_1_and_a_group_that_goes_on_climbs_one_at_a_time():
    scene = Scene("elf", sessions=1)
    assert (scene.state.level, scene.view(WATCHER).next_level) == (1, 2)


@pytest.mark.parametrize("by_the_dice", [True, False])
def test_the_dead_gain_no_levels_until_they_are_brought_back(by_the_dice):
    scene = Scene("fighter", "elf")
    if by_the_dice:
        scene.correct("fighter", health="dying", failures=2)
        scene.by("fighter", "death_check", [2])
    else:
        scene.correct("fighter", health="dead")
    scene.gm("next_session")
    scene.gm("next_session")
    assert (scene.sheet("fighter").level, scene.sheet("fighter").max_hp) == (1, 20)
    scene.correct("fighter", hp=35)
    assert (scene.sheet("fighter").level, scene.sheet("fighter").corrected) == (3, False)
