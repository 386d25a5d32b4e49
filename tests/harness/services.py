"""PostgreSQL, PgBouncer and nginx of the tests' own, on loopback."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import pytest

from tests.harness.server import eventually

IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class PostgreSQL:
    def __init__(self):
        debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = debians[0] if debians else shutil.which("initdb")
        if not initdb:
            pytest.skip("PostgreSQL is not installed, so its tests were skipped")
        self.programs = Path(initdb).resolve().parent
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp())
        self.names = count()
        if IS_ROOT:
            shutil.chown(self.folder, "nobody")
        self.run("initdb", "--no-sync", "--auth=trust", "--username=test", "--encoding=UTF8")

    def run(self, program, *arguments):
        command = [self.programs / program, "-D", self.folder / "data", *arguments]
        user = "nobody" if IS_ROOT else None  # PostgreSQL will not run as root.
        subprocess.run(command, check=True, cwd=self.folder, user=user, stdout=subprocess.DEVNULL)

    def start(self):
        settings = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -F"
        self.run("pg_ctl", "start", "-o", settings, "-l", self.folder / "log")

    def stop(self):
        self.run("pg_ctl", "stop", "-m", "fast")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    @contextlib.contextmanager
    def frozen(self):
        """It still accepts connections and data, and answers nothing."""
        import psycopg

        with psycopg.connect(self.url("postgres")) as connection:
            query = "SELECT pid FROM pg_stat_activity WHERE pid != pg_backend_pid()"
            pids = [pid for (pid,) in connection.execute(query)]
        pids.insert(0, int((self.folder / "data/postmaster.pid").read_text().split()[0]))

        def send(sign):
            for pid in pids:
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, sign)

        send(signal.SIGSTOP)
        try:
            yield
        finally:
            send(signal.SIGCONT)

    def url(self, name):
        return f"postgresql://test@127.0.0.1:{self.port}/{name}"

    def execute(self, statement, url=None):
        import psycopg

        with psycopg.connect(url or self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self):
        name = f"tables{next(self.names)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)


@contextlib.contextmanager
def pgbouncer(postgresql, url):
    """The address of the same database through a small pool in transaction mode."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if not program:
        pytest.skip("PgBouncer is not installed, so its test was skipped")
    port = free_port()
    settings = postgresql.folder / "pgbouncer.ini"
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgresql.port} user=test\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = transaction\ndefault_pool_size = 2\n"
    )
    process = subprocess.Popen([program, "-q", settings], user="nobody" if IS_ROOT else None)
    try:
        eventually(lambda: is_listening(port))
        yield url.replace(f":{postgresql.port}/", f":{port}/")
    finally:
        process.terminate()
        process.wait()


@contextlib.contextmanager
def nginx(folder, port, location):
    """Serves this `location` block over TLS, with a certificate made for the occasion."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (program and shutil.which("openssl")):
        pytest.skip("nginx or openssl is not installed, so the proxy test was skipped")
    certificate = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key -out cert"
    subprocess.run(certificate.split(), cwd=folder, check=True, capture_output=True)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {} http { access_log access.log; "
        + "".join(f"{kind}_temp_path {kind}; " for kind in kinds)
        + f"server {{ listen 127.0.0.1:{port} ssl; ssl_certificate cert; ssl_certificate_key key;\n"
        + f"{location} }} }}"
    )
    process = subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
    try:
        eventually(lambda: is_listening(port))
        yield
    finally:
        process.terminate()
        process.wait()
