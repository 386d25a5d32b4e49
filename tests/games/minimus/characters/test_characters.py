"""Making characters and NPCs, their secrets, and the GM's corrections."""

import contextlib
from itertools import product

import pytest

from gamenight.core import WATCHER, Malformed, Refusal
from gamenight.games.minimus.chapters.characters.creation import EVENTS
from gamenight.games.minimus.game import GAME
from gamenight.games.minimus.model.characters import sheets
from gamenight.games.minimus.model.equipment import armory
from gamenight.games.minimus.state.steps import Slot
from tests.games.minimus.table import SKILLS, Table, sheet


def started(players=3):
    table = Table(players, characters=False)
    table.act("Asa", "start_character", name="Asa", role="Scout")
    table.act("Asa", "write_events", **{field: f"It was {field}" for field in EVENTS})
    return table, table.id("Asa")


def passed_round(table, asa, left="Bryn", second="Cade"):
    table.act(left, "list_skills", character=asa, skills=list(SKILLS))
    table.act(second, "give_abilities", character=asa, first="Swift", second="Sly!!")


@pytest.mark.parametrize(
    ("players", "left", "second"), [(3, "Bryn", "Cade"), (2, "Bryn", "GM"), (1, "GM", "GM")]
)
def test_the_sheet_goes_left_twice_and_the_gm_takes_an_empty_chair(players, left, second):
    table, asa = started(players)
    assert table.waits()[0][0] == ("host" if left == "GM" else table.seat(left).id,)
    table.refuses("Someone else has", "Asa", "list_skills", character=asa, skills=list(SKILLS))
    table.act(left, "list_skills", character=asa, skills=list(SKILLS))
    assert table.waits()[0][0] == ("host" if second == "GM" else table.seat(second).id,)
    table.act(second, "give_abilities", character=asa, first="Swift", second="Sly!!")
    assert [each.name for each in table["Asa"].abilities] == ["Swift!", "Sly!"]


def test_passing_follows_the_order_of_the_chairs():
    table, _ = started()
    table.reseat([table.seat(name) for name in ("Bryn", "Asa", "GM", "Cade")])
    assert "list_skills" in table.offered("Cade") - table.offered("Bryn")


def test_there_are_seven_different_skills():
    table, asa = started()
    table.refuses("not 6", "Bryn", "list_skills", character=asa, skills=list(SKILLS)[:6])
    table.refuses("twice", "Bryn", "list_skills", character=asa, skills=[*"abcdef", " A"])


def test_the_choice_between_an_ability_and_a_flaw_is_forced():
    table, asa = started()
    passed_round(table, asa)
    table.refuses("not at that step", "Asa", "place_ranks", ranks=SKILLS)
    before = table.state
    table.act("Asa", "give_up_ability", ability="Sly!")
    assert (len(table["Asa"].abilities), table["Asa"].awaits_flaw) == (1, False)
    table.state = before
    table.act("Asa", "take_flaw")
    assert (("host",), "to give Asa a flaw") in table.waits()
    table.refuses("Only the host", "Asa", "assign_flaw", character=asa, flaw="Too kind")


def test_there_are_413_ways_to_place_the_ranks():
    legal = 0
    for ranks in (each for each in product(range(6), repeat=7) if 11 <= sum(each) <= 13):
        with contextlib.suppress(Refusal):
            sheets.must_be_starting_ranks(ranks)
            legal += 1
    assert legal == 413


def test_a_finished_sheet_has_two_friends_a_foe_two_goals_and_a_secret():
    table, asa = started()
    passed_round(table, asa)
    table.act("Asa", "take_flaw")
    table.refuses("twelve ranks, not 13", "Asa", "place_ranks", ranks={**SKILLS, "Bow": 2})
    table.act("Asa", "place_ranks", ranks=SKILLS)
    for name in ("Ma", "Pa", "Gran"):
        table.act("Asa", "write_relationship", name=name, tie="blood", attitude="likes")
    table.refuses("three relationships .*, two goals and a secret", "Asa", "finish_character")
    gran = {"relationship": table["Asa"].relationships[2].id, "name": "Gran", "tie": "blood"}
    table.act("Asa", "write_relationship", **gran, attitude="dislikes")
    for goal in ("Go north", "Come back"):
        table.act("Asa", "write_goal", text=goal)
    table.act("Asa", "write_secret", secret="Cannot swim")
    table.act("Asa", "finish_character")
    assert "check" in table.offered("Asa")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"skills": {**SKILLS, "Throwing": 5, "Defense": 1}}, "one to four"),
        ({"skills": {"Bow": 4}}, "seven skills"),
        ({"abilities": ["Tough!"]}, "one ability and no flaw"),
    ],
)
def test_a_typed_sheet_is_a_legal_new_character_unless_marked_experienced(changes, words):
    table = Table(characters=False)
    table.refuses(words, "Asa", "type_sheet", sheet=sheet("Asa", **changes))
    said = table.act("Asa", "type_sheet", sheet=sheet("Asa", **changes), experienced=True)
    assert "experienced" in said


