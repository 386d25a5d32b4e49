"""The offers through which a screen edits a sheet, or answers an ability."""

from tests.games.minimus.table import Table


def offered(table, who, label):
    return [offer for offer in table.offers(table.seat(who)) if offer.label == label]


def whose(table, label):
    """The names in the first blank of the GM's offer."""
    offers = offered(table, "GM", label)
    return [choice.label for offer in offers for choice in offer.blanks[0].choices]


def test_the_gm_is_offered_an_edit_only_for_the_sheets_that_can_take_it():
    table = Table(players=2)
    assert whose(table, "Change a relationship") == whose(table, "Add a goal") == []
    table.act("Asa", "write_relationship", name="Mo", tie="blood", attitude="likes")
    table.act("Bryn", "complete_goal", goal=table["Bryn"].goals[0].id)
    table.npc("Ghost")
    assert whose(table, "Change a relationship") == ["Asa"]
    assert whose(table, "Add a goal") == ["Bryn"]
    assert whose(table, "Correct an item") == ["Asa", "Bryn"]
    assert whose(table, "Correct some words") == ["Asa", "Bryn", "Ghost"]


def test_a_players_two_relationship_offers_name_one_occasion():
    table = Table()
    table.act("Asa", "write_relationship", name="Mo", tie="blood", attitude="likes")
    [add] = offered(table, "Asa", "Add a relationship")
    [change] = offered(table, "Asa", "Change a relationship")
    assert add.command["answers"] == change.command["answers"]


def test_a_player_can_write_on_their_sheet_while_it_goes_round():
    table = Table(characters=False)
    table.act("Asa", "start_character", name="Asa")
    writing = {"write_goal", "write_introduction", "write_relationship", "write_secret"}
    assert writing <= table.offered("Asa")
    assert not writing & table.offered("Bryn")


def test_the_latest_use_can_be_opposed_by_anyone_but_its_user():
    table = Table()
    table.act("Asa", "use_ability", ability="Tough!")
    assert not offered(table, "Asa", "Oppose it")
    [offer] = offered(table, "Bryn", "Oppose it")
    table.do(table.seat("Bryn"), {**offer.command, "ability": "Tough!"})
    assert [each.actor for each in table.state.clash.bidders] == [table.id("Bryn"), table.id("Asa")]
    assert not offered(table, "Cade", "Oppose it")


def test_a_hidden_healer_is_offered_their_own_wounds():
    table = Table()
    table.npc("Witch, Healing!, hidden")
    table.wound("Witch", 2)
    [offer] = offered(table, "GM", "Heal Witch")
    table.do(table.seat("GM"), {**offer.command, "wound": table["Witch"].wounds[0].id})
    assert table.levels("Witch") == []
