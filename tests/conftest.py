import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.harness import processes
from tests.harness.server import DATA_FOLDER, SEEDED, WITH_DUEL, Server
from tests.harness.services import PostgreSQL

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
os.environ.update(DATA_FOLDER)
processes.allow_forks()
# Modules and collected tests live to the end, so scanning them for garbage is wasted time.
gc.set_threshold(50_000, 20, 100)

LONGEST = ("hosting/test_packaging.py", "browser/minimus/test_evening.py", "browser/d20/")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """More than the cores, since a worker often waits for a server or a browser."""
    return (yield) + 2


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The longest tests start first, so that no worker is left with one at the end."""

    def place(item):
        matches = (index for index, path in enumerate(LONGEST) if path in item.nodeid)
        return next(matches, len(LONGEST))

    items.sort(key=place)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by every test that does not stop it."""
    with Server(tmp_path_factory.mktemp("server"), command=SEEDED) as running:
        yield running


@pytest.fixture(scope="session")
def duel_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("duel"), command=WITH_DUEL) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path, command=SEEDED) as running:
        yield running


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """Where an empty database of each kind is."""
    if request.param == "sqlite":
        return str(tmp_path / "tables.db")
    return request.getfixturevalue("postgresql").new_database()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("GAMENIGHT_TEST_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"No test may be skipped: {report.longrepr[2]}"
    return report
