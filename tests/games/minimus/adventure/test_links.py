"""Which sentences are links, and which names find their people."""

import pytest

from tests.games.minimus.adventure.pasting import Pasted

PEOPLE = "## People\n- Ann Lee\n- Bo\n- Cy Lee\n- Dr Finch\n- Will\n- Rose\n- The Troll\n\n"


@pytest.mark.parametrize(
    ("line", "links"),
    [
        ("Ann loves Bo", ["Ann Lee like Bo"]),
        ("ann HATES bo.", ["Ann Lee dislike Bo"]),
        ("**Ann** doesn’t trust [[Bo]] or Cy", ["Ann Lee dislike Bo", "Ann Lee dislike Cy Lee"]),
        ("Bo is hated by Finch", ["Dr Finch dislike Bo"]),
        ("Bo is afraid of the troll", ["Bo dislike The Troll"]),
        ("Ann likes Bo, but hates Will", ["Ann Lee like Bo", "Ann Lee dislike Will"]),
        ("Ann likes Bo and Will hates Rose", ["Ann Lee like Bo", "Will dislike Rose"]),
        ("Bo and Will hate each other", ["Bo dislike Will", "Will dislike Bo"]),
        ("Bo is Ann's younger half-brother", ["Bo blood Ann Lee"]),
        ("Rose is the mother of Bo and Will", ["Rose blood Bo", "Rose blood Will"]),
        ("Bo and Rose are married", ["Bo romance Rose"]),
        ("Bo works for Dr. Finch", ["Bo association Dr Finch"]),
        ("Bo -> Rose: loves", ["Bo like Rose"]),
        ("Greta secretly loves Bandar", ["Greta like Bandar"]),
        ("Bo hates Will because Will loves Rose", ["Bo dislike Will"]),
        ("- Egil: Bo's cousin, hates Will", ["Egil blood Bo", "Egil dislike Will"]),
        ("- Egil: servant of Rose, Bo's sister", ["Egil association Rose"]),
    ],
)
def test_a_sentence_draws_its_links(line, links):
    table = Pasted(PEOPLE + line)
    assert (table.drawn, table.check.notes) == (links, [])


@pytest.mark.parametrize(
    "line",
    [
        "Everyone loves a feast",
        "Everyone loves Bo",
        "Nobody trusts Bo.",
        "Rose loves to gossip",
        "Rose loves gossip",
        "ROSE LOVES GOSSIP.",
        "Rose Loves Gossip",
        "Bo hates Mondays",
        "Bo hates Vikings",
        "Trolls hate Bo",
        "Fortune loves Bo",
        "Bo does not hate Will",
        "Bo does not love Rose",
        "Bo is not Rose's brother",
        "Bo is Rose's brother's friend",
        "Bo hates Rose's cooking",
        "Bo fears for Rose",
        "Bo thinks that Will loves Rose",
        "Bo used to love Rose",
        "Bo pretends to like Rose",
        "If Bo wins, Will hates Rose",
        "Bo loves Rose?",
        "Bo loves Rose (or so he says)",
        "Bo no longer likes Will",
        "Bo loves Bo",
        "Lee hates Bo",
    ],
)
def test_anything_else_makes_nobody_and_stays_a_note(line):
    table = Pasted(PEOPLE + line)
    assert (table.drawn, len(table.names), len(table.check.notes)) == ([], 7, 1)
    assert line in table.seen_by(table.host)


def test_a_link_keeps_its_words_and_only_a_secret_one_is_called_so():
    table = Pasted(
        PEOPLE + "Bo secretly loves Rose\nBo is Will's son\nWill hates Bo because he lied"
    )
    assert table.links(table.host) == {
        "Bo secretly likes Rose: Loves Rose",
        "Bo and Will are tied by blood: Bo is Will’s son",
        "Will dislikes Bo because he lied",
    }


@pytest.mark.parametrize(
    ("text", "cast"),
    [
        ("Finch's dog follows ann.", ["Dr Finch", "Ann Lee"]),
        ("Lee waits for Tom Finch and Mrs Finch.", []),
        ("Will they pick a rose? It will do.", []),
        ("Will gives Rose to the troll.", ["Will", "Rose", "The Troll"]),
        ("[[Cy Lee|A stranger]] visits [[The Mill]].", ["Cy Lee"]),
    ],
)
def test_a_scene_finds_its_people_though_they_are_introduced_later(text, cast):
    table = Pasted(f"## Act 1\n### Dusk\n{text}\n{PEOPLE}")
    assert (table.called(table.cards["Dusk"].cast), len(table.names)) == (cast, 7)
