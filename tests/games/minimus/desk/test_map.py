from itertools import combinations

import pytest

from gamenight.core import WATCHER, Forbidden, Malformed, Refusal
from gamenight.games.minimus.model.map import layout, untangling
from gamenight.games.minimus.state.map import MAX_HIDDEN, Link, Map, Person
from tests.games.minimus.desk_table import DeskTable, crowd, two_families


@pytest.fixture
def table():
    return two_families()


def rewrite(table, name, **changes):
    [line] = [each for each in table.state.characters[0].relationships if each.name == name]
    fields = {"name": name, "tie": line.tie, "attitude": line.attitude, **changes}
    table.by(table.players[0], "write_relationship", relationship=line.id, **fields)


def test_the_map_fills_itself_from_the_sheets(table):
    assert len(table.map(WATCHER).people) == 8
    assert {each for each in table.links(WATCHER) if "Ada" in each} == {
        "Aunt and Ada are tied by blood",
        "Beau and Ada are tied by romance",
        "Rival and Ada are tied by association",
        "Aunt likes Ada",
        "Beau likes Ada",
        "Rival dislikes Ada",
    }
    assert [each.text for each in table.person("Ada").goals] == ["Find the ship", "Marry well"]


def test_one_name_on_two_sheets_is_one_person():
    table = DeskTable()
    table.sheet(table.players[0], "Ada", [("Old Tom", "blood", "likes", "Row")])
    table.sheet(table.players[1], "Ben", [("old  tom", "association", "dislikes", "Lend")])
    assert table.person("Old Tom").favours == ["For Ada: Row", "For Ben: Lend"]
    assert len(table.map(WATCHER).people) == 3


def test_sheet_and_map_follow_each_other(table):
    place = table.places(WATCHER)["Aunt"]
    rewrite(table, "Aunt", attitude="dislikes")
    assert "Aunt dislikes Ada" in table.links(WATCHER)
    table.draw(table.host, "Rival", "like", "Ada", "She saved him")
    table.by(table.players[0], "edit_person", person=table.id("Aunt"), name="Aunt May")
    written = [(each.name, each.attitude) for each in table.state.characters[0].relationships]
    assert written == [("Aunt May", "dislikes"), ("Beau", "likes"), ("Rival", "likes")]
    assert "Rival likes Ada: She saved him" in table.links(WATCHER)
    assert table.places(WATCHER)["Aunt May"] == place


def sheet_of(table, number):
    lines = table.state.characters[number].relationships
    return [(each.name, each.tie, each.attitude) for each in lines]


def test_a_link_erased_on_the_map_leaves_the_sheet_until_it_is_written_again(table):
    table.change(table.host, do="erase", link=table.link("Beau", "like", "Ada"))
    table.change(table.players[0], do="erase", link=table.link("Ada", "blood", "Aunt"))
    assert sheet_of(table, 0)[:2] == [("Aunt", None, "likes"), ("Beau", "romance", None)]
    rewrite(table, "Beau", can_do="Dance")
    assert "Beau likes Ada" not in table.links(WATCHER)
    rewrite(table, "Beau", attitude="likes", tie=None)
    assert {each for each in table.links(WATCHER) if "Beau" in each} == {"Beau likes Ada"}


def test_after_a_merge_each_sheet_names_once_the_person_who_remains(table):
    rewrite(table, "Beau", can_do="Dance")
    rewrite(table, "Rival", can_do="Fence")
    table.gm("merge_people", person=table.id("Beau"), into=table.id("Rival"))
    assert sheet_of(table, 0) == [("Aunt", "blood", "likes"), ("Rival", "association", "dislikes")]
    assert table.state.characters[0].relationships[1].can_do == "Fence; Dance"
    table.draw(table.host, "Aunt", "like", "Ben")
    table.gm("merge_people", person=table.id("Boss"), into=table.id("Aunt"))
    assert sheet_of(table, 1)[2] == ("Aunt", "association", "likes")
    table.game.check(table.state)


