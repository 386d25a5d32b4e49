import pytest

from tests.harness.browser import Devices, launch


@pytest.fixture(scope="package")
def browser():
    with launch(pixels=False) as running:
        yield running


def checked(devices):
    yield devices
    devices.close()
    assert devices.errors == []


@pytest.fixture
def device(browser):
    """`device("phone", seat.link)` opens a page. The test fails if any page logs an error."""
    yield from checked(Devices(browser, tap_guard=False))


@pytest.fixture
def guarded_device(browser):
    """Like `device`, with the tap guard on as it is for players."""
    yield from checked(Devices(browser))
