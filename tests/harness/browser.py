"""Real Chromium, at the sizes that people play on."""

import contextlib
import re
from collections import defaultdict
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from scripts import chromium, client_build

SIZES = {
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
    "sideways": {"viewport": {"width": 740, "height": 360}, "has_touch": True, "is_mobile": True},
    "tablet": {"viewport": {"width": 820, "height": 1100}, "has_touch": True, "is_mobile": True},
    "laptop": {"viewport": {"width": 1366, "height": 768}},
    "tv": {"viewport": {"width": 1920, "height": 1080}},
}
LAN_NAME = "gamenight.test"
"""Mapped to loopback. A page under this name lacks what browsers keep for secure pages."""
FLAGS = [
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--process-per-site",
    "--js-flags=--max-opt=1",  # No page lives long enough to repay the optimising compilers.
]
# With no memory for tiles, a page is styled, laid out and hit-tested as ever, but no pixel is
# filled in. Without a graphics card, that is about a third of the browser's work.
NO_PIXELS = ["--force-gpu-mem-available-mb=0", "--enable-features=NetworkServiceInProcess2"]
EMULATED = {"color_scheme", "reduced_motion"}
"""The options that a page can be given after its context is made."""
# The browser itself reports refused requests and lost connections, which tests cause on purpose.
NETWORK_NOISE = re.compile(
    r"Failed to load resource: .*(net::|status of (4\d\d|530))|WebSocket connection"
)
TIMEOUT_MS = 40_000
# The pages of a test have played every game before, unless it asks for a newcomer's.
NO_PRIMERS = """try {
    if (document.contentType === 'text/html') localStorage.setItem(
        `gamenight:${location.pathname}:primers-seen`, '["minimus", "d20", "minifigz"]');
} catch {}"""
SERIOUS = ["serious", "critical"]
# Each of axe's rules has one impact, so the lesser rules need not run at all.
RUN_AXE = """async serious => {
    const lesser = axe.getRules().map(rule => rule.ruleId)
        .filter(id => !serious.includes(axe.utils.getRule(id).impact));
    const rules = Object.fromEntries(lesser.map(id => [id, {enabled: false}]));
    return (await axe.run({rules, resultTypes: ['violations']})).violations;
}"""


@contextlib.contextmanager
def launch(pixels=True):
    """Screenshots need `pixels`."""
    client_build.build()
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium.on_path(), args=FLAGS if pixels else FLAGS + NO_PIXELS
        )
        yield browser
        browser.close()


def new_context(browser, size, tap_guard, **options):
    context = browser.new_context(**{"reduced_motion": "reduce", **SIZES[size], **options})
    context.set_default_timeout(TIMEOUT_MS)
    if not tap_guard:
        context.add_init_script("globalThis.tapGuardOff = true")
    return context


class PooledContext:
    """A context that is wiped and lent again, since a new one must fetch and compile every script.

    An empty page of the same site keeps its renderer process, and so its caches, alive.
    """

    def __init__(self, browser, size, tap_guard):
        self.kind = (size, tap_guard)
        self.context = new_context(browser, size, tap_guard)
        self.origins = set()
        self.keeper = self.context.new_page()
        self.keeper.route("**", lambda route: route.fulfill(body="", content_type="text/html"))
        self.keeper.goto("http://127.0.0.1/")
        self.devtools = self.context.new_cdp_session(self.keeper)
        self.context.on("page", lambda page: page.on("framenavigated", self._note_origin))

    def _note_origin(self, frame):
        address = urlsplit(frame.url)
        if address.netloc:
            self.origins.add(f"{address.scheme}://{address.netloc}")

    def put_away(self):
        """Closes the test's pages. False if it cannot be lent again, as with a fake clock."""
        if self.keeper.is_closed() or self.keeper.evaluate("'__pwClock' in globalThis"):
            return False
        for page in self.context.pages:
            if page != self.keeper:
                page.close()
        return True

    def wipe(self):
        """Done as it is lent, because a page may still write as it closes."""
        while self.origins:
            everything = {"origin": self.origins.pop(), "storageTypes": "all"}
            self.devtools.send("Storage.clearDataForOrigin", everything)
        self.context.clear_cookies()
        self.context.clear_permissions()
        self.context.unroute_all(behavior="ignoreErrors")
        self.context.set_offline(False)


class ContextPool:
    """The contexts that no test is using."""

    def __init__(self, browser):
        self.browser = browser
        self.spare = defaultdict(list)

    def lend(self, size, tap_guard):
        if not self.spare[size, tap_guard]:
            return PooledContext(self.browser, size, tap_guard)
        pooled = self.spare[size, tap_guard].pop()
        pooled.wipe()
        return pooled

    def take_back(self, pooled):
        if pooled.put_away():
            self.spare[pooled.kind].append(pooled)
        else:
            pooled.context.close()


class Devices:
    """Each page has its own storage, like a device of its own.

    Without `tap_guard`, a test need not wait a moment for each control that appears.
    """

    def __init__(self, browser, tap_guard=True, pool=None):
        self.browser = browser
        self.tap_guard = tap_guard
        self.pool = pool
        self.borrowed = []
        self.contexts = []
        self.errors = []

    def __call__(self, size="laptop", url=None, unused=False, newcomer=False, **options):
        """Opens a page. `options` are Playwright's, such as `color_scheme="dark"`.

        `unused` gives a context that no other test had or will have: for one that adds a script or
        a listener to the context itself, or needs an empty cache. A `newcomer` is shown each
        game's first-time cards.
        """
        if self.pool and not unused and options.keys() <= EMULATED:
            self.borrowed.append(self.pool.lend(size, self.tap_guard))
            page = self.borrowed[-1].context.new_page()
            if options:
                page.emulate_media(**options)
        else:
            self.contexts.append(new_context(self.browser, size, self.tap_guard, **options))
            page = self.contexts[-1].new_page()
        if not newcomer:
            page.add_init_script(NO_PRIMERS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)
        if url:
            page.goto(url)
        return page

    def _note(self, message):
        if message.type == "error" and not NETWORK_NOISE.search(message.text):
            self.errors.append(message.text)

    def close(self, reuse=True):
        while self.contexts:
            self.contexts.pop().close()
        while self.borrowed:
            pooled = self.borrowed.pop()
            if reuse:
                self.pool.take_back(pooled)
            else:
                pooled.context.close()


def assert_accessible(page):
    """axe finds nothing serious, and nothing makes the page scroll sideways."""
    if not page.evaluate("'axe' in window"):
        axe = client_build.WEB / "node_modules" / "axe-core" / "axe.min.js"
        page.evaluate(axe.read_text(encoding="utf-8"))
    serious = [
        (each["id"], [(node["html"][:160], node["failureSummary"]) for node in each["nodes"][:4]])
        for each in page.evaluate(RUN_AXE, SERIOUS)
    ]
    assert not serious, serious
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
