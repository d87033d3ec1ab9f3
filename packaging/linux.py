"""Turns the one-folder app into a portable archive and a Debian package."""

import platform
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import debian
from project import DIST, SLUG, VERSION, run

APP = DIST / "toros"


def package() -> list[Path]:
    _tidy_python()
    with ThreadPoolExecutor() as pool:  # each keeps one core busy compressing
        jobs = [pool.submit(_archive), pool.submit(debian.package, APP)]
    return [job.result() for job in jobs]


def _tidy_python() -> None:
    """Drops CPython's debugging data, and the search path of the machine that built it.

    The wheels' libraries are left alone: stripping corrupts NumPy's.
    """
    for binary in [*APP.glob("*/libpython*"), *APP.glob("**/lib-dynload/*.so")]:
        run("strip", "--strip-unneeded", binary)
        run("patchelf", "--remove-rpath", binary)


def _archive() -> Path:
    archive = DIST / f"{SLUG}-{VERSION}-linux-{platform.machine()}.tar.xz"
    # The filter for machine code saves about a twentieth.
    xz = "--use-compress-program=xz --threads=1 --x86 --lzma2=preset=9"
    run("tar", "--create", xz, "--owner=root", "--group=root", "-f", archive, "-C", DIST, APP.name)
    return archive
