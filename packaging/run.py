"""Sets up and plays, passing on the game's flags; with `test`, sets up and runs pytest."""

import os
import subprocess
import sys
from pathlib import Path

from prerequisites import TO_PLAY, TO_TEST, install_system_packages, prepared_python
from project import ROOT


def main(arguments: list[str]) -> None:
    testing = arguments[:1] == ["test"]
    install_system_packages(TO_TEST if testing else TO_PLAY)
    project = ["--editable", ".[dev]" if testing else "."]
    python = prepared_python(ROOT / ".venv", project, ROOT / "pyproject.toml")
    if testing:
        os.chdir(ROOT)
        become(python, "-m", "pytest", *(arguments[1:] or ["-n", "auto", "--dist", "worksteal"]))
    else:
        become(python.with_name("toros"), *arguments)


def become(*command: str | Path) -> None:
    if sys.platform == "win32":  # its `exec` would hand the prompt back at once
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
