"""The tests' devices are reused, and must seem new each time."""

from tests.browser.table.parts import seated

TRACES = """async () => [
    localStorage.length, sessionStorage.length, document.cookie, navigator.onLine,
    (await indexedDB.databases()).length, matchMedia('(prefers-color-scheme: dark)').matches,
]"""
LEAVE_TRACES = """async () => {
    sessionStorage.trace = document.cookie = 'trace=1';
    await new Promise(opened => { indexedDB.open('trace').onsuccess = opened });
}"""


def test_a_reused_device_keeps_nothing_but_its_cache(device, duel_server):
    page = seated(device("phone", duel_server.table("duel").link, color_scheme="dark"))
    context = page.context
    page.evaluate(LEAVE_TRACES)
    context.set_offline(True)
    assert page.evaluate("localStorage.length")
    device.close()

    page = device("phone", f"{duel_server.url}api/health")
    assert page.context == context
    assert page.evaluate(TRACES) == [0, 0, "", True, 0, False]


def test_a_device_whose_clock_was_set_is_not_reused(device):
    page = device("phone")
    page.clock.set_system_time(0)
    device.close()
    assert device("phone").evaluate("new Date().getFullYear()") > 2000
