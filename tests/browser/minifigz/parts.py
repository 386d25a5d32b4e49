"""Hands for the Minifigz screens: a mouse or fingers on a field measured in inches."""

import time

from tests.harness.browser import TIMEOUT_MS

TO_WINDOW = """([x, y]) => {
    const field = document.querySelector('.fz-field');
    const at = new DOMPoint(x, y).matrixTransform(field.getScreenCTM());
    return [at.x, at.y];
}"""

# A bot may carry the table past any one revision, and Playwright's own waits look too seldom.
REACH = """async ([revision, patience]) => {
    const shown = () =>
        document.querySelector('.fz[data-busy=false]:not(:has(.fz-layout > .spinner))')
            ?.closest('.frame').dataset.revision;
    for (const began = Date.now(); !(shown() >= revision); ) {
        if (Date.now() - began > patience) throw new Error(`Revision ${revision} never came`);
        await new Promise(wake => setTimeout(wake, 10));
    }
}"""


def army(name, **kits):
    squads = [{"name": figure, "count": 1, "kit": kit} for figure, kit in kits.items()]
    return {"name": name, "squads": squads}


def arranged(server, red, blue, *spots, **options):
    """Red is the host's and Blue is Ann's. `spots` are where the figures stand, in their order."""
    host = server.table("minifigz", options={"sides": [{"army": red}, {"army": blue}], **options})
    ann = host.join("Ann")
    for figure, spot in enumerate(spots):
        host.do("place", figure=figure, to=spot)
    return host, ann


def begin(host, phase, side=0):
    host.do("start")
    host.do("skip_to", phase=phase, side=side)


def spot(figure):
    return figure["x"], figure["y"]


class Player:
    """One seat's page. It touches if the device has a touch screen, and counts its taps."""

    def __init__(self, device, size, seat, **options):
        self.seat = seat
        self.page = device(size, seat.link, **options)
        self.taps = 0
        self.touching = size in ("phone", "tablet")
        self.devtools = self.page.context.new_cdp_session(self.page)
        self.card = self.page.locator(".fz-card")
        self.caught_up()

    def reach(self, revision):
        self.page.evaluate(REACH, [revision, TIMEOUT_MS])

    def caught_up(self):
        """The view, once the page shows it and has no command unanswered."""
        snapshot = self.seat.snapshot()
        self.reach(snapshot["revision"])
        return snapshot["view"]

    def after(self, action, *arguments):
        """Does something that must change the table, and gives the view after it."""
        before = int(self.page.locator(".frame").get_attribute("data-revision"))
        action(*arguments)
        self.reach(before + 1)
        return self.caught_up()

    def button(self, name):
        within = self.page.locator("dialog[open], body:not(:has(dialog[open])) main").last
        return within.get_by_role("button", name=name, exact=isinstance(name, str)).first

    def press(self, name):
        self.taps += 1
        button = self.button(name)
        if self.touching:
            button.tap()
        else:
            button.click()

    def order(self, name):
        return self.after(self.press, name)

    def on_screen(self, inches):
        self.page.wait_for_selector(".fz-field")
        return self.page.evaluate(TO_WINDOW, list(inches))

    def tap(self, inches):
        self.taps += 1
        x, y = self.on_screen(inches)
        if self.touching:
            self.page.touchscreen.tap(x, y)
        else:
            self.page.mouse.click(x, y)

    def fingers(self, kind, *places, **more):
        points = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(places)]
        touch = {"type": kind, "touchPoints": points, **more}
        self.devtools.send("Input.dispatchTouchEvent", touch)

    def flick(self, start, end):
        """A drag stamped as taking 45 ms, however slow the machine."""
        (left, top) = self.on_screen(start)
        (right, bottom) = self.on_screen(end)
        now = time.time()
        self.fingers("touchStart", (left, top), timestamp=now)
        for part in (0.25, 0.5, 0.75, 1):
            at = left + (right - left) * part, top + (bottom - top) * part
            self.fingers("touchMove", at, timestamp=now + part * 0.04)
        self.fingers("touchEnd", timestamp=now + 0.045)

    def hold(self, start, end):
        """Drags, and does not let go."""
        start = self.on_screen(start)
        end = self.on_screen(end)
        if self.touching:
            self.fingers("touchStart", start)
            self.fingers("touchMove", [(a + b) / 2 for a, b in zip(start, end, strict=True)])
            self.fingers("touchMove", end)
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=2)

    def release(self):
        if self.touching:
            self.fingers("touchEnd")
        else:
            self.page.mouse.up()

    def drag(self, start, end):
        self.hold(start, end)
        self.release()

    def roll(self, *faces):
        """Taps real dice into the pad, one prompt after another."""
        for face in faces:
            pad = self.page.get_by_role("dialog").get_by_role("button", name=str(face), exact=True)
            self.after(pad.click)
