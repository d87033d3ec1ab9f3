"""Builds the downloads for this system into dist/, with their checksums."""

import argparse
import hashlib
import os
import sys
from pathlib import Path

import linux
import macos
import windows
from prerequisites import TO_BUILD, install_system_packages
from project import DIST, PACKAGING, run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wine", metavar="PYTHON.EXE", type=Path, help="build for Windows instead")
    wine = parser.parse_args().wine
    DIST.mkdir(exist_ok=True)
    if wine:
        freeze_under_wine(wine.resolve())
        system = windows
    else:
        install_system_packages(TO_BUILD)
        run(sys.executable, PACKAGING / "freeze.py")
        system = {"linux": linux, "win32": windows, "darwin": macos}[sys.platform]
    for download in system.package():
        write_checksum(download)
        print(f"{download}: {download.stat().st_size / 2**20:.1f} MiB")


def freeze_under_wine(python: Path) -> None:
    install_system_packages({"wine": "wine", "/usr/lib/wine/wine64": "wine64"})
    os.environ["WINEDLLOVERRIDES"] = "ucrtbase=n,b"  # Wine's C runtime is too little for NumPy
    os.environ["WINEPATH"] = f"Z:{python.parent}/Library/bin"  # where conda keeps SQLite
    run("wine", python, PACKAGING / "freeze.py")


def write_checksum(download: Path) -> None:
    digest = hashlib.sha256(download.read_bytes()).hexdigest()
    Path(f"{download}.sha256").write_bytes(f"{digest}  {download.name}\n".encode())


if __name__ == "__main__":
    main()
