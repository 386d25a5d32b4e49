import pytest

from gamenight.core import Malformed
from gamenight.games.minifigz.model.armies.army import army_price
from gamenight.games.minifigz.model.armies.files import read_army, write_army
from gamenight.games.minifigz.model.armies.shipped import shipped_armies
from gamenight.games.minifigz.model.kits.costing import warnings
from gamenight.games.minifigz.model.kits.notation import parse_kit
from gamenight.games.minifigz.state.army import Army, Squad

WORDINGS = {
    Squad("Spearmen", 4, "spear"): [
        *("(4) Spearmen: spear", "Spearmen [4]: spear", "[4] Spearmen: spears"),
        *("four Spearmen: spear", "Four Spearmen with spears", "Spearmen (4) with spears"),
        *("Spearmen x4, spear", "4 Spearmen (spear)", "name,kit\n4 Spearmen,spear"),
        *("4x Spearmen: spear ($20)", "4x Spearmen [20 pts]: spear [1pt]"),
        *("4x Spearmen - $20: spear", "Spearmen\t4\tspear\t5"),
        "name,count,kit\nSpearmen [20pts],four,spear ($1)",
    ],
    Squad("knights", 3, "mounted, sword, shield"): [
        "3 knights: sword, shield, horse",
        "3 knights, horse, sword, shield",
        "three knights with sword and shield, on horses",
        "3 knights on horseback with swords & shields",
        "3 knights on horses: sword + shield",
        "3 knights (mounted, sword, shield)",
        "3 knights armed with a sword and a shield riding a horse",
    ],
    Squad("Biker", 1, "on a cycle, cutlass"): [
        "Biker: cycle, cutlass",
        "Biker with a cutlass on a motorbike",
        "Biker: mounted, cycle, cutlass",
    ],
    Squad("king", 1, "mounted, sword"): ["1 king with a sword, on a horse"],
    Squad("Knight", 1, "mounted, armor"): ["Knight: horse, armor"],
    Squad("Mounted archer", 1, "mounted, bow"): ["Mounted archer: bow"],
    Squad("archers", 2, "bow"): ["2 archers: bow and arrow", "2 archers with bows and 20 arrows"],
    Squad("troopers", 10, "laser rifle, armor"): ["10 troopers (blaster, armor)"],
    Squad("Hero", 1, "2x pistol, lightsword"): ["Hero: guns (2), lightsaber\nCook: rock"],
    Squad("Chief", 1, "lance, armor"): ["Chief [9pts]: lance [1pts], armour"],
    Squad("One Eye", 1, "bow"): ["One Eye: bow", "(1) One Eye: bow\n(2) Cook: rock"],
    Squad("Man with No Name", 1, "revolver"): ["Man with No Name: revolver"],
    Squad("Pack horse", 1, "horse, armor"): ["Pack horse: horse, armor"],
    Squad("War horse", 1, "horse, lance"): ["War horse: horse, lance"],
    Squad("Bob", 1, "sword, shield"): ["Bob has a sword and a shield"],
    Squad("pirates", 3, "2x pistol"): ["3 pirates with 2 pistols each", "3 pirates have 2 guns"],
    Squad("skeletons", 6, "minifig"): ["6 skeletons, no weapons"],
    Squad("21st Lancers", 1, "lance"): ["21st Lancers: lance"],
    Squad("Drone", 1, "cycle, pistol"): ["Drone: armed cycle, pistol"],
}


@pytest.mark.parametrize(
    ("squad", "text"), [(s, t) for s, texts in WORDINGS.items() for t in texts]
)
def test_a_line_is_read_as_it_was_meant_and_never_as_a_title(squad, text):
    army = read_army(text.encode(), "file").army
    assert (army.name, army.squads[0]) == ("file", squad)


