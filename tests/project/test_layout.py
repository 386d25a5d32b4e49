"""What the import rules cannot hold."""

import subprocess
from collections import defaultdict
from pathlib import PurePosixPath

from scripts.client_build import ROOT

MAX_THINGS = 13
NOT_COUNTED = ("__init__.py", "conftest.py", ".gen.ts", ".test.ts", ".test.tsx")


def test_no_folder_holds_more_than_about_a_dozen_things():
    listed = subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines()
    things = defaultdict(set)
    for file in (PurePosixPath(each) for each in listed if not each.endswith(NOT_COUNTED)):
        for path in (file, *file.parents):
            things[str(path.parent)].add(path.name)
    del things["."]  # Tools expect their own files there.
    assert {folder: len(names) for folder, names in things.items() if len(names) > MAX_THINGS} == {}
