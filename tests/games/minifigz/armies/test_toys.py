import pytest

from gamenight.core import Malformed
from gamenight.games.minifigz.model.armies.army import army_price
from gamenight.games.minifigz.model.armies.files import read_army, write_army
from gamenight.games.minifigz.model.kits.costing import price, warnings
from gamenight.games.minifigz.model.kits.notation import format_kit, parse_kit
from gamenight.games.minifigz.model.kits.toys import TOYS
from gamenight.games.minifigz.state.army import Army, Squad
from gamenight.games.minifigz.state.looks import LOOKS

DRAGON = TOYS["dragon"].kit
BOX = "five troopers, a wizard, a dragon, a pirate on a motorbike, a catapult and two skeletons"


def squads(text):
    return [(each.count, each.name, each.kit) for each in read_army(text.encode()).army.squads]


def test_every_toy_is_a_sound_kit_and_every_look_has_a_toy():
    for toy in TOYS.values():
        assert (format_kit(parse_kit(toy.kit)), warnings(parse_kit(toy.kit))) == (toy.kit, [])
        for name in toy.names:
            assert [kit for _, _, kit in squads(f"2 {name}")] == [toy.kit]
    assert {toy.look or "plain" for toy in TOYS.values()} == set(LOOKS)


@pytest.mark.parametrize("text", [BOX, BOX.replace(", ", "\n").replace(" and ", "\n")])
def test_a_toy_box_is_read_from_a_sentence_or_a_list(text):
    assert squads(text) == [
        (5, "Trooper", TOYS["trooper"].kit),
        (1, "Wizard", TOYS["wizard"].kit),
        (1, "Dragon", DRAGON),
        (1, "Pirate", "on a cycle, cutlass, pistol, looks like pirate"),
        (1, "Catapult", TOYS["catapult"].kit),
        (2, "Skeleton", TOYS["skeleton"].kit),
    ]


@pytest.mark.parametrize(
    ("line", "squad"),
    [
        ("Wolves x3", (3, "Wolf", TOYS["wolf"].kit)),
        ("Dragon", (1, "Dragon", DRAGON)),
        ("Toy box:\n- one T-Rex", (1, "T-Rex", TOYS["dinosaur"].kit)),
        ("Pirates\n3 pirates", (3, "Pirate", TOYS["pirate"].kit)),
        ("2 red dragons", (2, "Red dragon", f"{DRAGON}, painted red")),
        ("3 skeleton archers", (3, "Skeleton archer", "bow, looks like skeleton")),
        ("an archer riding a dragon", (1, "Archer", "on a dragon, bow, looks like archer")),
        ("a dragon called Ember", (1, "Ember", DRAGON)),
        ("I have a dragon with 5 hearts", (1, "Dragon", DRAGON.replace("3 blocks", "5 blocks"))),
        ("an archer in a car", (1, "Archer", "on a car, bow, looks like archer")),
        ("2\tdragons", (2, "Dragon", DRAGON)),
        ("Ember: dragon, 5 blocks", (1, "Ember", DRAGON.replace("3 blocks", "5 blocks"))),
    ],
)
def test_toys_as_people_type_them(line, squad):
    assert squads(line) == [squad]


@pytest.mark.parametrize(
    "line",
    [
        "a pirate on a motorbike",
        "3 knights on horses",
        "3 knights with swords",
        "2 knights with shields",
        "1 dragon with 5 blocks",
        "a knight, a horse",
        "2 monkeys (flying) with clubs",
        "2 Wizard: pistol",
    ],
)
@pytest.mark.parametrize("neighbour", ["2 wizards", "Cook: rock"])
def test_a_line_means_the_same_beside_any_other(line, neighbour):
    assert squads(f"{line}\n{neighbour}") == squads(line) + squads(neighbour)
    assert squads(f"{neighbour}\n{line}") == squads(neighbour) + squads(line)


def test_gadgets_on_top_of_a_toy_s_own_get_a_note():
    [note] = read_army(b"2 knights with armor").notes
    assert "the knight's own kit too" in note


@pytest.mark.parametrize("text", ["Dragon\nCook: rock", "Wizzard\nDragon", "unicorn\n2 wizards"])
def test_a_toy_that_is_taken_for_the_army_s_name_gets_a_note(text):
    [note] = read_army(text.encode()).notes
    assert "the army's name" in note


@pytest.mark.parametrize(
    ("text", "dollars"),
    [
        ("2 Wizard: pistol", 10),
        ("Wizard:", 4),
        ("Dragon\n2x Guard: sword", 10),
        ("3 knights with swords, on horses", 27),
        ("3 knights, unarmed", 12),
        ("1 dragon, big fig, 2 blocks", 10),
        ("Knight on a dragon: lance", 5),
        ("2 monkeys (flying) with clubs", 10),
        ("Driver on a car: pistol", 5),
        ("name,count,kit\nDragon,2,", 8),
    ],
)
def test_a_figure_with_a_kit_of_its_own_gets_no_toy_s(text, dollars):
    assert army_price(read_army(text.encode()).army) == dollars


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 wizzards", 'did you mean "wizard"'),
        ("1 wizard\nskeletons", "needs a number"),
        ("five troopers, a wizzard and a car", 'did you mean "wizard"'),
        ("2 wizards and a unicorn", '"unicorn" is not a toy'),
        ("a unicorn\n2 wizards", '"unicorn" is not a toy'),
        ("a dragon on a car", "Only a minifig"),
        ("2 wizards 1 dragon", "Line 1"),
        ("A: looks like wizzard", 'did you mean "wizard"'),
        ("A: painted plaid", "no colour"),
        ("A: painted red blue gold", "2 colours"),
        ('A: shield called "Wall"', "Only a weapon"),
        ('A: axe called "Chop/chop"', "cannot hold /"),
        ("A: on {big fig}", "no seat"),
        ("A: on a dragon, on a car", "two mounts"),
    ],
)
def test_a_wrong_toy_is_refused_with_its_cause(text, cause):
    with pytest.raises(Malformed, match=cause):
        read_army(text.encode())


def test_names_and_colours_need_no_commas_or_quotes():
    kit = parse_kit("axe called Tooth and claw and a shield, colored red and gold and a helmet")
    assert format_kit(kit) == 'axe called "Tooth and claw", shield, helmet, painted red and gold'


def test_flying_is_priced_by_the_dice_that_it_carries():
    assert price(parse_kit("flying")) == 4 + 2
    assert price(parse_kit("flying, big weapon 3d")) == 4 + 4 + 6


@pytest.mark.parametrize("kind", ["list", "csv"])
def test_everything_about_a_toy_survives_a_file(kind):
    kits = [
        *(toy.kit for toy in TOYS.values()),
        '2x pistol called "Bang & bang!", looks plain, painted black and gold, photo 0123456789ab',
        'on {big fig, big weapon 2d called "Nip", 2 seats, looks like spider}, lance',
        "on an old tank, bow",
    ]
    army = Army("Box", tuple(Squad(f"Toy {n} a", 2, kit) for n, kit in enumerate(kits)))
    assert read_army(write_army(army, kind).encode(), "Box").army == army
