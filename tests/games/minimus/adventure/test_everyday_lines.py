"""Lines that people write after one look at the example, and those that only resemble them."""

import pytest

from tests.games.minimus.adventure.pasting import Pasted

CAST = "## PCs\n- Ann\n- Bo\n## People\n- Hob: a miller\n- Voss: a clerk\n## Act 1\n### Dusk\n"


def scene(text):
    table = Pasted(CAST + text)
    return table, table.cards["Dusk"]


@pytest.mark.parametrize(
    ("line", "role"),
    [
        ("### Ann (ship's doctor)", "Ship's doctor"),
        ("ann - shepherd", "Shepherd"),
        ("- Ann: a retired soldier", "A retired soldier"),
        ("### Ann, stoker\nRole: Cook", "Cook"),
        ("### Ann (the murderer)", ""),
        ("- Ann: fake priest", ""),
        ("- Ann (Sam)", ""),
    ],
)
def test_only_a_plain_trade_beside_a_name_is_the_role(line, role):
    assert Pasted(f"## Characters\n{line}\n").saved("Ann").role == role


@pytest.mark.parametrize(
    ("line", "title"),
    [("the goat problem", "the goat problem"), ("the reeve lied", ""), ("hob did it", "")],
)
def test_a_first_line_in_lower_case_is_the_title_unless_it_may_be_a_sentence(line, title):
    table = Pasted(f"{line}\n\npeople\nhob - the miller\n\nact 1\n- hob sings")
    assert table.state.plot_title == title


def test_a_crew_are_the_characters_only_if_they_have_flaws():
    table = Pasted("# Nine\n## The crew\n| Name | Flaw |\n|--|--|\n| Ada | Vain |\n| Jun | Rash |")
    assert [(e.name, e.flaw) for e in table.state.characters] == [("Ada", "Vain"), ("Jun", "Rash")]
    assert Pasted("# Nine\n## The crew\n- Ada: a cook").state.characters == []


def test_links_are_read_under_a_label_and_with_the_role_first():
    table = Pasted(
        "## Cast\n- Ed: a smith\n- Flo: a cook\n\nRelationships:\n* Ed's sister is Flo.\n"
        "* Flo hates Ed\n* Ed's father is Danish."
    )
    assert table.drawn == ["Flo blood Ed", "Flo dislike Ed"]


@pytest.mark.parametrize("mark", ["(secret!)", "(it's a secret)", "[SPOILER]", "(shh)"])
def test_any_mark_of_secrecy_keeps_a_link_from_the_players(mark):
    table = Pasted(f"## People (public)\n- Ed\n- Flo\n\nEd fancies Flo {mark}")
    [link] = table.state.desk.map.links
    assert (link.secret, link.untold, link.reason) == (True, False, "Fancies Flo")


@pytest.mark.parametrize(
    ("text", "there"),
    [
        ("Hob sings. [[Voss]] is not here.", ["Hob"]),
        ("Ann finds that Hob isn't there.", ["Ann"]),
        ("Voss watches, and never appears.", []),
        ("Voss does not appear to mind.", ["Voss"]),
        ("If Bo asks, Hob lies.", ["Hob"]),
        ("Hob sings.\n\ntodo\n- maybe Voss loves Ann??", ["Hob"]),
        ("TODO: a name for Voss's cat\n\nHob sings.", ["Hob"]),
    ],
)
def test_a_name_brings_on_only_somebody_who_is_there(text, there):
    table, card = scene(text)
    assert table.called(card.protagonists + card.cast) == there
    assert card.notes.endswith(text[-8:])


@pytest.mark.parametrize(
    ("line", "npcs"),
    [
        ("2 dogs +1 bite", ["2 dogs +1 bite"]),
        ("goat x6 +1 horns", ["goat x6 +1 horns"]),
        ("Thug +2 knife", ["Thug +2 knife"]),
        ("2 swords +1 damage", []),
        ("3 ales +1 to persuade", []),
        ("Foes: two drones +2 (tasers), Chief Li +3", ["two drones +2 (tasers)", "Chief Li +3"]),
        ("Voss +3, knife, and 2 guards +1", ["Voss +3, knife", "2 guards +1"]),
        ("Guard +2, Defense +3", ["Guard +2, Defense +3"]),
    ],
)
def test_npc_lines_as_they_are_jotted(line, npcs):
    assert scene(line)[1].npcs == npcs


