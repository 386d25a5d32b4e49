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
