"""Sets up and plays, passing on the game's flags; with `test`, sets up and runs pytest."""

import os
import subprocess
import sys
from pathlib import Path

from prerequisites import ROOT, TO_PLAY, TO_TEST, install_system_packages, prepared_python


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    install_system_packages(TO_TEST if testing else TO_PLAY)
    project = ["--editable", ".[dev]" if testing else "."]
    python = prepared_python(ROOT / ".venv", project, ROOT / "pyproject.toml")
    if testing:
        os.chdir(ROOT)
        return become(python, "-m", "pytest", *arguments[1:])
    return become(python.with_name("toros"), *arguments)


def become(*command: str | Path) -> int:
    if sys.platform == "win32":  # its `exec` would hand the prompt back at once
        return subprocess.call(command)
    os.execv(command[0], command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
