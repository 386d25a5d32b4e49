"""Notes in the styles that GMs really keep them in."""

from tests.games.minimus.adventure.pasting import Pasted

FROM_A_WORD_PROCESSOR = """The Orchard at Wintersend

Characters

•\tAmbrose – the priest. His flaw is that he’s a coward.
•\tWill – a beekeeper. His flaw is that he trusts. He sold the field.

Act One: The Homecoming

The Reading of the Will

Read aloud: The parlour smells of apples.

The ink is fresh.

The Well

Two farmhands (+1, pitchforks) arrive to chase them off.
"""
IN_BULLETS = """- Act 1: The Leak
    - Alarm
        - Read aloud
            - Red light fills the corridor.
        - Notes
            - There are three seats.
        - NPCs
            - 2x Drone +2, cutter
        - Outcomes
            - Yes, but the air is half gone.
"""


def test_titles_are_known_by_their_capitals_where_there_are_no_headings():
    table = Pasted(FROM_A_WORD_PROCESSOR)
    assert table.state.plot_title == "The Orchard at Wintersend"
    assert list(table.cards) == ["The Reading of the Will", "The Well"]
    reading, well = table.cards.values()
    assert (reading.shot, reading.notes) == ("The parlour smells of apples.", "The ink is fresh.")
    assert (well.npcs, well.private_title) == ([], True)
    assert table.saved("Ambrose").flaw == "he’s a coward"
    assert "sold" not in table.seen_by()


def test_a_bullet_with_bullets_under_it_is_a_label_without_any_colon():
    table = Pasted(IN_BULLETS)
    card = table.cards["Alarm"]
    assert (card.shot, card.notes) == ("Red light fills the corridor.", "- There are three seats.")
    assert (card.npcs, len(card.endings), table.check.notes) == (["2x Drone +2, cutter"], 1, [])


def test_obsidians_block_id_is_not_read_aloud():
    table = Pasted("## Act 1\n### Gasworks\n> The tank groans. ^tank\n")
    assert table.cards["Gasworks"].shot == "The tank groans."
    table.cards["Gasworks"].shot = table.cards["Gasworks"].want = "It is x ^2"
    again = Pasted(table.export()).cards["Gasworks"]
    assert again.shot == again.want == "It is x ^2"


def test_the_preview_says_when_a_line_makes_somebody():
    marks = Pasted("## People\n- Rook: a thief\n\nRook loves Bordeaux").check.marks
    assert marks[-1].text.startswith("This makes a new person, “Bordeaux”. Rook likes Bordeaux")


def test_a_link_finds_somebody_whom_only_a_later_scene_makes():
    table = Pasted("# Feud\n## Gossip\nBo hates Ann\n## Act 1\n### Dusk\nWith: Ann")
    assert table.drawn == ["Bo dislike Ann"]


def test_a_secret_in_the_middle_of_a_public_line_stays_with_the_gm():
    table = Pasted(
        "## PCs\n### Ann\nRole: Cook, secretly xx1\nFlaw: Vain. Unknown to Bo, xx2\n"
        "Goals: get rich; secretly xx3\n## Act 1\n### Dusk\n"
        "> Dark. (GM: xx4 (twice) here.) Cold.\n> Wet. [secret: xx5]\n\nYes, but she secretly xx6"
    )
    card = table.cards["Dusk"]
    assert (card.shot, card.endings, len(table.check.notes)) == ("Dark. Cold.\nWet.", [], 4)
    table.gm("play_card", card=table.state.desk.cards[0].id)
    assert "xx" not in table.seen_by()
    assert all(f"xx{each}" in table.export() for each in range(1, 7))


def test_notes_thumbed_on_a_phone_keep_their_title_and_their_characters():
    table = Pasted(
        "MOON DINER\ntheme: nobody leaves\n\n"
        "characters\njo - flaw: always says yes\nRay - her flaw: short temper\n\n"
        "act 1\nscene: Rush hour\njo drops the pie.\nyes but it is the last one\n"
    )
    assert (table.state.plot_title, table.state.desk.theme.statement) == (
        "MOON DINER",
        "nobody leaves",
    )
    flaws = {each.name: each.flaw for each in table.state.characters}
    assert flaws == {"Jo": "always says yes", "Ray": "short temper"}
    assert list(table.cards) == ["Rush hour"]
