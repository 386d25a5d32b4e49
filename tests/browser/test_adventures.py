"""Notes become a table, and more notes change it."""

import re

from playwright.sync_api import expect

from tests.browser.table.parts import button, dialog, from_menu, seated
from tests.harness.browser import assert_accessible

NOTES = """# The Ferry
Game: Minimus

> The river is rising.

## Characters
### Nell
Flaw: Never backs down

## Act 1
### The Landing
Nell finds the rope cut.
"""
MORE = "## Act 1\n### The Far Bank\nNobody is waiting.\n"


def test_notes_are_pasted_at_home_and_again_at_the_table_and_undone(device, server):
    page = device("phone", server.url)
    button(page, "Paste your notes").click()
    editor = dialog(page, "Paste your notes")
    box = editor.get_by_role("textbox", name="Your notes")
    box.fill(NOTES)
    page.reload()
    expect(editor.locator(".notes-summary")).to_contain_text("1 character, 1 card")
    editor.get_by_role("tab", name="Preview").click()
    aloud = button(editor, "The river is rising")
    expect(aloud).to_contain_text("Public")
    assert_accessible(page)
    aloud.click()
    expect(box).to_be_focused()
    selected = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    assert box.evaluate(selected) == "> The river is rising."
    button(editor, "Set the table").click()
    seated(page)
    expect(page.get_by_role("heading", name="The Ferry", level=1)).to_be_visible()

    from_menu(page, "Paste your notes")
    box.fill(MORE)
    expect(editor.locator(".notes-summary")).to_contain_text("1 to add")
    button(editor, "Put on the table").click()
    expect(editor).to_have_count(0)

    from_menu(page, "Edit as text")
    written = dialog(page, "Edit as text").get_by_role("textbox")
    expect(written).to_have_value(re.compile("The Landing.*The Far Bank", re.DOTALL))
    page.keyboard.press("Escape")
    button(page, "Undo").click()
    from_menu(page, "Edit as text")
    expect(written).to_have_value(re.compile("The Landing(?!.*The Far Bank)", re.DOTALL))
