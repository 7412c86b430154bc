"""Puts the built site into the wheel, so that `pysolver serve` needs no Node and no network."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        subprocess.run([sys.executable, "build.py"], cwd=self.root, check=True)
        if version == "editable":
            return  # It serves the checkout's own dist/.
        site = Path(self.root, "dist")
        for file in site.rglob("*"):
            # The single file would double the wheel, and earlier wheels may lie here too.
            if file.is_file() and not file.name.endswith(("tilt-lab.html", ".whl", ".tar.gz")):
                inside = f"pysolver/site/{file.relative_to(site).as_posix()}"
                build_data["force_include"][str(file)] = inside
