"""Puts the built client in the wheel, fetching Node only where there is none."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

client = runpy.run_path(str(Path(__file__).with_name("client_build.py")))


class ClientHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return [] if client["node_on_path"]() else [client["NODE_WHEEL"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        client["build"]()
        build_data["artifacts"].append("/src/gamenight/server/static")
