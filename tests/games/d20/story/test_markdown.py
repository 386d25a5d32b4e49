import re
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from gamenight.core import WATCHER, Malformed
from gamenight.games.d20.adventure.campaigns import ADVENTURES
from gamenight.games.d20.model.story.memory import in_words
from gamenight.games.d20.state.script import Beat, CheckStep
from tests.games.d20.scenes import GEESE, refused
from tests.games.d20.story.campaign import Campaign

ROOT = Path(__file__).parents[4]
LOOSE = """\
# Rats!

Run this when Sam is away.

## Background
The miller did it.

## The cellar
> It smells of flour.

3 goblins were seen here last week.
If they knock: nobody answers.

- 4 candle rats
- 2 giant eels level 2, poison

## The loft
**Read aloud:** Something coughs.

#### Monsters
- Toll troll

#### Tactics
It wants the lamp.

## NPCs
### The miller
> "What rats?"
"""


def read(text):
    table = Campaign("Notes: none")
    return table, table.paste(text)


def notes_of(check):
    return [note.text for note in check.notes]


def prepared(state):
    """All that is prepared, without its ids."""
    parts = state.encounters, state.saved, state.adventure
    notes = [(note.title, note.text, note.secret, note.picture) for note in state.notes]
    text = msgspec.json.encode([parts, notes]).decode()
    return re.sub(r'"id":"\w*"|"title":"A table"|"title":""', "", text)


def test_the_manual_and_the_paste_box_have_one_example_which_is_understood():
    manual = (ROOT / "docs/preparing/d20.md").read_text(encoding="utf-8")
    example = re.search(r"(?s)```markdown\n(.*?)```", manual)[1]
    assert (ROOT / "web/src/games/d20/gm/example.md").read_text(encoding="utf-8") == example
    _, check = read(example)
    assert (check.notes, check.counts) == ([], {"sessions": 1, "scenes": 3, "encounters": 1})


def test_loose_notes_play_and_their_prose_stays_private():
    table, check = read(LOOSE)
    assert check.counts == {"sessions": 0, "scenes": 2, "encounters": 2}
    cellar, loft = table.state.encounters
    assert [each.name for each in cellar.monsters] == ["Candle rat"] * 4 + ["Giant eel"] * 2
    assert (loft.text, loft.monsters[0].name) == ("Something coughs.", "Toll troll")
    private = (
        "Sam is away",
        "miller did it",
        "What rats",
        "were seen",
        "nobody answers",
        "wants the lamp",
    )
    assert all(words in table.markdown() for words in private)
    table.paste("## Heroes\n- Wren, elf")
    table.go_on(2).end_fight(won=True)
    table.go_on(2)
    sent = msgspec.json.encode([table.view(WATCHER), table.heard(WATCHER)]).decode()
    assert "Toll troll" in sent
    assert not any(words in sent for words in private)


@pytest.mark.parametrize(
    "lines",
    [
        '- Check: hard Dexterity, to climb\n  - Failure: "You slip."\n    - Go to: [[B]]',
        "**Check:** Dex (hard) to climb\n**Fail:** “You slip.” -> B",
        "CHECK - DC 15 DEXTERITY check, to climb\n* On a failure:\n  > You slip.\n\n  → [[B|on]]",
    ],
)
def test_a_check_reads_the_same_however_it_is_typed(lines):
    table, check = read(f"## Session 1\n### A\n{lines}\n### B")
    failure = [Beat("read", "You slip."), Beat("go", "B")]
    assert table.scene("A").steps == [
        CheckStep(["dexterity"], "hard", why="to climb", failure=failure)
    ]
    assert check.notes == []


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("If salt and iron and not elf:", [["salt and iron", "elf"]]),
        ("**If elf or [[Act 2: B]]:**", [["elf"], ["Act 2: B"]]),
        ("Unless salt and iron:", [["salt and iron"]]),
    ],
)
def test_a_condition_finds_names_that_hold_its_own_words(line, meaning):
    text = f"## Session 1\n### A\n- {line} Rest: full\n### Act 2: B\nRemember: salt and iron"
    table, check = read(text)
    when = table.scene("A").steps[0].when
    assert ([[term.name for term in terms] for terms in when], check.notes) == (meaning, [])
    assert in_words(read(table.markdown())[0].scene("A").steps[0].when) == in_words(when)


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("Go to: [[The moon]]", "No scene is called “The moon”"),
        ("Choice: Jump -> The moon", "No scene is called “The moon”"),
        ("Fight: 2 zorgs", "“Zorg” is not in the bestiary"),
        ("Check: Stealth", "one of the six abilities"),
        ("Backdrop: moon", "A backdrop is one of"),
        ("If bribed: Rest: full", "No line remembers “bribed”"),
        ("> Your {hat}.", "No question is remembered as “hat”"),
        ("Victory: cake", "belongs after a fight"),
        ("- Choice: Attack\n  - Fight: 2 candle rats", "Only results go here"),
    ],
)
def test_a_slip_is_noted_and_its_words_are_kept(line, note):
    table, check = read(f"## Session 1\n### A\n{line}")
    assert [note in text for text in notes_of(check)] == [True]
    assert re.findall(r"\w+", line.lower())[-1].removesuffix("s") in table.markdown().lower()


