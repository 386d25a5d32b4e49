import pytest


@pytest.fixture
def host(duel_server):
    return duel_server.table("duel", "Hana")


@pytest.fixture
def ann(host):
    return host.join("Ann")
