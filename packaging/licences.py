"""Gathers the licence of everything that a bundle holds, for the About page."""

import platform
import shutil
import sys
import sysconfig
from importlib.metadata import distribution, version
from pathlib import Path

from project import PACKAGING

_NOTICES = PACKAGING / "notices"  # what the wheels do not bring


def add_to(folder: Path) -> None:
    for notice in [*_NOTICES.glob("*.txt"), *(_NOTICES / sys.platform).glob("*.txt")]:
        shutil.copy(notice, folder)
    texts = {name: _from_wheel(name) for name in ("NumPy", "pyperclip", "PyInstaller")}
    texts["Python"] = f"Python {platform.python_version()}\n\n{_of_python()}"
    qt = folder / "Qt and PySide6.txt"
    texts[qt.stem] = f"Qt and PySide6 {version('PySide6-Essentials')}\n\n{qt.read_text('utf-8')}"
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, "utf-8")


def _from_wheel(name: str) -> str:
    wheel = distribution(name)
    files = wheel.metadata.get_all("License-File")
    texts = (wheel.read_text(f"licenses/{file}") for file in files)
    return "\n\n".join((f"{name} {wheel.version}", *texts))


def _of_python() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = [path for folder in folders for path in folder.glob("LICENSE*.txt")]
    return found[0].read_text("utf-8")