def test_two_lines_of_one_sheet_with_one_name_keep_what_was_written():
    table = DeskTable()
    twins = [("Sam", "blood", "likes"), ("Sam", "romance", "dislikes")]
    table.sheet(table.players[0], "Ada", twins)
    assert sheet_of(table, 0) == twins


def test_someone_struck_from_a_sheet_slips_into_the_gms_layer_if_the_gm_has_plans(table):
    table.gm("write_aim", person=table.id("Rival"), text="Sink the ship")
    for line in table.state.characters[0].relationships[1:]:
        table.by(table.players[0], "remove_relationship", relationship=line.id)
    assert {"Beau", "Rival"}.isdisjoint(table.places(WATCHER))
    assert "Beau" not in table.places(table.host)
    assert table.person("Rival").hidden


def test_players_link_their_own_people_to_each_others(table):
    ada, _ = table.players
    table.draw(ada, "Boss", "dislike", "Aunt", "An old lawsuit")
    assert "Boss dislikes Aunt: An old lawsuit" in table.links(WATCHER)
    with pytest.raises(Forbidden, match="Neither Boss nor Belle"):
        table.draw(ada, "Boss", "romance", "Belle")
    with pytest.raises(Forbidden, match="How Ben feels"):
        table.draw(ada, "Ben", "like", "Ada")
    with pytest.raises(Forbidden, match="Only the GM"):
        table.draw(ada, "Ada", "like", "Ben", secret=True)
    with pytest.raises(Refusal, match="two different people"):
        table.draw(ada, "Ada", "like", "Ada")


def test_a_link_to_a_hidden_person_is_hidden_until_they_are_revealed(table):
    before = table.map(WATCHER)
    table.gm("add_person", name="Count", hidden=True, antagonist=True, tied_to=table.id("Boss"))
    table.draw(table.host, "Count", "dislike", "Ada", secret=True)
    table.gm("write_aim", person=table.id("Count"), text="Keep the ship lost")
    assert table.map(WATCHER) == before
    assert table.places(table.host)["Count"] == (0, 0)
    table.reveal("Count")
    assert [each for each in table.links(WATCHER) if "Count" in each] == [
        "Count and Boss are tied by association"
    ]
    count = table.person("Count", WATCHER)
    assert (count.antagonist, count.goals) == (False, [])
    assert (count.x, count.y) != (0, 0)
    table.change(table.host, do="unmask")
    assert table.person("Count", WATCHER).antagonist
    assert table.places(WATCHER)["Count"] == (0, 0)


def test_a_secret_link_lies_over_the_open_one_and_replaces_it_when_revealed(table):
    table.gm("begin_session")
    table.draw(table.host, "Beau", "dislike", "Ada", "He wants her money", secret=True)
    assert "Beau likes Ada" in table.links(WATCHER)
    table.change(table.host, do="reveal_link", link=table.link("Beau", "dislike", "Ada"))
    assert "Beau likes Ada" not in table.links(WATCHER)
    assert table.heard(WATCHER)[-1] == "It comes out that Beau dislikes Ada: He wants her money."


def test_a_player_cannot_probe_for_hidden_people(table):
    ada = table.players[0]
    for number in range(MAX_HIDDEN):
        table.gm("add_person", name=f"Spy {number}", hidden=True)
    for guess in (table.id("Spy 0"), "nobody"):
        with pytest.raises(Refusal, match=r"^That person is not on the map\.$"):
            table.by(ada, "move_person", person=guess, x=0, y=0)
    table.by(ada, "add_person", name="Spy 0")
    assert len(table.map(ada).people) == 9


def test_merging_a_hidden_person_into_a_known_one_shows_the_players_nothing(table):
    before = table.map(WATCHER)
    table.gm("add_person", name="The Mask", hidden=True, antagonist=True, tied_to=table.id("Boss"))
    table.write("Ambush", protagonists=[table.id("The Mask")])
    table.gm("merge_people", person=table.id("The Mask"), into=table.id("Aunt"))
    assert table.map(WATCHER) == before
    assert table.person("Aunt").masked
    assert table.card("Ambush").text.protagonists == [table.id("Aunt")]
    assert "Aunt and Boss are secretly tied by association" in table.links(table.host)


