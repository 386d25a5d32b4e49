"""The Minimus screens: taps, awkward moments, bids, corrections, printing and the TV."""

from playwright.sync_api import expect

from tests.browser.minimus.parts import count_taps, latest_roll, roll, stage, tab, tap
from tests.browser.table.parts import button, close_dialogs, seated
from tests.games.minimus.table import sheet
from tests.harness.browser import assert_accessible


def in_a_scene(server, *npcs):
    host = server.table("minimus")
    ann, ben = host.join("Ann"), host.join("Ben")
    ann.do("type_sheet", sheet=sheet("Asa", secret="Cannot swim"))
    ben.do("type_sheet", sheet=sheet("Bryn"))
    host.do("open_scene", title="The ford", questions=False)
    host.do("add_detail", text="Slippery stones")
    for line in npcs:
        host.do("add_npc", line=line)
    return host, ann, ben


def test_a_check_takes_two_taps_and_an_attack_three(server, device):
    host, ann, _ = in_a_scene(server, "Troll, mail")
    phone = seated(device("phone", ann.link, color_scheme="dark"))
    taps = count_taps(phone)
    tap(phone, "Throwing +4")
    expect(phone.get_by_role("dialog")).to_contain_text("13/20")
    assert_accessible(phone)
    roll(phone)
    expect(latest_roll(phone)).to_contain_text("Asa rolls Throwing, needing 12")
    assert taps() == 2
    tap(phone, "Attack Troll")
    expect(phone.get_by_role("list", name="Outcomes")).to_contain_text("Level 1 wound")
    roll(phone)
    expect(latest_roll(phone)).to_contain_text("Asa attacks Troll")
    expect(latest_roll(phone)).to_be_focused()
    expect(latest_roll(phone)).to_be_in_viewport()
    button(latest_roll(phone), "Keep the").click()
    expect(latest_roll(phone)).not_to_contain_text("So far")
    assert taps() == 3
    button(stage(phone), "Notice +1").press("Enter")
    expect(button(phone.get_by_role("dialog"), "Roll")).to_be_focused()
    phone.keyboard.press("Enter")
    expect(latest_roll(phone)).to_contain_text("Asa rolls Notice")
    expect(latest_roll(phone)).to_be_focused()
    # A question that the table waits on comes into view from wherever one has scrolled to.
    button(phone, "Nominate Bryn").scroll_into_view_if_needed()
    host.do("set_condition", actor=ann.view()["mine"], condition="may-be-dead")
    expect(button(phone, "Lives")).to_be_in_viewport()
    expect(phone.get_by_role("tab", name="Map")).to_be_in_viewport()
    assert_accessible(phone)


def test_a_life_event_keeps_its_text_and_caret_while_others_play(server, device):
    host, ann, _ = in_a_scene(server)
    late = host.join("Cy")
    late.do("start_character", name="Cade")
    phone = seated(device("phone", late.link))
    field = phone.get_by_label("In childhood")
    field.press_sequentially("The mill burned")
    field.evaluate("field => field.setSelectionRange(4, 4)")
    ann.do("check", skill="Bow")
    host.do("begin_round")
    expect(phone.locator(".mm-felt")).to_be_visible()
    phone.keyboard.type("old ")
    expect(field).to_have_value("The old mill burned")
    assert_accessible(phone)
    phone.reload()
    expect(field).to_have_value("The old mill burned")


def test_offline_one_roll_is_queued_and_the_next_waits_for_it(own_server, device):
    host, ann, ben = in_a_scene(own_server, "Troll, plate")
    host.do("correct", actor=ann.view()["mine"], what="bennies", to=0)
    phone = seated(device("phone", ann.link))
    other = seated(device("phone", ben.link))
    gm = seated(device("laptop", host.link))
    expect(gm.get_by_label("Add an NPC")).to_be_visible()
    own_server.kill()
    for _ in range(2):  # A line that is typed twice is meant twice.
        gm.get_by_label("Add an NPC").fill("Rat")
        gm.keyboard.press("Enter")
        expect(gm.get_by_label("Add an NPC")).to_have_value("")
    for page, opener in ((phone, "Attack Troll"), (other, "Bow +1")):
        expect(page.get_by_text("Reconnecting")).to_be_visible()
        tap(page, opener)
        button(page.get_by_role("dialog"), "Roll").click()
    tap(other, "Notice +1")
    expect(button(other.get_by_role("dialog"), "Roll")).to_be_disabled()
    expect(other.get_by_role("dialog")).to_contain_text("once what you did before has arrived")
    own_server.start()
    expect(stage(phone)).to_contain_text("Asa attacks Troll")
    expect(stage(other)).to_contain_text("Bryn rolls Bow")
    button(other.get_by_role("dialog"), "Roll").click()
    expect(stage(other)).to_contain_text("Bryn rolls Notice")
    for roll_made in ("Asa attacks Troll", "Bryn rolls Bow", "Bryn rolls Notice"):
        assert sum(roll_made in line for line in host.heard()) == 1
    expect(stage(gm)).to_contain_text("Rat 2")


