"""Minifigz through a real server: undo, real dice, and a bot that plays by itself."""

from tests.harness.pictures import can_fetch, quartered, saved, upload
from tests.harness.server import eventually


def squads(*kits):
    return {"name": "", "squads": [{"name": kit, "count": 1, "kit": kit} for kit in kits]}


def test_undoing_a_fatal_team_up_brings_back_the_victim_the_axe_and_the_pennies(server):
    sides = [{"army": squads("axe", "pistol")}, {"army": squads("minifig", "shield")}]
    host = server.table("minifigz", options={"sides": sides, "start": True})
    host.do("place", figure=0, to=[20, 10])
    host.do("place", figure=1, to=[20, 18])
    host.do("place", figure=2, to=[24, 12])
    host.do("skip_to", phase="attack")
    before = host.view()
    host.do("seat_dice", real=True)
    team = [{"figure": 0, "uses": [{"weapon": 0, "thrown": True}]}, {"figure": 1}]
    host.do("attack", attackers=team, target=2, dice=[6, 1, 1, 6, 1, 2])
    after = host.view()
    assert (after["figures"][2]["blocks"], after["dropped"][0]["item"]["called"]) == (0, "axe")
    host.do("undo")
    assert host.view() == before


def test_a_held_retreat_is_in_the_log_and_either_seat_can_ask_to_undo_it(server):
    sides = [{"army": squads("sword")}] * 2
    host = server.table("minifigz", options={"sides": sides})
    ann = host.join("Ann")
    host.do("place", figure=0, to=[10, 10])
    host.do("place", figure=1, to=[11.5, 10])
    host.do("start")
    host.do("skip_to", phase="move", side=0)
    host.do("move", figure=0, to=[4, 10])
    assert ann.view()["step"]["kind"] == "retreat"
    assert ann.snapshot()["undo"]["text"] == ann.heard()[-1] == "Red sword tries to get away."


def test_two_bots_fight_to_the_end_when_hurried(server):
    sides = [{"army": squads("rifle"), "bot": bot} for bot in ("tactician", "rusher")]
    host = server.table("minifigz", options={"sides": sides, "start": True, "turn_limit": 3})
    host.do("hurry_bots")
    eventually(lambda: host.view()["phase"] == "over")
    assert any("wins the roll" in line for line in host.heard())


def test_a_power_spent_after_the_attack_die_fell_waits_for_the_next_attack(server):
    sides = [{"army": squads("rifle")}, {"army": squads("2 blocks, disposable")}]
    host = server.table("minifigz", options={"sides": sides})
    ann = host.join("Ann")
    host.do("place", figure=0, to=[15, 10])
    host.do("start")
    host.do("skip_to", phase="attack", side=0)
    host.do("seat_dice", real=True)
    ann.do("seat_dice", real=True)
    host.do("attack", attackers=[{"figure": 0}], target=1, dice=[2])
    ann.do("spend_power", figure=1, stat="defense", dice=[6])
    for seat, face in ((ann, 3), (host, 4)):
        seat.do("dice_faces", step=seat.snapshot()["dice"][0]["step"], faces=[face])
    target = host.view()["figures"][1]
    assert (target["blocks"], target["boost"]) == (1, {"defense": 6})


def test_a_photo_is_everyones_until_it_is_taken_off_and_goes_with_an_export(server):
    key = "0123456789ab"
    host = server.table("minifigz", options={"sides": [{"army": squads("axe")}] * 2})
    ann = host.join("Ann")
    picture = upload(host, saved(quartered()))
    host.do("change_look", figure=0, photo=key)
    host.do("add_photo", key=key, picture=picture)
    assert can_fetch(ann, picture)

    export = host.get("/export").content
    copy = server.opened(server.request("POST", "api/tables/import", content=export))
    (photo,) = copy.view()["photos"]
    assert photo["key"] == key
    assert can_fetch(copy, photo["picture"])

    host.do("undo")
    assert host.view()["kits"][0]["text"] == "axe"
    host.do("redo")
    assert can_fetch(ann, picture)
    host.do("change_look", figure=0, photo="")
    assert not can_fetch(ann, picture)
