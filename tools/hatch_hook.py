"""Puts the built site and kernel into the wheel, so that installing one needs no toolchain."""

import runpy
import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        # The project's own folder is not importable while it is being built.
        needs = runpy.run_path(f"{self.root}/tools/requirements.py")
        needs["check_machine"]()
        node = runpy.run_path(f"{self.root}/tools/node.py")
        return [needs["COMPILER_WHEEL"], *([] if node["has_node"]() else [node["NODE_WHEEL"]])]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        subprocess.run([sys.executable, "-m", "tools.build"], cwd=self.root, check=True)
