"""Whispers, handouts and the journal, on screen."""

from playwright.sync_api import expect

from tests.browser.table.parts import button, chat, close_dialogs, dialog, from_menu, log, seated
from tests.harness.browser import assert_accessible
from tests.harness.server import eventually


def test_a_whisper_a_letter_and_a_line_for_the_story(device, duel_server):
    host = duel_server.table("duel", "Hana")
    ann = host.join("Ann Marie")
    bo = host.join("Bo")
    gm = seated(device("laptop", host.link))
    hers = seated(device("laptop", ann.link))

    chat(gm, "/w ann **Run** at midnight")
    expect(log(hers).locator("strong")).to_have_text("Run")
    button(hers, "Reply").click()
    expect(hers.get_by_text("Only you and Hana will see this.")).to_be_visible()
    hers.keyboard.type("Which way")

    from_menu(gm, "Journal")
    gm.get_by_role("tab", name="Handouts").click()
    gm.get_by_label("Text", exact=True).fill("Take the *ferry*")
    button(dialog(gm, "Journal"), "Ann Marie").click()
    expect(hers.get_by_text("Hana has a handout for you.")).to_be_visible()
    hers.keyboard.type("?\n")
    expect(dialog(hers, "For your eyes only")).to_contain_text("Take the ferry")
    close_dialogs(hers)
    eventually(lambda: not ann.snapshot()["unseen"])
    assert "Ann Marie to Hana: Which way?" in host.heard()
    assert bo.heard()[-1] == "Bo joins the table."

    bo.do("say", text="The férry is cursed")
    log(hers).get_by_text("is cursed").hover()
    button(hers, "Star for the journal").click()
    gm.get_by_role("tab", name="Story").click()
    expect(dialog(gm, "Journal")).to_contain_text("Bo: The férry is cursed")
    button(gm, "Write a recap").click()
    gm.get_by_label("The recap").fill("We fled by ferry.")
    button(gm, "Save").click()
    expect(gm.locator(".journal-recap")).to_contain_text("We fled by ferry.")
    assert_accessible(gm)
    gm.get_by_role("searchbox").fill("FERRY")
    expect(gm.get_by_role("list", name="Found").get_by_role("listitem")).to_have_count(3)
