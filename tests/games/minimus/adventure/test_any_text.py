"""Seeded jumbles: any notes are read without loss, and any desk makes the round trip."""

import re
from random import Random

import msgspec
import pytest

from gamenight.games.minimus.adventure.stories import ADVENTURES
from gamenight.games.minimus.state.map import MapSheetLine
from tests.games.minimus.adventure.pasting import Pasted
from tests.games.minimus.adventure.test_reading import EXAMPLE, PRIVATE

LINES = [
    *(EXAMPLE + PRIVATE).split("\n"),
    *("## Flaws", "Goals:", "#### Goals", "## Session 2", "## The W", "Relationships", "## Notes"),
    *("Name: Ann", "Title: Dusk", "Unmasked", "Dead", "Spot: 1, 2", "Stats: +2", "Against: Bo 1"),
    *("Reveal Di", "Di dies", "Map:", "For: Ann", "With: Cy, Di", "NPC: 2x", "![](a.png)", '""'),
    *("Equipment:", "- Lamp: old; dim", "Weapon: 9", "Knows: Ann", "Cliffhanger:", "Outcomes:"),
    *(
        "| Name | Flaw |\n|-|-|\n| Gus | Shy |\n\n",
        "Antagonist: Ann",
        "## Theme",
        "Reason:",
        "Hidden",
    ),
]
ODD = [
    *("Tom and Jerry", "likes", "The Party", "People", "Act 2", "Scene 1", "Person 1", "Notes: x"),
    *('"quoted"', "a: b", "two\nlines", "*bold* _", "[[link]]", "# head", "> quote", "- item", "é"),
    *("nobody", "x (public)", "x (secret)", "a; b, c", "Yes, but no", "→ Dusk", "Tom", "Tom Banks"),
    *("Cut scene", "Secretly Bo", "Flaw: a. Secret: b", "1. one", "%% c %%", "a\\", "Bo dies", "3"),
    *("Hope", "and so", "Ann's son", "Read aloud: x", "![](a.png)", "a | b", "&amp;", "<b>", "…"),
    *("a (GM: b) c", "(Note: a)", "a \\[gm: b]", "unknown to Bo", "a ^b"),
]


def jumble(random):
    """Lines out of order, restyled, and with numbered words that must not go missing."""
    start = random.randrange(len(LINES))
    lines = LINES[start : start + random.randrange(30)] + random.choices(LINES + ODD, k=25)
    for _ in range(random.randrange(8)):
        lines.insert(random.randrange(len(lines)), lines.pop())
    for at, line in enumerate(lines):
        if random.random() < 0.25:
            line = random.choice(("- ", "  - ", "### ", "> ", "\n", "1. ", "# ")) + line
        if random.random() < 0.25:
            line += random.choice((" ", ": ", ". ", " (", ", ", " because ", "\n")) + f"zq{at}z"
        lines[at] = line
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(6))
def test_any_notes_are_read_and_no_text_is_dropped(seed):
    random = Random(seed)
    for _ in range(15):
        text = re.sub(r"(?m)^.*Game:.*", "", jumble(random))
        table = Pasted(text, players=0)
        saved = msgspec.json.encode(table.state).decode().casefold()
        assert [each for each in re.findall(r"zq\d+z", text) if each not in saved] == [], text
        counts = (len(table.names), len(table.state.desk.cards))
        table.paste(text)
        assert (len(table.names), len(table.state.desk.cards)) == counts, text


def make_odd(thing, random):
    """Puts odd words in place of some of a record's texts."""
    for field in getattr(thing, "__struct_fields__", ()):
        value = getattr(thing, field)
        if field in ("copied", "players", "npcs", "options", "spot", "centre"):
            continue
        if field in ("events", "strokes"):
            value[0] = random.choice(ODD)
        elif isinstance(value, list):
            for each in value:
                make_odd(each, random)
        elif not isinstance(value, str):
            make_odd(value, random)
        elif field in TEXTS and random.random() < 0.3:
            setattr(thing, field, random.choice(ODD))


TEXTS = (
    *("name", "title", "text", "about", "notes", "reason", "shot", "want", "problem", "obstacle"),
    *("dynamic", "tensioner", "role", "flaw", "secret", "second_secret", "introduction", "can_do"),
    *("flaw_plan", "secret_plan", "statement", "premise", "genre", "story_so_far"),
)


def prepared(table):
    """The desk and the sheets, with each id as its number in order of appearance."""
    state = table.copy()
    board = state.desk.map
    board.copied = [MapSheetLine("", "", each.person, each.name) for each in board.copied]
    order = {each.id: at for at, each in enumerate(board.people)}
    board.links.sort(key=lambda e: (order[e.source], order[e.target], e.kind, e.secret))
    board.aims.sort(key=lambda each: order[each.person])
    for person in board.people:
        person.namesake = False
        person.notes = "" if person.origin == "character" else person.notes
    things = [*board.people, *board.aims, *state.desk.cards, *state.desk.plot.acts]
    for each in state.characters:
        things += [*each.goals, *each.relationships, *each.items]
        things += [detail for item in each.items for detail in item.details]
    ids = {each.id: f"#{at}" for at, each in enumerate(things)}
    saved = msgspec.json.format(msgspec.json.encode([state.characters, state.desk])).decode()
    return re.sub(r"\w{10}", lambda found: ids.get(found[0], found[0]), saved).split("\n")


def odd_table(seed):
    random = Random(seed)
    table = Pasted(ADVENTURES.shipped["sallow-bridge"])
    state = table.state
    make_odd(state.desk, random)
    names = {each.id: each.name for each in state.desk.map.people}
    for character in state.characters:
        make_odd(character, random)
        for at, each in enumerate((*character.skills, *character.abilities)):
            each.name = " ".join(f"{each.name.rstrip('!')} n{at}".split())
        for each in character.abilities:
            each.name += "!"
    for line in state.desk.map.copied:
        sheet = next(each for each in state.characters if each.id == line.character)
        written = next(each for each in sheet.relationships if each.id == line.relationship)
        line.name = written.name = names[line.person]
    for card in state.desk.cards:
        planned = card.text.changes + [each for end in card.text.endings for each in end.changes]
        for change in (each for each in planned if type(each).__name__ == "MapRevealLink"):
            change.link.reason = ""
    for item in (item for each in state.characters for item in each.items):
        item.name = " ".join(item.name.split())
        for detail in item.details:
            detail.text = " ".join(detail.text.split())
    table.gm("outline_plot", hours=2)
    return table


@pytest.mark.parametrize("seed", range(8))
def test_the_round_trip_loses_nothing_whatever_the_names_and_texts(seed):
    table = odd_table(seed)
    again = Pasted(table.export())
    assert again.check.notes == []
    assert prepared(again) == prepared(table)
    assert again.export() == table.export()
    assert table.paste(table.export()).added == []


def test_pictures_make_the_round_trip():
    text = "## PCs\n### Ann\n![](a.png)\n## NPCs\n- Bo ![[b.png]]\n## Act 1\n### Dusk\n![](c.png)"
    table = Pasted()
    table.paste(text, {"a.png": "A", "b.png": "B", "c.png": "C"})
    again = Pasted()
    again.paste(table.export(), ADVENTURES.page(table.state, "").pictures)
    pictures = (again.saved("Ann"), again.saved("Bo"), again.cards["Dusk"])
    assert [each.picture for each in pictures] == ["A", "B", "C"]