def test_the_players_layout_is_the_same_whoever_is_hidden():
    def players_map(spies):
        table = two_families()
        seen = []
        for number in range(spies):
            table.gm("add_person", name=f"Spy {number}", hidden=True, tied_to=table.id("Ada"))
        if spies:
            table.gm("set_antagonist", person=table.id("Boss"))
            table.draw(table.host, "Aunt", "blood", "Belle", secret=True)
        table.gm("add_person", name="Count", hidden=True, tied_to=table.id("Ben"))
        for step in (
            lambda: table.by(table.players[0], "add_person", name="Cook", tied_to=table.id("Ada")),
            lambda: table.reveal("Count"),
            lambda: table.gm("add_person", name="Judge"),
            lambda: table.gm("tidy_map"),
        ):
            step()
            seen.append(list(table.places(WATCHER).items()))
        return seen

    assert players_map(spies=0) == players_map(spies=1) == players_map(spies=14)


def test_a_newcomer_or_a_link_moves_nobody_and_a_drag_moves_one_for_all(table):
    before = table.places(WATCHER)
    table.gm("add_person", name="Judge")
    table.draw(table.host, "Aunt", "like", "Boss")
    table.by(table.players[1], "move_person", person=table.id("Aunt"), x=900, y=-20)
    after = table.places(WATCHER)
    assert after == {**before, "Aunt": (900, -20), "Judge": after["Judge"]}
    assert all(table.places(seat) == after for seat in table.seats)


def test_the_hidden_make_way_for_someone_dropped_on_them(table):
    table.gm("add_person", name="Spy", hidden=True)
    x, y = table.places(table.host)["Spy"]
    table.by(table.players[0], "move_person", person=table.id("Aunt"), x=x, y=y)
    assert table.places(table.host)["Aunt"] == (x, y)
    assert not layout.overlap(table.places(table.host)["Spy"], (x, y))


def test_forty_people_overlap_nowhere_and_fit_a_tv():
    table = crowd(40)
    for _ in ("as they came", "tidied"):
        places = list(table.places(WATCHER).values())
        assert len(places) == 40
        assert not any(layout.overlap(*pair) for pair in combinations(places, 2))
        assert max(abs(x) for x, _ in places) <= 760
        assert max(abs(y) for _, y in places) <= 465
        table.gm("tidy_map")


def test_the_fullest_map_is_tidied_with_bounded_work_and_no_overlap(monkeypatch):
    people = [Person(f"p{n}", "Someone", hidden=n >= 100) for n in range(140)]
    links = [Link("like", f"p{n % 140}", f"p{(n + 1 + n // 140) % 140}") for n in range(400)]
    cost = untangling.length_cost
    measured = []
    monkeypatch.setattr(
        untangling, "length_cost", lambda *line: measured.append(line) or cost(*line)
    )
    layout.tidy(Map(people=people, links=links))
    assert len(measured) < 20_000
    places = [layout.point(each.spot) for each in people]
    assert not any(layout.overlap(*pair) for pair in combinations(places, 2))


@pytest.mark.parametrize(
    "damage",
    [
        lambda board: board.links.append(Link("blood", board.people[0].id, "nobody")),
        lambda board: board.links.append(board.links[0]),
        lambda board: board.people.append(board.people[1]),
        lambda board: setattr(board, "antagonist", "nobody"),
        lambda board: setattr(board.people[0], "hidden", True),
        lambda board: setattr(board, "from_sheets", 0),
    ],
)
def test_a_damaged_map_is_not_imported(table, damage):
    table.game.check(table.state)
    damage(table.state.desk.map)
    with pytest.raises(Malformed, match="damaged"):
        table.game.check(table.state)


def test_a_character_named_on_an_earlier_sheet_is_not_drawn_twice():
    table = DeskTable()
    table.sheet(table.players[0], "Ada", [("Ben", "blood", "dislikes")])
    table.sheet(table.players[1], "Ben")
    table.game.check(table.state)
    assert table.person("Ben").character
    assert table.links(WATCHER) == {"Ben and Ada are tied by blood", "Ben dislikes Ada"}
