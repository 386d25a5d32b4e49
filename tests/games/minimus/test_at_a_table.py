"""Minimus on a real server: real dice, undo, restarts and the chronicle."""

import re
from pathlib import Path

from tests.games.minimus.table import sheet
from tests.harness.server import refused

ROOT = Path(__file__).parents[3]


def seated(server):
    host = server.table("minimus")
    ann = host.join("Ann")
    ben = host.join("Ben")
    ann.do("type_sheet", sheet=sheet("Asa"))
    ben.do("type_sheet", sheet=sheet("Bryn"))
    host.do("open_scene", title="The ford", questions=False)
    return host, ann, ben


def type_die(sitter, face):
    [prompt] = sitter.snapshot()["dice"]
    return sitter.send({"type": "dice_faces", "step": prompt["step"], "faces": [face]})


def test_a_real_seven_stands_over_a_rerolled_four_and_a_21_is_refused(server):
    _, ann, _ = seated(server)
    ann.do("seat_dice", real=True)
    ann.do("check", skill="Bow")
    assert ann.snapshot()["dice"][0]["what"] == "Asa's Bow against 12"
    assert type_die(ann, 21).status_code in (400, 409)
    type_die(ann, 7)
    ann.do("reroll")
    type_die(ann, 4)
    view = ann.view()
    dice = view["rolls"][0]["sides"][0]["dice"]
    assert dice == [{"face": 7, "counts": True}, {"face": 4, "counts": False}]
    assert view["characters"][0]["bennies"] == 2


def test_one_undo_takes_back_an_attack_with_its_stand_its_wound_and_its_detail(server):
    host, ann, _ = seated(server)
    host.do("add_npc", line="Foe")
    before = ann.view()
    detail = before["characters"][0]["usable"]
    foe = before["npcs"][0]["id"]
    host.do("attack", actor=before["mine"], target=foe, details=detail, dice=[5, 5])
    ann.do("stand")
    assert ann.view()["npcs"][0]["wounds"]
    host.do("undo")
    assert ann.view() == before


def test_undo_is_named_after_the_card_and_not_the_session_that_it_began(server):
    host = server.table("minimus", sample=True)
    first, second, *_ = host.view()["desk"]["gm"]["cards"]
    for card in (first, second):
        host.do("play_card", card=card["id"])
        assert host.snapshot()["undo"]["text"] == card["text"]["title"]


def test_a_search_finds_hidden_people_and_cards_for_the_gm_alone(server):
    host, ann, _ = seated(server)
    host.do("add_person", name="Miller", about="Keeps a heron")
    host.do("add_person", name="Count", about="Hunts the heron", hidden=True)
    host.do("write_card", text={"title": "Dawn", "notes": "The heron speaks"})

    def found(sitter):
        hits = sitter.get("/search", q="heron").json()["hits"]
        return {hit["title"] for hit in hits if hit["place"] in ("Map", "Cards")}

    assert (found(host), found(ann)) == ({"Miller", "Count", "Dawn"}, {"Miller"})


def test_a_bid_is_still_sealed_after_a_restart(own_server):
    host, ann, ben = seated(own_server)
    ann.do("oppose_ability", ability="Tough!", against=ben.view()["mine"], their_ability="Tough!")
    ann.do("seal_bid", bennies=2)
    own_server.kill()
    own_server.start()
    assert [each.view()["bidders"][0]["bennies"] for each in (ann, ben, host)] == [2, None, None]
    refused(host.request("GET", "/export"), 409, "sealed")
    ben.do("seal_bid", bennies=1)
    assert [each["bennies"] for each in host.view()["characters"]] == [1, 3]


def test_chat_is_paused_for_the_trade_alone(server):
    host, ann, ben = seated(server)
    host.do("begin_round")
    host.do("deal")
    refused(ann.send({"type": "say", "text": "Mine is low"}), 409, "silence")
    ann.do("flip")
    ben.do("flip")
    ann.do("say", text="Go!")


def test_the_chronicle_reads_as_a_recap(server):
    host, ann, _ = seated(server)
    host.do("add_npc", line="Foe")
    view = ann.view()
    host.do("attack", actor=view["mine"], target=view["npcs"][0]["id"], dice=[15, 1])
    ann.do("stand")
    host.do("choose_fate", actor=view["npcs"][0]["id"], dies=True)
    ann.do("complete_goal", goal=view["characters"][0]["goals"][0]["id"])
    story = ann.request("GET", "/chronicle").text
    parts = ("Play session 1", "The ford", "Asa strikes down Foe", "Foe dies", "achieves the goal")
    assert re.search(".*".join(parts), story, re.S), story


def test_every_rule_that_a_log_line_or_a_screen_cites_is_in_the_reference():
    def found(folder, files, pattern):
        texts = (each.read_text(encoding="utf-8") for each in (ROOT / folder).rglob(files))
        return {name for text in texts for name in re.findall(pattern, text)}

    client = "web/src/games/minimus"
    cited = found("src/gamenight/games/minimus", "*.py", r'rule="([\w-]+)"')
    cited |= found(client, "*.tsx", r'rule="([\w-]+)"')
    for listed in found(client, "newcomer.tsx", r'return \[(".*")\]'):
        cited |= set(re.findall(r'"([\w-]+)"', listed))
    assert "gm-advice" in cited
    assert cited <= found(client, "reference.ts", r'section\(\s*"([\w-]+)"')
