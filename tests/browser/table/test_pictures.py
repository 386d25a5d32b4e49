"""The picture field, in the test game's generic form."""

from playwright.sync_api import expect

from tests.browser.table.parts import button, dialog, seated
from tests.harness.browser import assert_accessible
from tests.harness.pictures import WHITE, assert_looks_like, opened, quartered, saved
from tests.harness.server import eventually

OFFER = """(target, [type, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "picture.png"));
    const how = { bubbles: true, cancelable: true };
    target.dispatchEvent(type === "paste"
        ? new ClipboardEvent(type, { ...how, clipboardData: data })
        : new DragEvent(type, { ...how, dataTransfer: data }));
}"""


def test_a_pasted_portrait_outlasts_a_lost_connection_and_is_cropped(duel_server, device):
    host = duel_server.table("duel")
    host.do("hang", picture="")
    page = seated(device("laptop", host.link))
    button(page.get_by_role("main"), "Hang a poster").click()
    form = dialog(page, "Hang a poster")

    form.get_by_role("group", name="Poster").evaluate(
        OFFER, ["drop", list(saved(quartered(), "GIF"))]
    )
    expect(form.get_by_role("alert")).to_contain_text("That is a GIF")

    page.route("**/pictures", lambda route: route.abort())
    page.locator(":focus").evaluate(OFFER, ["paste", list(saved(quartered(400, 400)))])
    expect(form).to_contain_text("It will be sent again")
    button(form, "Hang a poster").click()
    expect(form).to_contain_text("The picture is still on its way")
    page.unroute("**/pictures")

    stage = dialog(page, "Frame the portrait").get_by_role("application")
    for key in ["+"] * 6 + ["ArrowLeft"] * 14:
        stage.press(key)
    box = stage.bounding_box()
    middle = box["x"] + box["width"] / 2
    page.mouse.move(middle, box["y"] + box["height"] - 5)
    page.mouse.down()
    page.mouse.move(middle, box["y"], steps=3)
    page.mouse.up()
    assert_accessible(page)
    button(page, "Use this").click()
    expect(form.get_by_role("img", name="Poster")).to_be_visible()
    button(form, "Hang a poster").click()

    picture = eventually(lambda: host.view()["poster"]["picture"])
    portrait = opened(host.get(f"/pictures/{picture}").content)
    assert portrait.size == (173, 173)
    assert_looks_like(portrait, [WHITE] * 4)
