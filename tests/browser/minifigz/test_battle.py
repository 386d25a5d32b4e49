"""Fighting on the battlefield, by mouse, by touch and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.minifigz.parts import Player, army, arranged, begin, spot
from tests.harness.browser import assert_accessible

DUELLISTS = army("Reds", Rita="sword"), army("Blues", Bo="sword")
DEADLY = "sword, +5 attack, +3 damage"
"""It kills a plain minifig whatever the dice."""


def test_a_mouse_and_a_finger_fight_to_the_end_then_replay_it_and_start_again(server, device):
    armies = army("Reds", Rita=DEADLY), army("Blues", Bo=DEADLY)
    host, ann = arranged(server, *armies, (15, 14), (25, 14), goal="last standing")
    players = [Player(device, "laptop", host), Player(device, "phone", ann)]
    players[0].order("Start the battle")
    winner = players[0].order("Roll the dice")["active"]
    loser = 1 - winner
    players[winner].caught_up()
    players[winner].order("Move last, attack first")
    for side, enemy in ((loser, winner), (winner, loser)):
        player = players[side]
        figures = player.caught_up()["figures"]
        view = player.after(player.drag, spot(figures[side]), spot(figures[enemy]))
    for side in (winner, loser):
        players[winner].tap(spot(view["figures"][side]))
    view = players[winner].order("Attack")
    assert (view["phase"], view["outcome"]["winner"]) == ("over", winner)

    survivor = view["figures"][winner]
    moved = {entry["data"]["figure"] for entry in host.entries() if entry.get("kind") == "move"}
    assert moved == {0, 1}
    for player in players:
        survivors = player.page.get_by_role("list", name=re.compile("survivors"))
        expect(survivors.get_by_role("listitem")).to_have_text([survivor["name"]])
    phone = players[1]
    assert_accessible(phone.page)

    phone.press("Replay")
    replay = phone.page.get_by_role("dialog", name="Replay")
    expect(replay.get_by_role("status")).to_contain_text("Reds (Red) against Blues (Blue)")
    expect(replay.locator('[data-figure="0"]')).to_have_attribute("transform", "translate(15 14)")
    phone.press("Step forward")
    expect(replay.get_by_role("status")).to_contain_text("wins the roll")
    replay.get_by_role("slider").press("End")
    expect(replay.get_by_role("status")).to_contain_text(view["outcome"]["text"])
    assert_accessible(phone.page)
    phone.press("Close")

    view = phone.order("Rematch")
    assert (view["turn"], [figure["blocks"] for figure in view["figures"]]) == (1, [1, 1])


def test_an_attack_takes_three_taps_names_its_odds_and_is_made_once(server, device):
    armies = army("Reds", Rita="sword", Rob="minifig"), army("Blues", Bo="rifle", Bea="bow")
    host, ann = arranged(server, *armies, (14, 14), (3, 14), (24, 14), (24, 18))
    begin(host, "attack", side=1)
    phone = Player(device, "phone", ann)
    phone.tap((24, 14))
    expect(phone.page.locator(".fz-field .fz-tag")).to_have_text(["48%"])
    phone.tap((14, 14))
    expect(phone.card).to_contain_text("13/27")
    expect(phone.card.get_by_role("listitem")).to_have_text(["+1 Rifle", "+1 Rifle"])
    assert_accessible(phone.page)

    # The last tap is made offline, and then again out of impatience.
    phone.page.context.set_offline(True)
    phone.press("Attack")
    phone.button("Attack").tap(force=True)
    view = phone.after(phone.page.context.set_offline, False)
    assert phone.taps == 3
    assert [figure["name"] for figure in view["figures"] if figure.get("penny")] == ["Bo"]
    expect(phone.card).to_contain_text("Blue, act with one figure")
    assert sum("Blue Bo attacks Red Rita" in line for line in host.heard()) == 1


def test_a_pinch_in_mid_drag_zooms_and_moves_nobody(server, device):
    host, _ = arranged(server, *DUELLISTS, (14, 14), (26, 14))
    begin(host, "move")
    phone = Player(device, "phone", host)
    field = phone.page.locator(".fz-field")
    revision = host.snapshot()["revision"]

    def inches_across():
        return float(field.get_attribute("viewBox").split()[2])

    before = inches_across()
    phone.hold((14, 14), (17, 14))
    expect(field.locator(".fz-tag").last).to_have_text("3″ of 5″")
    x, y = phone.on_screen((17, 14))
    phone.fingers("touchStart", (x, y), (x, y + 60))
    phone.fingers("touchMove", (x, y - 20), (x, y + 80))
    expect(field.locator(".fz-ghost")).to_have_count(0)
    phone.release()

    assert inches_across() < before * 0.7
    scrolled = "[scrollX, scrollY, document.querySelector('main').scrollTop, visualViewport.scale]"
    assert phone.page.evaluate(scrolled) == [0, 0, 0, 1]
    phone.press("Put it down")
    assert host.snapshot()["revision"] == revision

    phone.tap((14, 14))
    view = phone.after(phone.tap, (16, 12))
    assert spot(view["figures"][0]) == pytest.approx((16, 12), abs=0.1)


def test_waypoints_a_group_the_ruler_and_the_wheel(server, device):
    reds = army("Reds", Rita="minifig", Rob="minifig", Roy="minifig")
    host, _ = arranged(server, reds, DUELLISTS[1], (14, 10), (14, 14), (14, 16), (28, 14))
    begin(host, "move")
    laptop = Player(device, "laptop", host)
    laptop.press("Ruler")
    laptop.drag((14, 14), (28, 14))
    expect(laptop.page.get_by_test_id("tape")).to_have_text("13″")
    laptop.press("Ruler")
    for key in ["r", "n", "Enter", "n", "n"]:
        laptop.page.locator(".fz-field").press(key)
    expect(laptop.page.locator(".fz-whisper")).to_have_text("13″ from Red Rob to Blue Bo")
    laptop.page.keyboard.press("ArrowLeft")
    expect(laptop.page.locator(".fz-whisper")).to_have_text("12.5″ from Red Rob")
    laptop.page.keyboard.press("Escape")

    laptop.tap((14, 10))
    expect(laptop.card).to_contain_text("Moves 6″")
    laptop.press("Bend path")
    laptop.tap((17, 10))
    laptop.tap((17, 12))
    expect(laptop.card.get_by_role("status")).to_contain_text("5.0″ of 6″")
    view = laptop.order("Move")
    assert spot(view["figures"][0]) == pytest.approx((17, 12), abs=0.1)

    under = laptop.on_screen((16, 15))
    laptop.page.mouse.move(*under)
    far = laptop.on_screen((20, 15))[0]
    laptop.page.mouse.wheel(0, -100)
    laptop.button("Follow the fight").wait_for()
    assert laptop.on_screen((16, 15)) == pytest.approx(under, abs=1)
    assert laptop.on_screen((20, 15))[0] > far

    laptop.press("Move all")
    laptop.press("Unselect all")
    laptop.drag((12.6, 12.6), (15.5, 17.5))
    expect(laptop.card).to_contain_text("A group of 2")
    view = laptop.after(laptop.drag, (14, 14), (18, 15))
    assert spot(view["figures"][1]) == pytest.approx((18, 15), abs=0.1)
    assert spot(view["figures"][2]) == pytest.approx((18, 17), abs=0.1)


def test_a_retreat_is_confirmed_first_and_the_other_side_may_strike_or_let_it_go(server, device):
    host, ann = arranged(
        server, army("Reds", Rita="sword, 3 blocks"), DUELLISTS[1], (19, 14), (20.5, 14)
    )
    begin(host, "move")
    laptop = Player(device, "laptop", host)
    laptop.drag((19, 14), (15, 14))
    expect(laptop.card.get_by_role("status")).to_contain_text(
        "Risks a strike from Bo. One strike cannot kill it."
    )
    assert spot(host.view()["figures"][0]) == (19, 14)
    laptop.order("Retreat")
    phone = Player(device, "phone", ann)  # Opened in mid-retreat, with a figure to look at.
    expect(phone.card).to_contain_text("too tough to kill in one attack")
    view = phone.order("Let it go")
    assert spot(view["figures"][0]) == pytest.approx((15, 14), abs=0.1)

    phone.after(phone.drag, (20.5, 14), (15, 14))
    host.do("skip_to", phase="move", side=0, turn=2)
    host.do("move", figure=0, to=[11, 14])
    phone.caught_up()
    view = phone.order("Strike with Bo")
    assert view["figures"][1]["penny"]
    assert spot(view["figures"][0]) == pytest.approx((11, 14), abs=0.1)

    host.do("place", figure=0, to=[15, 14])
    host.do("skip_to", phase="move", side=0, turn=3)
    host.do("move", figure=0, to=[11, 14])
    phone.caught_up()
    assert phone.order("Always")["sides"][1]["orders"] == "always"
    assert sum(entry.get("data", {}).get("opportunity", 0) for entry in host.entries()) == 2


def test_a_far_enemy_is_closed_with(server, device):
    reds = army("Reds", Rita="huge weapon", Rob="minifig")
    host, _ = arranged(server, reds, DUELLISTS[1], (14, 14), (14, 18), (26, 14))
    begin(host, "attack")
    phone = Player(device, "phone", host, reduced_motion="reduce")
    phone.tap((14, 14))
    phone.tap((26, 14))
    phone.press("Move closer")
    assert spot(phone.order("Move")["figures"][0]) == pytest.approx((19, 14), abs=0.1)

    phone.tap((14, 18))
    expect(phone.card).to_contain_text("No attack from here. Bo is")
    assert spot(phone.after(phone.tap, (17, 18))["figures"][1]) == pytest.approx((17, 18), abs=0.1)


def test_six_sides_can_be_played_on_a_phone_either_way_up(server, device):
    options = {"field": "crossroads", "sides": [{"army": "random"}] * 6}
    host = server.table("minifigz", options=options)
    begin(host, "move")
    phone = Player(device, "phone", host)
    assert phone.on_screen((1, 0))[0] - phone.on_screen((0, 0))[0] > 8.9
    phone.page.set_viewport_size({"width": 740, "height": 360})
    expect(phone.button("Done moving")).to_be_in_viewport(ratio=1)
    assert phone.order("Done moving")["active"] == 1


def test_one_person_plays_both_sides_of_a_battle_by_keyboard_alone(server, device):
    sides = [{"army": army("Reds", Rita=DEADLY)}, {"army": army("Blues", Bo=DEADLY)}]
    host = server.table("minifigz", options={"sides": sides})
    ann = host.join("Ann")
    host.do("place", figure=0, to=(15, 14))
    host.do("place", figure=1, to=(21.5, 14))
    laptop = Player(device, "laptop", ann, color_scheme="dark")
    laptop.page.goto(host.link)
    expect(laptop.page.locator(".frame")).to_have_attribute("data-seat", host.seat)
    keys = laptop.page.keyboard

    def main_button(name):
        expect(laptop.button(name)).to_be_enabled()
        keys.press("Enter")
        expect(laptop.button(name)).to_be_focused()
        return laptop.after(keys.press, "Enter")

    main_button("Start the battle")
    winner = main_button("Roll the dice")["active"]
    names = ("Red", "Blue") if winner == 0 else ("Blue", "Red")
    main_button("Move last, attack first")
    expect(laptop.card).to_contain_text(f"{names[1]}, move your figures")
    main_button("Done moving")
    expect(laptop.card).to_contain_text(f"{names[0]}, move your figures")
    for key in ["n", *["ArrowLeft" if winner else "ArrowRight"] * 5]:
        keys.press(key)
    expect(laptop.card.get_by_role("status")).to_contain_text("Charges")
    assert_accessible(laptop.page)
    assert laptop.after(keys.press, "Enter")["figures"][winner]["charged"] == [1 - winner]
    keys.press("n")
    laptop.card.get_by_role("group", name="Targets").wait_for()
    keys.press("t")
    expect(laptop.card.get_by_role("listitem").filter(has_text="Charge")).to_have_count(1)
    sides = laptop.after(keys.press, "Enter")["sides"]
    assert (sides[winner]["standing"], sides[1 - winner]["standing"]) == (1, 0)
    assert main_button("Rematch")["turn"] == 1
    laptop.button("Computer plays Blue").press("Enter")
    expect(laptop.page.get_by_role("log")).to_contain_text("hands Blue to the computer")


def test_the_computer_is_two_taps_from_home_and_suggests_a_move(server, device):
    page = device("phone", server.url)
    page.get_by_role("button", name="Play against the computer").tap()
    page.get_by_role("button", name="Start the battle").tap()
    expect(page.get_by_role("main")).to_contain_text("Turn 1")
    expect(page.locator(".fz")).not_to_have_attribute("data-phase", "initiative")

    horde = {"name": "Blues", "squads": [{"name": "Bo", "count": 20, "kit": "minifig"}]}
    host, _ = arranged(server, DUELLISTS[0], horde, (5, 14), (28, 14), pace="slow")
    begin(host, "move")
    host.do("set_bot", side=1, bot="rusher")
    phone = Player(device, "phone", host)
    phone.press("Suggest a move")
    expect(phone.card.get_by_role("status")).to_contain_text("Rita")
    expect(phone.page.locator(".fz-ghost")).to_have_count(1)
    phone.press("Do it")
    phone.press("Pause")
    expect(phone.card).to_contain_text("The computer is paused")
    phone.press("Skip ahead")
    expect(phone.page.locator(".fz")).not_to_have_attribute("data-phase", "move")
    figures = host.view()["figures"]
    assert spot(figures[0]) != (5, 14)
    assert spot(figures[1]) != (28, 14)

    phone.press(re.compile("^Sides"))
    phone.page.get_by_label("Who plays Blue").select_option(label="Played by Ann")
    expect(phone.page.get_by_role("dialog").get_by_role("button", name="Never")).to_have_count(2)
    assert host.view()["sides"][1]["bot"] is None


def test_a_ram_is_called_one_and_team_ups_compare_like_with_like(server, device):
    reds = army("Reds", Rita="sword", Rob="sword", Car="car")
    blues = army("Blues", Ogre="shield, 2 blocks", Pat="bow, helmet")
    host, _ = arranged(server, reds, blues, (14, 14), (15.5, 15.6), (12, 22), (15.7, 14), (18, 22))
    begin(host, "move")
    laptop = Player(device, "laptop", host)
    laptop.drag((12, 22), (19.6, 22))
    expect(laptop.button("Ram them")).to_be_visible()
    expect(laptop.page.locator(".fz-field")).to_contain_text("Ram! 7.6″")
    host.do("skip_to", phase="attack", side=0)
    laptop.caught_up()
    laptop.tap((14, 14))
    laptop.tap((15.7, 14))
    expect(laptop.button("Sword · 28% hurt, 0% kill")).to_be_visible()
    expect(laptop.button("With Rob · 50% hurt, 13% kill")).to_be_visible()