@pytest.mark.parametrize(
    ("text", "total", "note"),
    [
        ("4x Spearman: spear, shield, $24", 96, "$24 is the price of each figure, so 4 cost $96"),
        ("Biker: cycle, cutlass", 13, 'for no rider, write "armed cycle"'),
        ("Man with axe: shield", 6, '"with axe" is part of the kit'),
        ("Dobbin: horse", 4, 'for a rider, write "on a horse"'),
        ("2 knights with 2 swords", 12, 'Each of the 2 has "2 swords"'),
        ("Princess on a unicorn with a bow", 5, "is on foot; for a rider"),
        ("Car: pistol", 5, 'for a car, put "car" in the kit'),
        ("Name,How many,Weapons,Armor\nGuard,2,axe,shield", 10, '"shield", was left out'),
        ('name,count,kit,cost\n"Biker",1,"cycle, pistol",9', 9, 'it is "armed cycle, pistol"'),
        ('name,count,kit,cost\n"Guard",1,"axe, horse",5', 9, "is a rider on a horse"),
        ("Seven Samurai\nCook: rock", 5, "it is the army's name"),
    ],
)
def test_a_line_with_another_meaning_gets_a_note(text, total, note):
    army, (said,) = read_army(text.encode())
    assert army_price(army) == total
    assert note in said


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Spearmen 4: spear", ("4x Spearmen", '"Spearmen 4"')),
        ("Two Face: pistol", ("2x Face", '"Two Face"')),
        ("(1) King: axe\n(2) Archers: bow", ("Line 2", "2x Archers", "2. Archers")),
        ("2 knights and 3 archers: bow", ('give "3 archers" its own',)),
        ("King with sord", ('did you mean "sword"',)),
        ("10 troopers (banana, armor)", ('"banana" is not a kit word; write what it counts as',)),
        ("2 archers: arrows", ("nothing to shoot",)),
        ("Driver: pistol, on a troll", ["no seat", "1 seat"]),
        ("a wizard with a staff\nCook: rock", ('"a staff" is not a kit word',)),
        ("Guard: sword, Archer: bow", ('give "Archer" its own',)),
        ("3knights with swords", ("3x knights",)),
        ("⚔️ 3 knights: sword", ("3x knights",)),
        ("the seven dwarves with axes", ("7x dwarves",)),
        ("Viking: a wooden shield", ('did you mean "shield"',)),
        ("Viking: no shield", ("write what it counts as",)),
        ("Viking: armor 2", ('did you mean "+2 armor"',)),
        ("Panzer: a tank", ('"old tank" or "modern tank"',)),
        ("Guard: spear shield", ('did you mean "spear, shield"',)),
    ],
)
def test_a_doubt_is_named_with_its_spellings(text, words):
    with pytest.raises(Malformed) as refusal:
        read_army(text.encode())
    assert all(each in str(refusal.value) for each in words)


@pytest.mark.parametrize("gap", [";", "\t"])
def test_our_csv_reads_back_when_a_spreadsheet_splits_it_inside_a_name(gap):
    """The rows are as LibreOffice saves them in German, as text and in a workbook."""
    rows = [
        "name,count,kit,cost;",
        '"""Guard"",4,""spear, shield"",6";',
        '"""Zoë";" the cook"",1,""rock"",5"',
    ]
    army = read_army("\n".join(rows).replace(";", gap).encode()).army
    assert army.squads == (Squad("Guard", 4, "spear, shield"), Squad("Zoë; the cook", 1, "rock"))


def test_a_stored_kit_keeps_its_meaning():
    assert Squad("Dispatch rider", 1, "cycle, pistol") in shipped_armies()["motor"].squads
    kit = parse_kit("horse, lance")
    assert (kit.body, kit.mounted) == ("horse", False)
    assert warnings(kit) == ['This horse is armed and has no rider; for one, write "on a horse".']


@pytest.mark.parametrize("kind", ["list", "csv"])
def test_mounts_with_and_without_riders_survive_export(kind):
    kits = ("horse", "horse, lance", "cycle, hero", "mounted", "on a cycle, axe", "bow")
    names = ("Knight", "Mounted guard", "Dobbin", "three kings", "Guards 2")
    army = Army("Riders", tuple(Squad(name, 1, kit) for name in names for kit in kits))
    assert read_army(write_army(army, kind).encode(), "Riders") == (army, [])


@pytest.mark.parametrize("ending", ["\n", "\r\n", " \n"])
@pytest.mark.parametrize(
    ("line", "squad", "noted"),
    [
        ("Biker: cycle, cutlass", Squad("Biker", 1, "on a cycle, cutlass"), "armed cycle"),
        ("3x Knight: horse", Squad("Knight", 3, "mounted"), "riderless horse"),
        ("Mounted guard: bow", Squad("Mounted guard", 1, "bow"), '"mounted, bow"'),
        ("Man with axe: bow", Squad("Man with axe", 1, "bow"), '"axe, bow"'),
        ("Guards 2: bow", Squad("Guards 2", 1, "bow"), "a count goes before"),
        ("3x Bob (2): axe", Squad("Bob (2)", 3, "axe"), "a count goes before"),
        ('1x "4 ""Men""": cycle, axe', Squad('4 "Men"', 1, "on a cycle, axe"), "armed cycle"),
    ],
)
def test_a_list_in_the_exact_notation_keeps_its_names(line, squad, noted, ending):
    army, (note,) = read_army(ending.join(["# Patrol", line, "Cook: rock", ""]).encode())
    assert army == Army("Patrol", (squad, Squad("Cook", 1, "rock")))
    assert read_army(f"\n# Patrol\n\n{line}\nCook: rock".encode()).army == army
    assert note.startswith("Line 2")
    assert noted in note


@pytest.mark.parametrize(
    "other", ["4 Cooks: rock", "(4) Cooks: rock", "four Cooks: rock", "- Cook: rock", "Cook: Rock"]
)
def test_one_line_in_plain_words_makes_the_whole_list_a_typed_one(other):
    army, _ = read_army(f"# Gang\nMan with axe: bow\n{other}\n".encode())
    assert army.squads[0].kit == "axe, bow"
    assert (army.squads[1].name, army.squads[1].count) in [("Cooks", 4), ("Cook", 1)]
