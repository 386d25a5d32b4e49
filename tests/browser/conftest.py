import pytest

from tests.harness.browser import ContextPool, Devices, launch


@pytest.fixture(scope="package")
def browser():
    with launch(pixels=False) as running:
        yield running


@pytest.fixture(scope="package")
def context_pool(browser):
    return ContextPool(browser)


def checked(request, pool, tap_guard):
    devices = Devices(pool.browser, tap_guard, pool)
    failures = request.session.testsfailed
    yield devices
    # A test that failed may have left its renderer hung.
    devices.close(reuse=request.session.testsfailed == failures)
    assert devices.errors == []


@pytest.fixture
def device(request, context_pool):
    """`device("phone", seat.link)` opens a page. The test fails if any page logs an error."""
    yield from checked(request, context_pool, tap_guard=False)


@pytest.fixture
def guarded_device(request, context_pool):
    """Like `device`, with the tap guard on as it is for players."""
    yield from checked(request, context_pool, tap_guard=True)
