import pytest

from gamenight.core import Seat
from gamenight.games.d20.model.heroes.scores import MODS, raised_die, score_odds, score_of
from tests.games.d20.scenes import Scene, refused


def test_the_count_of_each_score_in_216_rolls():
    counts = {score: chance * 216 for score, chance in score_odds().items()}
    assert counts == dict(
        zip([3, *range(8, 19)], [1, 15, 3, 10, 18, 28, 39, 19, 24, 25, 21, 13], strict=True)
    )


@pytest.mark.parametrize(
    ("dice", "score", "raised"),
    [
        ([1, 1, 1], 3, None),
        ([1, 1, 2], 8, 2),
        ([1, 1, 6], 8, None),
        ([1, 6, 6], 13, None),
        ([5, 2, 1], 12, 1),
        ([3, 3, 3], 12, 0),
    ],
)
def test_the_lowest_die_that_is_not_a_1_becomes_a_6(dice, score, raised):
    assert (score_of(dice).value, raised_die(dice)) == (score, raised)


def test_mods():
    assert [MODS[score] for score in (3, 8, 9, 12, 13, 17, 18)] == [-2, -1, 0, 0, 1, 1, 2]


@pytest.mark.parametrize("score", [2, 4, 5, 6, 7, 19])
def test_a_score_that_the_dice_cannot_give_is_refused(score):
    scene = Scene("elf")
    with refused(f"score of {score}"):
        scene.gm("new_hero", scores=[score, 10, 10, 10, 10, 10])
    if 3 < score < 8:
        with refused(f"score of {score}"):
            scene.correct("elf", scores={"wisdom": score})


def test_one_command_rolls_six_scores_which_can_be_swapped_until_the_first_fight():
    scene = Scene()
    [player] = scene.players
    scene.do(player, {"type": "new_hero"}, [1, 2, 5, 6, 6, 6, *[1, 1, 2] * 4])
    swap = {"type": "swap_scores", "first": "strength", "second": "constitution"}
    scene.do(player, {"type": "claim_class", "hero_class": "fighter"})
    assert scene.state.heroes[0].hp == (10 + 2) * 2
    scene.do(player, swap)
    [hero] = scene.view(player).heroes
    assert [(a.score, a.dice, a.raised) for a in hero.abilities[:2]] == [
        (18, [6, 6, 6], None),
        (12, [1, 2, 5], 1),
    ]
    assert (hero.name, hero.hp, hero.sheet.max_hp, hero.sheet.attack.total) == (
        "Player 1",
        20,
        20,
        5,
    )
    scene.add().start()
    with refused("only the GM"):
        scene.do(player, swap)


def test_two_claims_of_one_class_give_one_winner_and_death_frees_it():
    scene = Scene("elf", "dwarf")
    with refused("elf is already the elf"):
        scene.by("dwarf", "claim_class", hero_class="elf")
    scene.correct("elf", health="dead")
    scene.by("dwarf", "claim_class", hero_class="elf")
    with refused("retire one of the two"):
        scene.correct("elf", health="up")


@pytest.mark.parametrize(
    ("hero_class", "base", "armor", "die"),
    [
        ("fighter", 10, 2, 8),
        ("dwarf", 11, 3, 6),
        ("elf", 9, 1, 8),
        ("wizard", 8, 0, 8),
        ("cleric", 8, 2, 4),
        ("paladin", 10, 2, 6),
    ],
)
def test_a_sheet_at_level_3(hero_class, base, armor, die):
    scene = Scene(hero_class, level=3)
    scene.correct(hero_class, scores={"constitution": 13, "dexterity": 18, "wisdom": 8})
    sheet = scene.sheet(hero_class)
    own = {"dwarf": 1, "elf": 2, "cleric": -1}.get(hero_class, 0)
    assert (sheet.max_hp, sheet.dice, sheet.die) == ((base + 1) * 4, 4, die)
    assert (sheet.attack.total, sheet.armor_class.total) == (3 + 2 + own, 3 + armor + 2)
    assert sheet.save.total == 3 + 2 - 1
    assert [(power.level, power.uses) for power in sheet.powers] == [(1, 1), (3, 1), (5, 0)]


def test_a_latecomer_claims_a_ready_made_hero_in_a_fight_and_acts_this_round():
    scene = Scene("elf")
    scene.gm("new_hero", name="Spare", scores=[10] * 6)
    spare = scene.hero("Spare").id
    scene.gm("claim_class", hero=spare, hero_class="fighter")
    scene.add().start()
    late = scene.seat_of["Spare"] = Seat("late", "Late", "player")
    scene.reseat([*scene.seats, late])
    scene.by("Spare", "claim_hero", hero=spare)
    with refused("Late already plays Spare"):
        scene.by("elf", "claim_hero", hero=spare)
    scene.attack("Spare", [20, 3, 4])
    assert scene.monster().hp == 93


def test_the_gm_runs_the_hero_of_a_player_who_leaves():
    scene = Scene("elf").add().start()
    scene.reseat([scene.host])
    assert scene.waits() == [(("host",), "to act as elf")]


def test_nobody_acts_for_another_players_hero():
    scene = Scene("elf", "dwarf")
    with refused("not your hero"):
        scene.by("elf", "check", hero=scene.hero("dwarf").id, ability="wisdom")


def test_a_power_still_to_be_learnt_shows_the_dice_of_its_level():
    now, later = (Scene("fighter", level=level).sheet("fighter").powers[1] for level in (1, 3))
    assert now.text == later.text == "4d10 damage to up to 2 targets."


def test_a_player_who_sat_out_comes_back_in_a_fight_with_its_powers():
    scene = Scene("fighter", "elf").add().start()
    scene.attack("elf", [1], power="volley")
    scene.gm("end_fight")
    scene.by("elf", "sit_out")
    scene.add().start()
    elf = scene.seat_of["elf"]
    [back] = [offer for offer in scene.offers(elf) if offer.command["type"] == "sit_out"]
    scene.do(elf, back.command)
    assert [move.id for move in scene.view(elf).heroes[1].moves] == ["basic", "volley"]


@pytest.mark.parametrize(
    "line",
    [
        "15 12 13 11 10 8",
        "15,12,13,11,10,8.",
        "STR 15 DEX 13 CON 12 INT 11 WIS 10 CHA 8",
        "13 dex / 15 strength / 12 con / 8 cha / 10 wis / 11 int",
    ],
)
def test_typed_scores_are_shown_as_read_and_kept_so(line):
    scene = Scene()
    command = {"type": "new_hero", "line": line}
    read = scene.preview(scene.players[0], command).scores
    scene.do(scene.players[0], command)
    assert list(read.values()) == [15, 12, 13, 11, 10, 8]
    assert read == {ability: score.value for ability, score in scene.state.heroes[0].scores.items()}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "this has 0"),
        ("15 12 13 11 10", "this has 5"),
        ("15 12 13 11 10.8", "“10.8” is neither"),
        ("15 12 13 11 10 -8", "“-8” is neither"),
        ("dex 15 12 13 11 10 8", "Name Strength once"),
        ("15 12 13 11 10 7", "cannot give a score of 7"),
    ],
)
def test_typed_scores_in_doubt_are_refused(line, words):
    scene = Scene()
    with refused(words):
        scene.do(scene.players[0], {"type": "new_hero", "line": line})
