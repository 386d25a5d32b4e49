"""A wheel, a source archive and a git URL each give a working command outside the checkout."""

import shutil
import subprocess
import sys
import tarfile

import pytest

from scripts.client_build import ROOT, WEB, install_packages
from tests.harness.server import Server


def run(*command, **options):
    done = subprocess.run(
        [str(each) for each in command], capture_output=True, text=True, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def clone(tmp_path):
    """The files that git would commit, so nothing built in this checkout can help."""
    if not (ROOT / ".git").exists():
        pytest.skip("This is not a git checkout")
    folder = tmp_path / "clone"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "init", folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=T", "-c", "user.email=t@t.invalid", "commit", "-m.", cwd=folder)
    return folder


def assert_installs_and_serves(source, tmp_path):
    target = tmp_path / "installed"
    flags = "--no-deps", "--no-compile", "--target", target
    run(sys.executable, "-m", "pip", "install", *flags, source)
    command = [sys.executable, target / "bin" / "gamenight"]
    env = {"PYTHONPATH": str(target)}
    where = run(sys.executable, "-c", "import gamenight; print(gamenight.__file__)", env=env)
    assert where.startswith(str(target))
    with Server(tmp_path, command=command, env=env, fresh=True) as server:
        assert 'src="./assets/' in server.request("GET", "").text
        for game in server.request("GET", "api/server").json()["games"]:
            assert server.table(game["id"], sample=True).offers()


def test_a_wheel_built_from_the_source_archive(clone, tmp_path):
    run(sys.executable, "-m", "build", "--sdist", clone)
    [archive] = clone.glob("dist/*.tar.gz")
    with tarfile.open(archive) as files:
        assert not [
            name for name in files.getnames() if "node_modules" in name or "/static/" in name
        ]
        files.extractall(tmp_path / "unpacked", filter="data")
    [source] = (tmp_path / "unpacked").iterdir()
    # The other test fetches the client's packages. This one borrows those of the same lock file.
    assert (source / "web/package-lock.json").read_bytes() == (
        WEB / "package-lock.json"
    ).read_bytes()
    install_packages()
    (source / "web/node_modules").symlink_to(WEB / "node_modules")
    assert_installs_and_serves(source, tmp_path)


def test_a_git_url(clone, tmp_path):
    assert_installs_and_serves(f"git+{clone.as_uri()}", tmp_path)
