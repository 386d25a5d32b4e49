"""Markdown as people write it, and users' text written so that it reads back."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.core import Malformed
from gamenight.core.adventure import MAX_CHARACTERS, Page, Reading, read_outline


def blocks(text):
    return [each for each in read_outline(text).walk() if hasattr(each, "kind")]


def read_aloud(text):
    return [each.prose for each in blocks(text) if each.kind == "quote"]


def kept(text):
    outline = read_outline(text, is_part=lambda _: True)
    reading = Reading({})
    notes = reading.keep([outline], "here")
    return notes, reading.check("game", outline)


@pytest.mark.parametrize(
    "line",
    [
        *("Flaw: Vain", "FLAW:Vain", "flaw:: Vain", "Flaw - Vain", "Flaw — Vain", "Flaw : Vain"),
        *("**Flaw:** Vain", "**Flaw**: Vain", "**Flaw** Vain", "*Flaw:* Vain", "**Flaw: Vain.**"),
        *("- Flaw: *Vain*", "* __Flaw.__ Vain", "• Flaw: Vain", "-Flaw: Vain", "1) Flaw: Vain"),
        *("\tFlaw: Vain\\", "- [ ] Flaw: [[Vain]]", "Flaw:\xa0Vain", "---\nflaw: Vain\n---"),
        "| | |\n|-|-|\n| Flaw | Vain |",
    ],
)
def test_a_label_is_read_however_it_is_typed(line):
    [block] = blocks(line)
    assert (block.key, block.value.rstrip(".")) == ("flaw", "Vain")


@pytest.mark.parametrize(
    "text",
    [
        "# Feud\n## People\n### Greta\nA widow\n## Act 1",
        "# Feud\r\n# People\r\n#### Greta\r\nA widow\r\n# Act 1",
        "Feud\r====\r\rPeople\r---\r**Greta**\rA widow\r\r##Act 1",
        "#Feud\n\nPEOPLE\n\n**[[Greta]]**\nA widow\n\nACT 1",
    ],
)
def test_headings_nest_however_they_are_typed(text):
    outline = read_outline(text)
    people, act = outline.sections
    [greta] = people.sections
    assert (outline.key, people.key, greta.title, act.key) == ("feud", "people", "Greta", "act 1")
    assert [each.text for each in greta.blocks] == ["A widow"]


def test_a_heading_of_any_kind_above_the_game_is_the_title():
    outline = read_outline("THE FEUD\ngame: minimus\n\n## People")
    assert (outline.title, [each.title for each in outline.sections]) == ("THE FEUD", ["People"])


def test_a_scene_or_a_part_pasted_alone_is_no_title():
    assert read_outline("## The ford\n> Rain.").title == ""
    assert read_outline("# People\n- Greta", lambda each: each.key == "people").title == ""


def test_one_fact_to_a_line_stays_apart_and_a_wrapped_sentence_is_joined():
    wrapped = "Egil hates Bandar because of what was done at the ford in the\nwinter of the wolves"
    found = blocks(f"greta loves bandar\negil hates greta\n{wrapped}\nBo likes Egil")
    assert [(each.line, each.last) for each in found] == [(1, 1), (2, 2), (3, 4), (5, 5)]


def test_a_list_belongs_to_the_label_or_bullet_above_it():
    goals, greta, lazy = read_outline(
        "Goals:\n\n- a\n- b\n\n---\n* Greta\n  * Flaw: Vain\nAside"
    ).blocks
    assert [each.text for each in goals.children] == ["a", "b"]
    assert [each.key for each in greta.children] == ["flaw"]
    assert lazy.text == "Aside"


def test_a_row_of_a_table_is_labelled_by_its_columns():
    [row] = read_outline("| Name | Secret |\n|---|---|\n| [[Greta]] | A spy |").blocks
    assert (row.value, row.label) == ("Greta", "")
    assert [(each.key, each.value) for each in row.children] == [("secret", "A spy")]


@pytest.mark.parametrize(
    "text",
    [
        "> Rain.\nHe did it",
        "- > Rain.\n  He did it",
        "> Rain. %%He did it%%",
        "> Rain. <!-- He did it\n\n# and more -->",
        "> Rain.\n> **GM:** He did it",
        "> Rain.\n>\n> (Note to self: He did it)",
        "> Rain.\n\n> [!secret]- Hush\n> He did it",
        "> [!quote] He did it\n> Rain.",
        "> **Read aloud:** Rain.\n\n```\n> He did it\n```",
        "**Read aloud:**\nRain.\n\nHe did it",
        "Read aloud: Rain.\nHe did it",
        "- Read aloud:\n  > Rain.\n- He did it",
        "> [[He did it|Rain]].",
    ],
)
def test_only_what_is_marked_is_read_aloud_and_the_rest_is_kept(text):
    assert read_aloud(text) == ["Rain."]
    assert "He did it" in kept(text)[0]


def test_pictures_are_blocks_of_their_own():
    found = blocks('![[art/Old Mill.png|300]]\n> Rain. ![a](<../the%20ford.JPG> "x")')
    assert [each.text for each in found] == ["Old Mill.png", "Rain.", "the ford.JPG"]
    reading = Reading({"old mill.PNG": "abc"})
    assert [reading.picture(found[at], "A picture") for at in (0, 2)] == ["abc", ""]


def test_prose_is_listed_as_not_understood_unless_it_is_called_a_note():
    notes, check = kept("Notes: one\n\n## Loot\ntwo\n- three\n  - four")
    assert notes == "one\n\n**Loot**\n\ntwo\n- three\n  - four"
    assert [each.line for each in check.notes] == [3, 4, 5, 6]


def test_a_row_with_too_many_cells_is_kept_whole():
    assert kept("| Name | Job |\n|-|-|\n| Ann | Spy | and more |")[0] == "| Ann | Spy | and more |"


def test_a_reader_that_drops_a_line_is_at_fault():
    with pytest.raises(RuntimeError, match="line 1"):
        Reading({}).check("game", read_outline("Lost"))


@pytest.mark.parametrize(
    ("text", "why"),
    [("x" * (MAX_CHARACTERS + 1), "characters"), ("x\n" * 20_000, "lines"), (">" * 99, "Line 1")],
    ids=["long", "tall", "deep"],
)
def test_past_a_limit_it_is_refused(text, why):
    with pytest.raises(Malformed, match=why):
        read_outline(text)


MARKS = [
    *(
        "\n",
        "\n",
        "\n\n",
        " ",
        "  ",
        "\t",
        "# ",
        "#",
        "- ",
        "1. ",
        "> ",
        "*",
        "**",
        "_",
        "`",
        "```",
    ),
    *("[[", "]]", "![", "](", ")", "[!", "%%", "<!--", "-->", "\\", ":", ": ", " - ", "|", "---"),
    *("&amp;", "~~", "•", "GM: ", "Read aloud", "Notes: ", "a.png", "word", "É", "===", "<br>"),
]
odd_text = st.lists(st.sampled_from(MARKS), max_size=12).map("".join).map(str.strip).filter(bool)


@given(odd_text, odd_text)
def test_users_text_reads_back_exactly(name, text):
    page = Page()
    page.heading(2, name)
    page.fact(name, text)
    page.line(text)
    with page.under("Outcome", text):
        page.prose("Then", text)
    page.quote(text)
    page.notes(text)
    [section] = read_outline(page.text(), is_part=lambda _: True).sections
    *read, notes = section.blocks
    fact, line, outcome, quote = read
    assert (section.title, fact.label, fact.value, line.text) == (name, name, text, text)
    assert (outcome.value, outcome.children[0].prose, quote.prose) == (text, text, text)
    assert Reading({}).keep([notes], "here") == text


@given(st.lists(st.tuples(st.sampled_from(MARKS), st.booleans()), max_size=40))
def test_no_word_is_dropped(pieces):
    text = "".join(f"{mark}w{at}x" if has else mark for at, (mark, has) in enumerate(pieces))
    notes, _ = kept(text)
    assert set(re.findall(r"w\d+x", text)) <= set(re.findall(r"w\d+x", notes))


def test_each_label_between_lists_has_its_own_list():
    outline = read_outline("Goals:\n- Win\nFlaw: Rash\nKnows:\n- Cy\n- Di")
    assert [(each.label, len(each.children)) for each in outline.blocks] == [
        ("Goals", 1),
        ("Flaw", 0),
        ("Knows", 2),
    ]
