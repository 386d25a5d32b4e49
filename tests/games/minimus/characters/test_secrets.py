"""Secrets when a character changes hands, and the GM's preparation."""

import pytest

from gamenight.core import WATCHER, Seat
from tests.games.minimus.table import Table, sheet

LATE = Seat("s4", "Late", "player")


def with_secrets():
    table = Table()
    table.act("Asa", "write_secret", secret="Cannot swim")
    table.act("GM", "assign_secret", character=table.id("Asa"), secret="Adopted", known_to="owner")
    return table


def read_by_dara(table):
    story = table.sees("Dara").characters[0].story
    return [secret.text for secret in (story.secret, story.second_secret) if secret]


def test_a_latecomer_reads_a_leavers_secrets_only_when_the_gm_shows_them():
    table = with_secrets()
    asa = table.id("Asa")
    table.reseat([*(seat for seat in table.seats if seat.id != "s1"), LATE])
    table.act("Dara", "claim_character", character=asa)
    assert read_by_dara(table) == []
    table.refuses("no such secret", "Dara", "reveal_secret")
    table.refuses("has a secret already", "Dara", "write_secret", secret="Another")
    table.refuses("Only the host", "Dara", "share_secret", character=asa)
    table.act("GM", "share_secret", character=asa)
    assert read_by_dara(table) == ["Cannot swim"]
    table.act("GM", "share_secret", character=asa, which="second")
    assert read_by_dara(table) == ["Cannot swim", "Adopted"]


def test_the_gm_who_hands_a_leavers_character_over_hands_over_its_secret():
    table = with_secrets()
    table.reseat([*(seat for seat in table.seats if seat.id != "s1"), LATE])
    table.act("GM", "claim_character", character=table.id("Asa"), seat=LATE.id)
    assert read_by_dara(table) == ["Cannot swim"]


def test_a_character_that_is_given_up_takes_its_secrets_along():
    table = with_secrets()
    table.reseat([*table.seats, LATE])
    table.act("Asa", "release_character")
    table.act("Dara", "claim_character", character=table.id("Asa"))
    assert read_by_dara(table) == ["Cannot swim", "Adopted"]


def test_claiming_each_character_in_turn_reads_no_further_secret():
    table = with_secrets()
    table.act("GM", "type_sheet", sheet=sheet("Spare", secret="A spy"))
    table.act("Asa", "release_character")
    table.reseat([*table.seats, LATE])

    def claim(name):
        table.act("Asa", "claim_character", character=table.id(name))
        return read()

    def read():
        stories = (each.story for each in table.sees("Asa").characters)
        return [story.secret.text for story in stories if story.secret]

    assert claim("Spare") == []
    table.act("Asa", "release_character")
    assert claim("Asa") == ["Cannot swim"]
    table.act("Asa", "release_character")
    assert claim("Spare") == []
    table.act("GM", "share_secret", character=table.id("Spare"))
    assert read() == ["A spy"]


@pytest.mark.parametrize("scene", [False, True])
def test_ready_made_characters_are_prepared_out_of_the_players_log(scene):
    table = Table(scene=scene)
    heard = table.heard(WATCHER)
    table.act("GM", "type_sheet", sheet=sheet("Spare"))
    spare = table.id("Spare")
    for kind, fields in {
        "assign_flaw": {"flaw": "Vain"},
        "write_goal": {"text": "Win"},
        "write_introduction": {"text": "In a cell"},
        "write_relationship": {"name": "Ma", "tie": "blood", "attitude": "likes"},
    }.items():
        assert table.act("GM", kind, character=spare, **fields)
    table.act("GM", "correct_text", actor=spare, what="name", to="Traitor")
    table.act("GM", "remove_actor", actor=spare)
    assert table.heard(WATCHER) == heard


@pytest.mark.parametrize("scene", [False, True])
def test_players_hear_an_npc_being_corrected_only_during_a_scene(scene):
    table = Table(scene=scene)
    table.act("GM", "correct", actor=table.npc("Foe"), what="bonus", to=3)
    assert any("Foe" in line for line in table.heard(WATCHER)) == scene
