"""Installs what is missing, and says so: Debian packages, and virtual environments."""

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from project import ROOT, run

_PYTHON = f"python3.{sys.version_info.minor}"


def _qt_libraries() -> dict[str, str]:
    lines = (ROOT / "toros_qt_resources/system_libraries.txt").read_text("ascii").splitlines()
    return dict(line.split() for line in lines if not line.startswith("#"))


# A library, program or file, and the Debian package that holds it.
QT_LIBRARIES = _qt_libraries()
TO_PLAY = QT_LIBRARIES | (
    {"wl-copy": "wl-clipboard"} if "WAYLAND_DISPLAY" in os.environ else {"xclip": "xclip"}
)
TO_TEST = QT_LIBRARIES | {
    "Xvfb": "xvfb",
    "xauth": "xauth",
    "xdotool": "xdotool",
    "setxkbmap": "x11-xkb-utils",
    "xclip": "xclip",
    "faketime": "faketime",
    "dbus-daemon": "dbus",
    "/usr/libexec/xdg-desktop-portal-gtk": "xdg-desktop-portal-gtk",
    "/usr/share/dbus-1/services/org.a11y.Bus.service": "at-spi2-core",
    "/usr/lib/python3/dist-packages/pyatspi": "python3-pyatspi",
    "orca": "orca",
    "pgrep": "procps",  # which Orca runs
    "openbox": "openbox",
}
TO_BUILD = QT_LIBRARIES | {
    "strip": "binutils",
    "patchelf": "patchelf",
    "xz": "xz-utils",
    "dpkg-shlibdeps": "dpkg-dev",
    "desktop-file-validate": "desktop-file-utils",
    "appstreamcli": "appstream",
}
if sys.base_prefix == "/usr":  # Debian ships its Python's shared library apart
    TO_BUILD[f"lib{_PYTHON}.so.1.0"] = f"lib{_PYTHON}"


def install_system_packages(needs: dict[str, str]) -> None:
    """A failure is not fatal: the game can do without some, and names the others itself."""
    if sys.platform != "linux":
        return
    missing = [package for need, package in needs.items() if not _is_present(need)]
    if not find_spec("ensurepip"):
        missing.append(f"{_PYTHON}-venv")
    if not missing:
        return
    _say(f"Installing system packages: {' '.join(missing)}")
    as_root = ["sudo"] if os.geteuid() else []
    if all(map(shutil.which, [*as_root, "apt-get"])):
        # One command, so that sudo asks once. An unrelated source may well fail to update.
        script = (
            "apt-get update -qq; DEBIAN_FRONTEND=noninteractive"
            f" apt-get install -qq --no-install-recommends {' '.join(missing)}"
        )
        if subprocess.call([*as_root, "sh", "-c", script]) == 0:
            return
    _say("Could not install them. Install these Debian packages, or their equivalents, as root.")


def prepared_python(folder: Path, requirements: list[str], listed_in: Path) -> Path:
    """The Python of a virtual environment. Pip runs again only once `listed_in` has changed."""
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    recipe = repr((folder, requirements, listed_in.read_bytes()))
    stamp = folder / f"ready-{hashlib.sha256(recipe.encode()).hexdigest()[:12]}"
    if not (python.exists() and stamp.exists()):
        _say(f"Installing Python packages into {folder}, as {listed_in.name} lists them")
        if not (python.exists() and any(python.parent.glob("pip*"))):
            run(sys.executable, "-m", "venv", "--clear", folder)
        run(python, "-m", "pip", "install", "--disable-pip-version-check", *requirements)
        stamp.touch()
    return python


def _is_present(need: str) -> bool:
    if ".so." not in need:
        return Path(shutil.which(need) or need).exists()
    try:
        ctypes.CDLL(need)
    except OSError:
        return False
    return True


def _say(message: str) -> None:
    print(f"==> {message}", file=sys.stderr, flush=True)
