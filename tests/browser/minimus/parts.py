"""Ways of using the Minimus screens."""

from playwright.sync_api import expect

from tests.browser.table.parts import button


def stage(page):
    return page.get_by_role("main")


def tap(page, name):
    """Taps a button in the dialog on top or, once none is open, on the stage."""
    top = page.locator("dialog[open], body:not(:has(dialog[open])) main").last
    button(top, name, exact=True).first.click()


def tab(page, name):
    page.get_by_role("tab", name=name).first.click()


def unfold(page, *names):
    """Opens these parts of the card's form."""
    for name in names:
        page.locator(".desk-folds summary b").get_by_text(name, exact=True).click()


def tab_to(page, wanted, key="Enter"):
    """Presses Tab until `wanted` has the focus, and then `key`."""
    expect(wanted).to_be_visible()
    for _ in range(30):
        if wanted.evaluate("each => each === document.activeElement"):
            return page.keyboard.press(key)
        page.keyboard.press("Tab")
    raise AssertionError(f"Thirty presses of Tab did not reach {wanted}")


def fill_in(page, opener, fields, submit=None):
    """Opens a form, fills it in by label, and sends it."""
    button(stage(page), opener, exact=True).first.click()
    form = page.get_by_role("dialog")
    for label, text in fields.items():
        form.get_by_label(label).first.fill(text)
    button(form, submit or opener, exact=True).click()
    expect(form).to_have_count(0)


def roll(page):
    button(page.get_by_role("dialog"), "Roll").click()
    expect(page.get_by_role("dialog", name=" rolls ")).to_have_count(0)


def latest_roll(page):
    return page.locator(".mm-roll").first


def bennies(page):
    return page.locator(".mm-hand .tokens").first


def peek(page):
    """Presses and holds one's own card, and says which it is."""
    cover = button(stage(page), "Your card")
    cover.dispatch_event("pointerdown", {"pointerType": "touch"})
    card = page.locator(".mm-card.is-large").get_attribute("aria-label")
    cover.dispatch_event("pointerup", {"pointerType": "touch"})
    expect(page.locator(".mm-card.is-large")).to_have_count(0)
    return card


def count_taps(page):
    """Returns a function that gives the taps since it was last called."""
    page.evaluate("window.taps = 0; addEventListener('click', () => window.taps++, true)")
    return lambda: page.evaluate("[window.taps, window.taps = 0][0]")


def medallion(page, name):
    return page.locator(".desk-person").filter(has_text=name)


def listening(device, size, link):
    """A page, and a list that collects every message that the server pushes to it."""
    page = device(size)
    frames = []

    def note(frame):
        frames.append(frame if isinstance(frame, str) else frame.decode())

    page.on("websocket", lambda socket: socket.on("framereceived", note))
    page.goto(link)
    return page, frames
