import pytest
from ifaddr import IP, Adapter

from gamenight.core import Malformed
from gamenight.server.reach.addresses import checked_proxies, checked_url, host_names, networks
from tests.harness.server import Server


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("VirtualBox Host-Only", "192.168.56.1"),
        ("Tailscale", "100.101.5.6"),
        ("en9", "100.101.5.6"),
        ("ztks5a3b2c", "192.168.191.4"),
        ("ZeroTier One [8056c2e21c]", "10.147.17.4"),
        ("lxdbr0", "10.12.7.1"),
        ("docker0", "172.17.0.1"),
    ],
)
def test_the_homes_network_comes_before_a_virtual_one(monkeypatch, name, address):
    named = {"lo": "127.0.0.1", name: address, "Wi-Fi": "172.20.10.7"}
    adapters = [Adapter("{guid}", each, [IP(ip, 24, each)]) for each, ip in named.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert [each.address for each in networks()] == ["172.20.10.7", address]


@pytest.mark.parametrize("typed", ["*", "games.*.org", "*example.org", "https://", "a/b c?d!e f!"])
def test_a_host_name_that_could_match_nothing_is_refused(typed):
    with pytest.raises(Malformed, match="--allow-host takes names"):
        host_names([typed])


def test_a_proxy_that_could_match_nothing_is_refused():
    with pytest.raises(Malformed, match="not “caddy”"):
        checked_proxies("127.0.0.1, caddy")


def test_a_public_url_is_spelt_as_browsers_send_it():
    assert checked_url("https://Straße.example:8443/spiele") == (
        "https://xn--strae-oqa.example:8443/spiele/"
    )
    assert checked_url("http://[::1]:80") == "http://[::1]/"


def test_the_server_answers_to_hosts_however_they_were_typed(tmp_path):
    typed = "*.example.org,https://one.example/games/, Two.example:8443"
    env = {"GAMENIGHT_ALLOW_HOST": typed, "GAMENIGHT_PUBLIC_URL": "https://bücher.example/spiele"}
    with Server(tmp_path, env=env) as server:

        def status(host, **headers):
            return server.request(
                "GET", "api/server", headers={"Host": host, **headers}
            ).status_code

        for host in ("a.example.org", "a.b.example.org:444", "one.example", "two.example:8443"):
            assert status(host) == 200, host
        for host in ("example.org", "anexample.org", "a.one.example"):
            assert status(host) == 400, host
        public = "xn--bcher-kva.example"
        assert status(public, Origin=f"https://{public}") == 200
        described = server.request("GET", "api/openapi.json", headers={"Host": public}).json()
        assert described["servers"] == [{"url": "/spiele"}]