def test_a_ready_made_character_is_claimed_once_and_freed_when_its_player_leaves():
    table = Table(characters=False)
    table.act("GM", "type_sheet", sheet=sheet("Spare"))
    spare = table.id("Spare")
    table.act("Asa", "claim_character", character=spare)
    table.refuses("not free", "Bryn", "claim_character", character=spare)
    table.reseat(seat for seat in table.seats if seat.id != "s1")
    table.act("GM", "claim_character", character=spare, seat="s2")
    assert table.sees("Bryn").mine == spare


def test_each_secret_reaches_only_those_who_may_know_it():
    table = Table()
    asa = table.id("Asa")

    def knowers(which):
        seats = {name: table.seat(name) for name in ("GM", "Asa", "Bryn")} | {"TV": WATCHER}
        return [n for n, s in seats.items() if getattr(table.view(s).characters[0].story, which)]

    table.act("Asa", "write_secret", secret="Cannot swim")
    table.act("GM", "assign_secret", character=asa, secret="A changeling")
    assert (knowers("secret"), knowers("second_secret")) == (["GM", "Asa"], ["GM"])
    table.refuses("no such secret", "Asa", "reveal_secret", which="second")
    table.act("GM", "assign_secret", character=asa, secret="A changeling", known_to="owner")
    assert knowers("second_secret") == ["GM", "Asa"]
    table.act("Asa", "reveal_secret", which="second")
    assert (len(knowers("secret")), len(knowers("second_secret"))) == (2, 4)


def test_an_npc_needs_only_a_name_and_takes_the_rest_from_one_line():
    table = Table()
    assert table.look("GM", "check", actor=table.npc("Old Tom"), skill="Haggling").bonus == 0
    table.npc("2x Wyrm +2: Defense 3, claws weapon 4, armor 3, Fiery!, 2 bennies, hidden")
    wyrm = table["Wyrm 2"]
    assert (wyrm.bonus, wyrm.skills[0].rank, wyrm.bennies, wyrm.hidden) == (2, 3, 2, True)
    assert (armory.weapon_of(wyrm).weapon, armory.armor_of(wyrm)) == (4, 3)
    assert [each.name for each in wyrm.abilities] == ["Fiery!"]


def test_npcs_of_one_name_are_numbered_without_betraying_hidden_ones():
    table = Table()
    for line in ("2x Guard", "Guard, hidden", "Guard, hidden", "2x Guard"):
        table.npc(line)
    assert [npc.name[-1] for npc in table.sees("Asa").npcs] == [*"1234"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (", spear", "Start with a name"),
        ("Ogre +13", "from 0 to 12"),
        ("Ogre, weapon 6", "from 0 to 5"),
        ("0x Ogre", "at least one"),
        ("61x Rat", "from 0 to 60"),
        ("Ogre " * 30, "too long"),
        ("Ogre, Bow 1, bow 2", "twice"),
    ],
)
def test_a_bad_npc_line_says_what_is_wrong(line, words):
    Table(characters=False).refuses(words, "GM", "add_npc", line=line)


@pytest.mark.parametrize(
    ("name", "weapon", "armor"),
    [
        ("Father's axe", 3, None),
        ("Knife of the Deep", 2, None),
        ("Great axe", 4, None),
        ("Cannon", 5, None),
        ("Leather armour", None, 1),
        ("Plate mail", None, 3),
        ("High-tech armor", None, 4),
        ("Leather bag", None, None),
    ],
)
def test_everyday_names_find_their_levels(name, weapon, armor):
    table = Table(players=1)
    table.act("GM", "give_item", actor=table.id("Asa"), name=name)
    assert (table.item("Asa", name).weapon, table.item("Asa", name).armor) == (weapon, armor)


