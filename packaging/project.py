"""The names and places that the set-up and build scripts share."""

import runpy
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGING = ROOT / "packaging"
DIST = ROOT / "dist"
ICON = ROOT / "toros_qt_resources/icons/toros.svg"

NAME = "Toros y vacas"
SLUG = "toros-y-vacas"
AUTHORS = f"The {NAME} developers"
APP_ID = "local.torosyvacas.toros"  # the project owns no domain
VERSION: str = runpy.run_path(str(ROOT / "toros_qt/__init__.py"))["__version__"]


def work_folder(system: str = sys.platform) -> Path:
    return ROOT / "build" / system


def frozen_folder(system: str = sys.platform) -> Path:
    """Where PyInstaller's output goes. Only Linux ships it as it is."""
    return DIST if system == "linux" else work_folder(system) / "frozen"


def run(*command: str | Path) -> None:
    """Runs a command in the project's folder, and stops here if it fails."""
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(f"{' '.join(map(str, command))} failed with status {status}.")
