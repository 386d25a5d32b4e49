import pytest

from tests.harness.browser import Devices, launch


@pytest.fixture(scope="package")
def browser():
    with launch() as running:
        yield running


@pytest.fixture
def device(browser):
    """`device("phone", seat.link)` opens a page. The test fails if any page logs an error."""
    devices = Devices(browser)
    yield devices
    devices.close()
    assert devices.errors == []