@pytest.mark.parametrize(
    ("line", "things"),
    [
        (
            "1,200 gold, a rusty key and 2 healing potions",
            ["1,200 gold", "a rusty key", "2 healing potions"],
        ),
        ("sword +1, shield, 10gp", ["sword +1", "shield", "10gp"]),
        (
            "Lamp (+2 Wisdom, +1 save), Coat, +1 armor; soap",
            ["Lamp (+2 Wisdom, +1 save)", "Coat, +1 armor", "soap"],
        ),
        ("20 gold, hidden under the bed", []),
    ],
)
def test_a_line_of_loot_may_list_several_things(line, things):
    table, _ = read(f"## Session 1\n### A\nLoot: {line}")
    assert table.scene("A").steps == [Beat("treasure", each) for each in things]


@pytest.mark.parametrize(
    ("line", "check"),
    [
        ("str check", CheckStep(["strength"])),
        ("DC 18 Charisma to notice that he lies.", CheckStep(["charisma"], "hard")),
        ("Everyone rolls Dex or falls.", CheckStep(["dexterity"], everyone=True)),
        ("Wisdom checks are useless here.", None),
        ("A Strength check is not needed.", None),
        ("Strength is what he admires.", None),
    ],
)
def test_a_check_needs_no_label_and_then_keeps_its_purpose_private(line, check):
    table, _ = read(f"## Session 1\n### A\n{line}")
    checks = [step for step in table.scene("A").steps if isinstance(step, CheckStep)]
    assert checks == ([check] if check else [])
    assert line == "str check" or line in table.markdown()


def test_only_things_are_taken_from_under_a_treasure_heading():
    table, _ = read("## Session 1\n### A\n#### Loot\n- Rope\n\nIt is cursed.\n\n→ [[B]]\n### B")
    steps = [(step.kind, step.text) for step in table.scene("A").steps]
    assert steps == [("treasure", "Rope"), ("note", "It is cursed."), ("go", "B")]


def test_a_table_of_monsters_is_a_fight():
    rows = "| Grask | 1 | 3 | ego 2 |\n| Salt zombie | 2 | 1 | hates fire |"
    table, check = read(f"## A\n| Monster | Count | Level | Notes |\n|-|-|-|-|\n{rows}")
    made = [(each.name, each.level, each.size, each.notes) for each in table.scene("A").monsters]
    assert made == [("Grask", 3, 2, ""), *[("Salt zombie", 1, 1, "hates fire")] * 2]
    assert check.notes == []


def test_pasting_again_updates_by_name_and_leaves_what_was_played():
    table = Campaign().go_on()
    before = table.copy()
    check = table.paste(GEESE)
    assert (check.added, check.updated, prepared(table.state)) == ([], [], prepared(before))
    changed = GEESE.replace("the water", "the mud").replace("no boots", "one boot")
    check = table.paste(changed.replace("### Plucked", "### A ditch\n> Wet.\n### plucked"))
    assert (check.added, "The ford" in check.left) == (["A ditch"], True)
    names = [scene.name for scene in table.state.encounters]
    assert names == ["The ford", "The nest", "A ditch", "plucked", "The hills"]
    assert "the water" in table.scene("The ford").text
    assert "one boot" in table.scene("plucked").text
    assert table.scene("plucked").id == before.encounters[2].id


