"""What the server works out for whoever draws the map."""

from gamenight.games.minimus.views.map.measures import (
    CROWN_PATCH,
    DROP,
    LANE_WIDTH,
    LEAD_RADIUS,
    RADIUS,
)
from tests.games.minimus.desk_table import DeskTable


def two_people():
    table = DeskTable()
    for name in ("Ida", "Harbourmaster Quill"):
        table.gm("add_person", name=name)
    return table


def lanes(table, seat):
    [bond] = table.map(seat).bonds
    return {each.link.kind: each.lane for each in bond.links}


def test_links_between_two_people_run_side_by_side_and_a_secret_one_moves_none_for_a_player():
    table = two_people()
    first, second = sorted(("Ida", "Harbourmaster Quill"), key=table.id)
    player = table.players[0]
    table.draw(table.host, first, "like", second)
    table.draw(table.host, first, "dislike", second, secret=True)
    assert lanes(table, player) == {"like": 0}
    assert lanes(table, table.host) == {"like": LANE_WIDTH, "dislike": 2 * LANE_WIDTH}

    table.draw(table.host, second, "blood", first)
    table.draw(table.host, second, "dislike", first)
    assert lanes(table, player) == {"blood": 0, "like": LANE_WIDTH, "dislike": -LANE_WIDTH}


def test_a_longer_name_keeps_more_clear():
    table = two_people()
    [short] = table.person("Ida").keep_clear
    [long] = table.person("Harbourmaster Quill").keep_clear
    assert long.half_width > short.half_width
    assert long.bottom > short.bottom


def test_a_masked_antagonist_takes_no_more_room_on_a_players_map():
    table = two_people()
    player = table.players[0]
    before = table.person("Ida", player)
    table.gm("set_antagonist", person=before.id)
    assert table.person("Ida").radius == LEAD_RADIUS
    assert CROWN_PATCH in table.person("Ida").keep_clear
    assert table.person("Ida", player) == before
    assert before.radius == RADIUS


def test_the_picture_marks_a_wound_until_its_bearer_dies():
    table = two_people()
    table.state.desk.map.people[0].wound = 2
    assert table.document("map.svg", table.host).count(DROP) == 2
    table.change(table.host, do="fate", person=table.id("Ida"))
    assert DROP not in table.document("map.svg", table.host)