def test_the_gm_hides_an_npc_bids_corrects_and_prints(server, device):
    host, ann, ben = in_a_scene(server, "Wolf", "Lurker", "Witch, Hex!, 2 bennies")
    gm = seated(device("laptop", host.link))
    tv = seated(device("tv", host.watcher().link, color_scheme="dark"))
    host.do("begin_round")
    host.do("deal")
    host.do("end_trade")
    tap(gm, "Hide Lurker")
    expect(tv.locator(".mm-slot")).to_have_count(4)
    expect(stage(tv)).not_to_contain_text("Lurker")
    expect(button(gm, "Reveal Lurker")).to_be_visible()
    marked = [page.locator(".mm-slot.is-now b").all_inner_texts() for page in (gm, tv)]
    assert marked[0] == marked[1] != []
    assert_accessible(tv)

    ann.do("use_ability", ability="Tough!", text="I hold the door")
    tap(gm, "Oppose as Witch")
    gm.get_by_label("Bennies to bid", exact=True).fill("2")
    tap(gm, "Seal the bid")
    expect(stage(tv)).to_contain_text("Sealed")
    ann.do("seal_bid", bennies=1)
    expect(stage(tv)).to_contain_text("Witch's Hex! overcomes Asa's Tough! for 2 bennies.")
    expect(stage(gm)).to_contain_text("Outbids Asa's Tough! by 2 to 1.")

    tab(gm, "Sheets")
    assert_accessible(gm)
    tap(gm, "Correct")
    tap(gm, "Raise Bennies")
    tap(gm, "Level 2")
    expect(stage(tv)).to_contain_text("The GM corrects Asa's wounds from none to 2.")
    assert ben.view()["characters"][0]["bennies"] == 4
    close_dialogs(gm)

    gm.evaluate("window.print = () => {}; 0")
    tap(gm, "Print all")
    expect(gm.locator(".mm-paper")).to_have_count(2)
    expect(gm.locator(".mm-paper").first).to_contain_text("Asa goes home")
    expect(gm.locator(".mm-paper").first).not_to_contain_text("Cannot swim")


def test_what_is_typed_stays_with_its_occasion(server, device):
    host, ann, ben = in_a_scene(server, "Troll, sword")
    asa = ann.view()["mine"]
    troll = ann.view()["npcs"][0]["id"]
    phone = seated(device("phone", ann.link))
    host.do("call_roll", skill="swimming", target=20)
    tap(phone, "Other skill +0")
    phone.get_by_label("Any skill").fill("Swimming")
    expect(phone.get_by_role("dialog")).to_contain_text("To reach 20")
    roll(phone)
    expect(latest_roll(phone)).to_contain_text("Asa rolls Swimming, needing 20")

    def wound():
        host.do("attack", actor=troll, target=asa, dice=[4, 1])
        ann.do("stand")

    wound()
    phone.get_by_label("Describe the wound").fill("A gash")
    wound()
    expect(phone.get_by_label("Describe the wound")).to_have_count(2)
    phone.keyboard.type(" in the arm")
    host.do("end_scene")
    expect(phone.get_by_label("Describe the level 1 wound")).to_have_value("A gash in the arm")
    tap(phone, "Tell it")
    expect(phone.get_by_label("Describe the level 1 wound")).to_have_count(0)
    assert ann.view()["characters"][0]["wounds"][0]["words"] == "A gash in the arm"

    for _ in range(2):
        ben.do("oppose_ability", ability="Tough!", against=asa, their_ability="Tough!")
        expect(phone.get_by_label("Bennies to bid", exact=True)).to_have_value("0")
        tap(phone, "Raise Bennies to bid")
        host.do("open_scene", questions=False)
        expect(phone.get_by_label("Bennies to bid", exact=True)).to_have_count(0)

    ben.do("check", skill="Bow", dice=[1])
    bryn = ben.view()["mine"]
    ann.do("nominate", character=bryn)
    host.do("second", claim=host.view()["claims"][0]["id"])
    tap(phone, "Nominate Bryn for a bennie")
    phone.get_by_label("What for").fill("The song")
    host.do("award_bennie", character=bryn)
    ben.do("check", skill="Notice", dice=[1])
    expect(latest_roll(phone)).to_contain_text("Bryn rolls Notice")
    tap(phone, "Nominate")
    expect(stage(phone)).to_contain_text("for a bennie: “The song”")

    tab(phone, "Sheets")
    tap(phone, "Give up this character")
    expect(phone.get_by_role("dialog")).to_contain_text("whoever does will read Asa's secret")
    assert ann.view()["mine"] == asa
    tap(phone, "Yes, give it up")
    expect(stage(phone)).to_contain_text("free to claim")


