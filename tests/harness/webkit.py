"""WebKit, the engine of every browser on an iPhone, as Debian builds it for GTK."""

import contextlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.support.wait import WebDriverWait

from scripts import client_build
from tests.harness.browser import SIZES, TIMEOUT_MS

PHONE = SIZES["phone"]["viewport"]
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border-width: 0 }"
"""Otherwise the browser's own toolbar keeps its window wider than a phone."""
NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
# The first usable control whose name matches, in the dialog on top if there is one.
FIND = r"""
    const [selector, pattern] = arguments;
    const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const name = each => each.ariaLabel ?? (each.labels[0] ?? each).innerText;
    return [...top.querySelectorAll(selector)].find(each =>
        each.getClientRects().length && !each.disabled && each.ariaDisabled !== 'true'
        && name(each).replace(/\s+/g, ' ').trim().match(pattern));
"""
# WebDriver cannot read WebKit's console.
NOTE_ERRORS = """
    window.errors = [];
    addEventListener('error', event => errors.push(event.message));
    addEventListener('unhandledrejection', event => errors.push(String(event.reason)));
    addEventListener('securitypolicyviolation', event => errors.push(event.violatedDirective));
    console.error = (...parts) => errors.push(parts.join(' '));
"""


@contextlib.contextmanager
def virtual_display():
    """The name of an X display that needs no screen."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextlib.contextmanager
def launch():
    driver = shutil.which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (driver and browser and shutil.which("Xvfb")):
        pytest.skip("webkit2gtk-driver or xvfb is not installed, so WebKit was not tried")
    client_build.build()
    options = WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    with virtual_display() as display, tempfile.TemporaryDirectory() as home:
        style = Path(home, ".config", "gtk-3.0", "gtk.css")
        style.parent.mkdir(parents=True)
        style.write_text(NARROW_TOOLBAR)
        env = {
            "PATH": os.environ["PATH"],
            "HOME": home,
            "DISPLAY": display,
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # There is no graphics card.
        }
        with WebKitGTK(options=options, service=WebKitGTKService(driver, env=env)) as webkit:
            yield webkit


class Phone:
    """A page as narrow as a phone's. Each step waits until it can be taken. Names are patterns."""

    def __init__(self, webkit, url):
        self.webkit = webkit
        webkit.get("about:blank")
        webkit.set_window_size(PHONE["width"], PHONE["height"])
        webkit.get(url)
        self.run(NOTE_ERRORS)
        self.run("globalThis.tapGuardOff = true")

    def run(self, script, *arguments):
        return self.webkit.execute_script(script, *arguments)

    def until(self, look, failure):
        wait = WebDriverWait(self.webkit, TIMEOUT_MS / 1000, 0.1, ignored_exceptions=NOT_YET)
        try:
            return wait.until(lambda _: look(), failure)
        except Exception as error:
            error.add_note(self.run("return `${errors}\\n${document.body.innerText}`"))
            raise

    def press(self, name):
        def pressed():
            if button := self.run(FIND, "button", name):
                self.run("arguments[0].scrollIntoView({block: 'center'})", button)
                button.click()
            return button

        self.until(pressed, f"No button “{name}” could be pressed")

    def fill(self, label, text):
        field = self.until(lambda: self.run(FIND, "input", label), f"No field is called “{label}”")
        field.clear()
        field.send_keys(text)

    def tap_at(self, x, y):
        actions = ActionChains(self.webkit, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def shows(self, text):
        self.until(lambda: text in self.run("return document.body.innerText"), f"No “{text}”")

    def catch_up(self, sitter):
        """Waits for the table's latest revision, or a click would land where a button just was."""
        drawn = f"[data-revision='{sitter.snapshot()['revision']}']"
        self.until(lambda: self.run("return document.querySelector(arguments[0])", drawn), drawn)

    def assert_sound(self):
        """It is a phone's width, nothing scrolls sideways, and no script has failed."""
        widths = self.run("return [innerWidth, document.documentElement.scrollWidth]")
        assert widths == [PHONE["width"]] * 2, widths
        errors = self.run("return errors")
        assert not errors, errors
