"""A tap does what was meant, once. These are real taps at one spot, which wait for nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.minifigz.parts import army, arranged
from tests.browser.table.parts import add_points, button, dialog, score, seated
from tests.games.minimus.table import sheet

# The guard's clock moves only when a test moves it, so a slow machine changes nothing.
INSTRUMENTS = """
    window.now = 0;
    performance.now = () => now;
    window.sent = [];
    const send = fetch;
    window.fetch = (url, request) => {
        if (url.endsWith('/commands')) sent.push(JSON.parse(request.body).command.type);
        return send(url, request);
    };
    addEventListener('pointerdown', press => { window.spot = [press.x, press.y] }, true);
"""
# The guard surveys a changed page a little later, and must have done so before its clock moves.
PASS_TIME = "async ms => { await new Promise(wake => setTimeout(wake, 70)); now += ms }"
ALL_ANSWERED = "() => !Object.keys(localStorage).some(key => key.endsWith(':outbox'))"


class Finger:
    def __init__(self, device, sitter, size="phone"):
        self.sitter = sitter
        self.page = device(size)
        self.page.add_init_script(INSTRUMENTS)
        self.page.goto(sitter.link)
        self.stage = seated(self.page).get_by_role("main")
        self.touching = size == "phone"

    def wait(self, seconds):
        """The page gets every answer and draws it, and then so much time passes."""
        self.page.wait_for_function(ALL_ANSWERED)
        self.page.wait_for_selector(f"[data-revision='{self.sitter.snapshot()['revision']}']")
        self.page.evaluate(PASS_TIME, seconds * 1000)

    def tap_at(self, x, y):
        if self.touching:
            self.page.touchscreen.tap(x, y)
        else:
            self.page.mouse.click(x, y)

    def tap(self, control):
        """A tap on a control as it stands, which the guard may ignore."""
        box = control.bounding_box()
        self.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def aim(self, control):
        """A considered tap, long after the last."""
        self.page.evaluate("now += 5000; sent = []; tapGuardOff = true")
        if self.touching:
            control.tap()
        else:
            control.click()
        self.page.evaluate("tapGuardOff = false")

    def again(self, after):
        self.wait(after)
        self.tap_at(*self.page.evaluate("spot"))

    def double_tap(self, control, gap=0.6):
        """Gives the commands that the two taps sent."""
        self.aim(control)
        self.again(gap)
        return self.sent()

    def sent(self):
        self.wait(0)
        return self.page.evaluate("sent")


def test_the_d20_games_main_buttons_act_once(guarded_device, server):
    host = server.table("d20", adventure="## Heroes\n- Wren, elf")
    gm = Finger(guarded_device, host)
    assert gm.double_tap(button(gm.stage, "Breather")) == ["take_breather"]
    assert gm.double_tap(button(gm.stage, "Session 2"), gap=0.2) == ["next_session"]
    assert gm.double_tap(button(gm.page, "Undo:")) == ["undo"]
    host.do("add_monsters", name="Imp")
    host.do("start_fight", dice=[2])
    assert gm.double_tap(button(gm.stage, "End the heroes")) == ["end_heroes_turn"]


def test_minimus_main_buttons_act_once(guarded_device, server):
    host = server.table("minimus")
    ann = host.join("Ann")
    ann.do("type_sheet", sheet=sheet("Asa"))
    host.do("open_scene", title="The ford", questions=False)
    player = Finger(guarded_device, ann)
    goal = button(player.stage, "I acted on").first
    goal.scroll_into_view_if_needed()
    player.wait(1)
    host.send(host.offers("act_on_goal")[0]["command"])
    player.wait(0.1)
    player.tap(goal)
    assert player.sent() == [], "It looks the same, but would now ask for a second bennie"
    player.again(1)
    assert player.sent() == ["act_on_goal"]

    assert player.double_tap(button(player.stage, "Throwing +4"), gap=0.2) == []
    assert player.double_tap(button(player.page.get_by_role("dialog"), "Roll")) == ["check"]
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_steppers_kept_at_the_table_count_taps_that_outrun_the_server(guarded_device, server):
    host = server.table("minimus")
    host.join("Ann").do("type_sheet", sheet=sheet("Asa"))
    host.do("open_scene", title="The ford", questions=False)
    before = host.view()["characters"][0]["bennies"]
    gm = Finger(guarded_device, host, "laptop")
    gm.aim(gm.page.get_by_role("tab", name="Sheets"))
    gm.aim(button(gm.stage, "Correct", exact=True))
    gm.page.context.set_offline(True)
    gm.aim(button(gm.page, "Raise Bennies", exact=True))
    for _ in range(2):
        gm.tap_at(*gm.page.evaluate("spot"))
    gm.page.context.set_offline(False)
    gm.wait(0)
    assert host.view()["characters"][0]["bennies"] == before + 3


def test_minifigz_main_buttons_act_once(guarded_device, server):
    host = server.table("minifigz", sample=True)
    red = Finger(guarded_device, host, "laptop")
    assert red.double_tap(button(red.stage, "Roll the dice")) == ["roll_initiative"]

    host, _ = arranged(server, army("Reds", Rita="sword"), army("Blues", Bo="bow"))
    red = Finger(guarded_device, host)
    assert red.double_tap(button(red.stage, "Start the battle")) == ["start"]
    host.do("skip_to", phase="move", side=0)
    assert len(red.double_tap(button(red.stage, "Done moving"))) == 1


@pytest.fixture
def host(duel_server):
    return duel_server.table("duel")


def test_a_dialog_that_opens_or_closes_under_the_finger_takes_no_second_tap(guarded_device, host):
    finger = Finger(guarded_device, host)
    form = dialog(finger.page, "Add points")
    assert finger.double_tap(button(finger.stage, "Add points")) == []
    expect(form).to_be_visible()
    assert finger.double_tap(button(form, "Add points")) == ["add"]
    expect(finger.page.get_by_role("dialog")).to_have_count(0)


def test_quick_play_still_works_elsewhere_on_steppers_and_on_the_pad(guarded_device, host):
    finger = Finger(guarded_device, host)
    form = dialog(finger.page, "Add points")
    finger.aim(button(finger.stage, "Add points"))
    finger.wait(1)
    for name in ["Raise Points"] * 3 + ["Add points"]:
        finger.tap(button(form, name))
        finger.wait(0.1)
    expect(score(finger.page)).to_have_text("4")

    host.do("seat_dice", real=True)
    host.do("fight", foe=host.seat)
    assert finger.double_tap(button(finger.page, "13", exact=True)) == ["dice_faces"]
    finger.aim(button(dialog(finger.page, "Host, roll 2d6"), "3", exact=True))
    finger.again(0.2)
    expect(score(finger.page)).to_have_text("1306")


def test_a_new_button_waits_to_be_seen_but_news_does_not_deaden_an_old_one(guarded_device, host):
    ann = host.join("Ann")
    ann.do("fight", foe=host.seat)
    finger = Finger(guarded_device, host)
    finger.wait(1)
    ann.do("undo")
    finger.wait(0.2)
    finger.tap(button(finger.page, "Allow"))
    assert finger.sent() == []
    finger.again(0.2)
    assert finger.sent() == ["undo_answer"]

    finger.wait(1)
    ann.do("say", text="Thank you")
    finger.wait(0.1)
    finger.tap(button(finger.page, "Log and chat"))
    expect(dialog(finger.page, "Table talk")).to_be_visible()


def test_a_script_that_clicks_as_fast_as_it_can_loses_no_click(guarded_device, host):
    host.do("add", points=2)
    page = guarded_device("phone", host.link)
    add_points(page)
    expect(score(page)).to_have_text("3")
    for left in ("2", "0"):
        button(page, "Undo:").tap()
        expect(score(page)).to_have_text(left)
