"""The manual's Caddyfiles, in a real Caddy on loopback."""

import contextlib
import json
import re
import shutil
import ssl
import subprocess

import httpx
import pytest
from websockets.sync.client import connect

from tests.harness.server import ROOT, Server, eventually
from tests.harness.services import free_port, is_listening

# With these, Caddy asks nobody for a certificate and opens no port but the site's.
OFFLINE = "{\nadmin off\nauto_https off\nocsp_stapling off\n}\n"
CERTIFICATE = (
    "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key -out cert "
    "-addext subjectAltName=IP:127.0.0.1"
)


def documented_site(name):
    """What is between the braces of the manual's site with this name."""
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    return re.search(rf"```caddyfile\n{name} {{\n(.*?)}}\n```", manual, re.DOTALL)[1]


@contextlib.contextmanager
def caddy(folder, port, site):
    """Serves the site over TLS, and gives the context that trusts its certificate."""
    if not (shutil.which("caddy") and shutil.which("openssl")):
        pytest.skip("Caddy or openssl is not installed, so Caddy's test was skipped")
    subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    caddyfile = f"{OFFLINE}https://:{port} {{\nbind 127.0.0.1\ntls cert key\n{site}}}\n"
    (folder / "Caddyfile").write_text(caddyfile, encoding="utf-8")
    command = [shutil.which("caddy"), "run"]
    process = subprocess.Popen(command, cwd=folder, env={"HOME": str(folder)})
    try:
        eventually(lambda: is_listening(port))
        yield ssl.create_default_context(cafile=folder / "cert")
    finally:
        process.terminate()
        process.wait()


@pytest.mark.parametrize(("name", "path"), [("games.example.org", "/"), ("example.org", "/games/")])
def test_a_documented_caddyfile_serves_a_table_and_its_socket(tmp_path, name, path):
    port = free_port()
    origin = f"https://127.0.0.1:{port}"
    with Server(tmp_path, "--public-url", origin + path) as server:
        site = documented_site(name).replace("8420", str(server.port))
        host = server.table("d20")
        table = f"{origin}{path}api/tables/{host.table}"
        with (
            caddy(tmp_path, port, site) as trust,
            httpx.Client(verify=trust, trust_env=False, headers={"Origin": origin}) as http,
            connect(f"wss{table[5:]}/live", ssl=trust, origin=origin, proxy=None) as socket,
        ):
            page = http.get(origin + path.rstrip("/"), follow_redirects=True)
            assert (page.url.path, "x-game-night" in page.headers) == (path, True)

            socket.send(json.dumps({"token": host.token}))
            socket.recv(timeout=40)
            joined = http.post(f"{table}/seats", json={"invite": host.invite, "name": "Ann"})
            assert joined.status_code == 201
            eventually(lambda: "Ann joins the table." in str(socket.recv(timeout=40)))
