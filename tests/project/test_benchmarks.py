"""The benchmarks are run by hand, so these catch a change that breaks one."""

from importlib import import_module

import pytest

from benchmarks.recorded_battle import record
from scripts.client_build import ROOT

FILES = sorted((ROOT / "benchmarks").rglob("*.py"))


@pytest.mark.parametrize(
    "name", [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in FILES]
)
def test_a_benchmark_imports_and_says_what_it_measures(name):
    assert import_module(name).__doc__


def test_the_battle_that_the_server_is_loaded_with_plays_to_its_rematch():
    assert b'"type":"rematch"' in record()[-1].command
