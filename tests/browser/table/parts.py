"""Ways of using the parts of a table that every game shares."""

from playwright.sync_api import expect

OURS = {"X-Game-Night": "1"}
"""The header without which the client takes a refusal for a proxy's."""


def button(within, name, **options):
    return within.get_by_role("button", name=name, **options)


def dialog(page, title):
    return page.get_by_role("dialog", name=title, exact=True)


def log(page):
    return page.get_by_role("log")


def seated(page, sitter=None):
    """Waits until the page is live at its table, in this seat if one is given."""
    frame = f"[data-seat='{sitter.seat}']" if sitter else "[data-revision]"
    expect(page.locator(frame)).to_be_visible()
    return page


def from_menu(page, item):
    button(page, "Table menu").click()
    button(dialog(page, "Table menu"), item).click()


def manage(page, name):
    from_menu(page, "Seats")
    button(page, f"Manage {name}").click()
    return dialog(page, name)


def close_dialogs(page):
    while count := page.get_by_role("dialog").count():
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(count - 1)


def chat(page, text):
    page.get_by_label("Chat", exact=True).fill(text)
    page.keyboard.press("Enter")


def add_points(page):
    """The test game's one offer, through the generic form."""
    button(page.get_by_role("main"), "Add points").click()
    button(dialog(page, "Add points"), "Add points").click()


def score(page):
    return page.locator("main dt:text-is('score') + dd")


def names(sitter):
    return [seat["name"] for seat in sitter.snapshot()["table"]["seats"]]