@pytest.mark.parametrize(
    ("kind", "fields", "read", "value"),
    [
        ("correct", {"what": "rank", "of": "Throwing", "to": 9}, lambda a: a.skills[0].rank, 9),
        ("correct", {"what": "boosts", "of": "Throwing", "to": 2}, lambda a: a.skills[0].boosts, 2),
        (
            "correct",
            {"what": "at_will", "of": "Tough", "to": 1},
            lambda a: a.abilities[0].at_will,
            1,
        ),
        ("correct_text", {"what": "name", "to": "Ase"}, lambda a: a.name, "Ase"),
        ("correct_text", {"what": "flaw", "to": ""}, lambda a: a.flaw, ""),
        ("correct_text", {"what": "skill", "of": "Bow", "to": ""}, lambda a: len(a.skills), 6),
        ("correct_text", {"what": "ability", "to": "Sly"}, lambda a: a.abilities[2].name, "Sly!"),
        ("correct_text", {"what": "event", "to": "Born"}, lambda a: a.events, ["Born"]),
        ("set_wounds", {"levels": [3]}, lambda a: a.wounds[0].level, 3),
        ("set_condition", {"condition": "out"}, lambda a: a.condition, "out"),
    ],
)
def test_only_the_gm_corrects_a_value_and_everyone_is_told(kind, fields, read, value):
    table = Table(players=1)
    table.refuses("Only the host", "Asa", kind, actor=table.id("Asa"), **fields)
    table.act("GM", kind, actor=table.id("Asa"), **fields)
    assert read(table.state.characters[0]) == value
    assert table.heard(WATCHER)[-1].startswith("The GM corrects Asa's")


def test_hidden_npcs_revealed_out_of_order_leave_no_gap_in_their_numbers():
    table = Table()
    table.npc("3x Wolf, hidden")
    for place in (0, 2):
        table.act("GM", "hide_npc", npc=table.state.npcs[place].id, hidden=False)
    assert [npc.name for npc in table.sees("Asa").npcs] == ["Wolf 1", "Wolf 2"]


def test_the_gm_corrects_the_scene_and_the_plot():
    table = Table(players=1)
    table.act("GM", "correct_scene", title="The weir")
    table.act("GM", "correct_plot", title="Downriver", session=4)
    view = table.sees("Asa")
    assert (view.scene.title, view.plot_title, view.session) == ("The weir", "Downriver", 4)


def test_the_gm_sets_the_options():
    table = Table(players=1)
    assert "round to the nearest" in table.act("GM", "set_options", rounding="nearest")
    assert (table.state.options.rounding, table.state.options.out_at) == ("nearest", 9)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: state.round.slots.append(Slot("stranger")),
        lambda state: state.drawn.clear(),
        lambda state: state.characters.append(state.characters[0]),
        lambda state: state.contests[0].sides[0].tries.clear(),
        lambda state: setattr(state, "in_session", False),
    ],
)
def test_an_impossible_table_is_not_imported(spoil):
    table = Table()
    table.deal()
    table.act("Asa", "check", skill="Bow")
    spoil(table.state)
    with pytest.raises(Malformed, match="This saved game is damaged: "):
        GAME.check(table.state)


def test_a_name_and_a_flaw_are_enough_for_a_sheet_that_its_player_finishes():
    table = Table(characters=False)
    table.act("GM", "type_sheet", sheet={"name": "Asa", "flaw": "Unlucky"})
    asa = table.id("Asa")
    assert table.waits() == []
    table.act("Asa", "claim_character", character=asa)
    table.act("Asa", "write_events", **{field: f"It was {field}" for field in EVENTS})
    passed_round(table, asa)
    table.act("Asa", "take_flaw")
    table.act("Asa", "place_ranks", ranks=SKILLS)
    table.act("GM", "finish_character", character=asa)
    assert (table["Asa"].stage, table["Asa"].flaw, table.waits()) == ("ready", "Unlucky", [])


def test_an_unfinished_sheet_skips_the_steps_that_it_was_begun_with():
    table = Table(characters=False)
    begun = {"name": "Asa", "events": ["Born at sea"], "abilities": ["Swift!"]}
    table.act("GM", "type_sheet", sheet=begun)
    table.act("Asa", "claim_character", character=table.id("Asa"))
    table.act("Bryn", "list_skills", character=table.id("Asa"), skills=list(SKILLS))
    assert (table["Asa"].stage, table["Asa"].events) == ("ranks", ["Born at sea"])
    assert "place_ranks" in table.offered("Asa")