def test_where_an_outcome_goes_is_not_read_to_the_table():
    table, card = scene("No, and the doors seal. Go to Airlock.\n### Airlock")
    [ending] = card.endings
    assert (ending.text, ending.leads_to) == ("the doors seal.", [table.card("Airlock").id])


@pytest.mark.parametrize(
    "line",
    [
        "Guard +2, Ogre +3",
        "- guard +2, spear, ogre +3, club",
        "Foes: Guard +2 Ogre +3",
        "NPC: Guard +2, Ogre (+3)",
        "Enemies: 2 Deckhands +1, Ogre +2 (hook)",
    ],
)
def test_a_second_name_with_a_bonus_is_not_taken_for_a_skill(line):
    table, card = scene(line)
    assert card.npcs == []
    assert line in card.notes
    assert "may be another NPC or a skill" in table.doubts


@pytest.mark.parametrize("skill", ["Juggling 3", "stealth +3", "Dodge +3", "sword +3", "Riding +3"])
def test_what_is_plainly_a_skill_is_read(skill):
    assert scene(f"Guard +2, {skill}")[1].npcs == [f"Guard +2, {skill}"]


def test_a_skill_on_a_sheet_is_known():
    table = Pasted("## PCs\n### Ann\nSkills: Dance 2\n## Act 1\n### Dusk\nGuard +2, Dance +3")
    assert table.cards["Dusk"].npcs == ["Guard +2, Dance +3"]


def test_an_unusual_skill_survives_the_export():
    table, _ = scene('NPC: "Guard +2, Juggling +3"')
    assert Pasted(table.export()).cards["Dusk"].npcs == ["Guard +2, Juggling +3"]


@pytest.mark.parametrize("heading", ["### {}", "**{}**"])
def test_a_scenes_lines_in_bold_begin_no_scene(heading):
    table = Pasted(
        f"## Act 1\n{heading.format('Dusk')}\n\n**Cut scene**\n> Fire.\n\n**2x Raider +2**\n\n"
        f"**Yes, but they flee**\n- Leads to: Dawn\n\n**Cliffhanger**\n\n{heading.format('Dawn')}\n"
        "Rain.\n\n**Cut scene**\n\nA ship burns."
    )
    assert list(table.cards) == ["Dusk", "Dawn", "Cut scene"]
    card = table.cards["Dusk"]
    assert (card.cut, card.cliffhanger, card.shot) == (True, True, "Fire.")
    assert card.npcs == ["2x Raider +2"]
    assert [(e.text, e.leads_to) for e in card.endings] == [("they flee", [table.card("Dawn").id])]


@pytest.mark.parametrize(
    ("text", "shot"),
    [
        ("> Dark.\n\nHob took it. He quotes Voss:\n> Burn it.", "Dark."),
        ("> Dark.\n\nLater:\n\n> Burn it.", "Dark."),
        ("If they open the box:\n> Burn it.", ""),
        ("If they open the box:\n\n> A note.\n\n> Burn it.", ""),
        ("- If they ask:\n  > Burn it.", ""),
        ("When they arrive, read this:\n> Burn it.", "Burn it."),
        ("> Dark.\n\nHob hums.\n\n> Burn it.", "Dark.\n\nBurn it."),
        ("> Dark.\n\nRead aloud:\n> Burn it.", "Dark.\n\nBurn it."),
    ],
)
def test_a_quote_for_later_is_not_shown_as_the_scene_begins(text, shot):
    table, card = scene(text)
    assert card.shot == shot
    is_held = "Burn" not in shot
    assert ("Burn" in card.notes, "meant for later" in table.doubts) == (is_held, is_held)
    table.gm("play_card", card=table.card("Dusk").id)
    assert ("Burn" not in table.seen_by()) == is_held