BROKEN_WORDS = """() => {
  const broken = [];
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode())
    for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const unseen = texts.currentNode.parentElement.closest(".sr-only");
      if (!unseen && range.getClientRects().length > 1) broken.push(word[0]);
    }
  return broken;
}"""


def test_long_names_and_seven_coins_break_no_word_on_a_phone(server, device):
    host = server.table("minimus")
    ann, ben = host.join("Ann"), host.join("Ben")
    for player, name in ((ann, "Bartholomew Featherstonehaugh"), (ben, "Wolfeschlegelstein")):
        long = sheet(name, skills={"Bow": 1, "Prestidigitationism": 4})
        player.do("type_sheet", sheet=long, experienced=True)
    host.do("open_scene", questions=False)
    host.do("add_npc", line="4x Quartermaster, 7 bennies")
    for each in host.view()["characters"]:
        host.do("correct", actor=each["id"], what="bennies", to=7)
    for step in ("begin_round", "deal", "end_trade"):
        host.do(step)
    for sitter in (ann, host):
        phone = seated(device("phone", sitter.link))
        for name, shown in (("Play", ".mm-felt"), ("Sheets", ".mm-sheet")):
            tab(phone, name)
            expect(phone.locator(shown)).to_be_visible()
            assert phone.evaluate(BROKEN_WORDS) == []
            assert stage(phone).evaluate("each => each.scrollWidth <= each.clientWidth")


def test_a_player_types_in_a_finished_sheet(server, device):
    phone = seated(device("phone", server.table("minimus").join("Ann").link))
    tap(phone, "I have a finished sheet")
    form = phone.get_by_role("dialog")
    form.get_by_label("Name", exact=True).fill("<b>Asa</b>")
    for place, skill in enumerate(("Bow", "Defense", "Notice", "Medic", "Boats", "Law", "Song"), 1):
        form.get_by_label(f"Skill {place}", exact=True).fill(skill)
    form.get_by_label("Special abilities").fill("Nimble!")
    tap(phone, "Save the sheet")
    expect(form.get_by_role("alert")).to_have_text("A new character has twelve ranks, not 7.")
    assert_accessible(phone)
    form.get_by_label("Rank 1", exact=True).fill("4")
    form.get_by_label("Rank 2", exact=True).fill("3")
    tap(phone, "Save the sheet")
    expect(phone.locator(".mm-hand h2")).to_have_text("<b>Asa</b>")


def test_the_calculator_keeps_its_inputs_in_the_address(server, device):
    phone = device("phone", f"{server.url}#/odds/minimus")
    button(phone, "Raise Bennie rerolls").click()
    expect(phone.locator(".meter").first).to_contain_text("319/400")
    button(phone, "Lower Bennie rerolls").click()
    button(phone, "An attack").click()
    phone.get_by_role("switch", name="two-handed").click()
    phone.reload()
    expect(phone.locator(".meter").first).to_contain_text("513/800")
    assert_accessible(phone)


def test_a_new_tab_starts_at_its_top_and_a_foe_who_is_hidden_calls_an_attack_off(server, device):
    host, ann, _ = in_a_scene(server, "Troll")
    phone = seated(device("sideways", ann.link))
    tap(phone, "Attack Troll")
    expect(phone.get_by_role("dialog")).to_contain_text("Asa attacks Troll")
    host.do("hide_npc", npc=host.view()["npcs"][0]["id"])
    expect(phone.get_by_text("Troll is no longer here, so the roll is off.")).to_be_visible()
    expect(phone.get_by_role("dialog")).to_have_count(0)

    phone.set_viewport_size({"width": 360, "height": 560})
    tab(phone, "Sheets")
    assert stage(phone).evaluate("stage => (stage.scrollTop = 400, stage.scrollTop)") == 400
    phone.get_by_role("tab", name="Map").dispatch_event("click")
    expect(phone.locator(".desk-upright")).to_be_visible()
    assert stage(phone).evaluate("stage => stage.scrollTop") == 0