def test_a_few_pasted_lines_change_nothing_else():
    table = Campaign()
    before = table.copy()
    table.paste("Buy milk.\n\n### A barn\n> Hay.")
    table.paste("Buy eggs.")
    assert table.state.encounters[:-1] == before.encounters
    assert table.state.adventure == before.adventure
    assert table.state.notes[-1].text == "Buy milk.\n\nBuy eggs."


def test_each_heading_under_an_act_is_a_scene():
    assert Campaign().paste("## Act 3\n### A barn\nHay.").added == ["A barn"]


def test_a_campaign_that_is_half_written_keeps_its_six_levels():
    table, _ = read("## Session 1\n### A\n## Session 2\n### B\nFight: Zorg")
    assert (table.state.options.sessions, table.scene("B").monsters[0].level) == (6, 2)


@pytest.mark.parametrize(
    "words",
    ["Heroes", "Session 2", "If x: *y* [[z]]", "3 rats, 2d6", "Notes: #1", '"Fight": > it'],
)
def test_a_round_trip_keeps_what_was_made_on_screen(words):
    table = Campaign()
    prose = f"{words}\n\n- Check: Wisdom\n> {words}\n# End"
    table.gm("prepare_encounter", name=words, notes=prose, text=prose, picture="p1")
    place = table.state.encounters[-1].id
    table.gm("add_monsters", name="Gander King", count=2, level=3, hidden=True, encounter=place)
    monster = table.state.encounters[-1].monsters[0].id
    table.gm("edit_monster", monster=monster, name=words, notes=words, attack=30, picture="p2")
    table.gm("save_monster", monster=monster)
    table.gm("add_effect", name=words, dice=2, target=17, round=2, repeats=True, encounter=place)
    table.gm("add_note", title=words, text=prose, picture="p3")
    table.gm("add_note", title=words, text=prose, secret=True)
    table.gm("add_note", title="Empty")
    page = ADVENTURES.page(table.state, "")
    other = Campaign("Game: d20")
    state = other.copy()
    assert ADVENTURES.read(state, page.text(), page.pictures, other.context()).notes == []
    table.state.encounters[-1] = replace(
        table.state.encounters[-1], steps=state.encounters[-1].steps
    )
    assert prepared(state) == prepared(table.state)
    assert ADVENTURES.page(state, "").text() == page.text()


def test_long_text_runs_on_and_too_many_scenes_are_refused():
    words = [f"w{number}" for number in range(3000)]
    table, _ = read(f"## Session 1\n### A\n> {' '.join(words)}\n\nNotes: {' '.join(words)}")
    assert sorted(re.findall(r"w\d+", table.markdown())) == sorted(words * 2)
    with refused("at most 150 scenes"):
        read("## Session 1\n" + "".join(f"### Room {number}\n" for number in range(151)))


def mangled(random):
    lines = (GEESE + LOOSE).split("\n")
    scraps = (
        "If ",
        ": ",
        "[[",
        "- ",
        "> ",
        "  ",
        "## ",
        "**",
        ", ",
        " and ",
        "99999",
        "{",
        '"',
        "x" * 90,
    )
    for _ in range(random.randint(1, 25)):
        at = random.randrange(len(lines))
        line = lines[at]
        cut = random.choice((0, random.randint(0, len(line))))
        lines[at] = random.choice(
            (
                line[:cut] + random.choice(scraps) + line[cut:],
                line[:cut],
                line[cut:].lstrip(),
                line[:cut] + random.choice(lines),
                f"{line}\n{random.choice(lines)}",
            )
        )
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(25))
def test_mangled_notes_are_read_and_can_be_written_and_opened(seed):
    try:
        table, _ = read(mangled(Random(seed)))
    except Malformed as problem:
        assert "the game is" in str(problem)
        return
    written = table.markdown()
    assert Campaign(written).markdown() == written
    for scene in table.state.encounters:
        table.open(scene.name).view(table.host)
