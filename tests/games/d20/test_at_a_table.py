"""What needs a real server: simultaneous claims, real dice, undo and the worker's fights."""

from concurrent.futures import ThreadPoolExecutor

from tests.harness.server import refused


def test_two_simultaneous_claims_of_a_class_give_one_winner(server):
    host = server.table("d20")
    players = [host.join(name) for name in ("Ann", "Bo")]
    for player in players:
        player.do("new_hero")
    claim = {"type": "claim_class", "hero_class": "elf"}
    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda player: player.send(claim).status_code, players)
    assert sorted(answers) == [200, 409]


def test_real_dice_are_asked_of_the_player_and_one_undo_takes_back_a_kill(server):
    host = server.table("d20", sample=True, solo=True)
    fighter = host.others[0]
    host.do("add_monsters", name="Rat", level=0)
    host.do("start_fight", dice=[2])
    fighter.do("seat_dice", real=True)
    before = host.view()
    fighter.do("attack", targets=[before["monsters"][0]["id"]], power="mighty_blow")
    for what, faces in (("Brannoch's Mighty blow at Rat", [7]), ("Brannoch's damage", [2] * 4)):
        [prompt] = fighter.snapshot()["dice"]
        assert (prompt["seat"], prompt["what"]) == (fighter.seat, what)
        assert fighter.send({"type": "dice_faces", "step": prompt["step"], "faces": [21]}).is_error
        fighter.do("dice_faces", step=prompt["step"], faces=faces)
    assert host.view()["fight"]["outcome"] == "won"
    host.do("undo")
    assert host.view() == before


def test_the_gm_alone_may_ask_how_hard_an_encounter_is(server):
    host = server.table("d20", sample=True, solo=True)
    fight = next(each for each in host.view()["gm"]["encounters"] if each["monsters"])
    request = {"encounter": fight["id"], "fights": 20}
    tally = host.post("/tools/difficulty", request)
    assert 0 < tally["wins"] <= tally["fights"] <= 20
    refused(host.others[0].request("POST", "/tools/difficulty", json=request), 403, "Only the host")


def test_search_finds_secret_notes_and_encounters_for_the_gm_alone(server):
    host = server.table("d20")
    ann = host.join("Ann")
    ann.do("add_note", title="Weir", text="An otter lives here.")
    host.do("add_note", title="Truth", text="The otter is a prince.", secret=True)
    host.do("prepare_encounter", name="Den", notes="The otter bites.")

    def found(seat):
        return {hit["title"] for hit in seat.get("/search", q="otter").json()["hits"]}

    assert found(host) == {"Weir", "Truth", "Den"}
    assert found(ann) == {"Weir"}
