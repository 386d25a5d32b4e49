import os
import signal
from pathlib import Path

import httpx
import pytest

from tests.harness import cloudflared
from tests.harness.server import Server, eventually, refused

pytestmark = pytest.mark.skipif(os.name == "nt", reason="The stand-in is started by a shell script")
NEW = {"game": "d20", "title": "T", "name": "N"}


def tunnel_of(server):
    return server.request("GET", "api/server").json()["reach"]["tunnel"]


def once(server, *states):
    return eventually(lambda: (found := tunnel_of(server))["state"] in states and found)


def has_ended(pid):
    status = Path(f"/proc/{pid}/stat")
    return not status.exists() or ") Z " in status.read_text()


def visitor(url, address):
    transport = httpx.HTTPTransport(local_address=address)
    return httpx.Client(base_url=url, transport=transport, trust_env=False)


def test_a_shared_server_is_reached_guarded_and_kept_alive(tmp_path):
    flags = ("--share", "--rate-limit", 5)
    with Server(tmp_path, *flags, env=cloudflared.install(tmp_path)) as server:
        assert "pass through Cloudflare" in server.process.stdout.readline()
        server.process.stdout.readline()
        url = server.process.stdout.readline().removeprefix("Friends anywhere join at ").strip()
        refused(server.request("POST", "api/tables", json=NEW), 403, "only its owner")
        host = server.sign_in().table("d20")

        with visitor(url, "127.0.0.8") as greedy, visitor(url, "127.0.0.9") as friend:
            about = friend.get("api/server").json()
            assert not about["is_owner"]
            assert "only its owner" in about["why_no_tables"]
            assert server.request("GET", "api/server").json()["why_no_tables"] == ""
            refused(friend.post("api/tables", json=NEW), 403, "only its owner")
            refused(friend.post("api/tables/import", json={}), 403, "only its owner")
            eventually(lambda: 429 in [greedy.get("api/server").status_code for _ in range(30)])
            joining = {"invite": host.invite, "name": "Ann"}
            assert friend.post(f"api/tables/{host.table}/seats", json=joining).status_code == 201

        with host.live(reach=True) as screen:

            def told(*states):
                return screen.until(
                    lambda said: "reach" in said and said["reach"]["tunnel"]["state"] in states
                )["reach"]

            assert told("open")["url"] == url
            os.kill(cloudflared.runs(tmp_path)[0], signal.SIGKILL)
            assert told("failed")["tunnel"]["problem"] == "cloudflared stopped (it gave no reason)."
            again = told("checking")["url"]
        assert again != url
        assert httpx.get(f"{again}api/health", trust_env=False).status_code == 200
    assert [has_ended(pid) for pid in cloudflared.runs(tmp_path)] == [True, True]


def test_anywhere_is_chosen_while_serving_and_never_outlives_the_server(tmp_path):
    with Server(tmp_path, "--table-key", "sesame", env=cloudflared.install(tmp_path)) as server:
        server.sign_in()
        for scope in ("anywhere", "anywhere", "computer", "anywhere"):
            assert server.request("POST", "api/reach", json={"scope": scope}).status_code == 200
            if scope == "anywhere":
                url = once(server, "checking", "open")["url"]
        stopped, running = cloudflared.runs(tmp_path)
        assert (has_ended(stopped), has_ended(running)) == (True, False)
        keyed = {"X-Table-Key": "sesame"}
        assert httpx.post(f"{url}api/tables", json=NEW, headers=keyed, trust_env=False).is_success
        server.kill()
        eventually(lambda: has_ended(running))
        assert server.start().request("GET", "api/server").json()["reach"]["scope"] == "computer"


def test_the_tunnels_own_name_is_answered_to_and_no_other(tmp_path):
    name = "four-made-up-words.trycloudflare.com"
    says = cloudflared.PREAMBLE.format(address=f"https://{name}")
    with Server(tmp_path, "--share", env=cloudflared.install(tmp_path, says)) as server:
        assert once(server, "checking")["url"] == f"https://{name}/"
        for host, status in ((name, 200), ("another.trycloudflare.com", 400)):
            headers = {"Host": host, "Origin": f"https://{host}"}
            assert server.request("GET", "api/server", headers=headers).status_code == status


@pytest.mark.parametrize(
    ("says", "words"),
    [
        ('failed: Post "https://api.trycloudflare.com/tunnel": no such host\nexit', "no such host"),
        ('Register tunnel error error="Unauthorized: Tunnel not found"', "dropped the tunnel"),
    ],
)
def test_a_tunnel_that_fails_says_why_and_is_tried_again(tmp_path, says, words):
    with Server(tmp_path, "--share", env=cloudflared.install(tmp_path, says)) as server:
        failed = once(server, "failed")
        assert failed["url"] is None
        assert words in failed["problem"]
        eventually(lambda: len(cloudflared.runs(tmp_path)) > 1)
