"""Puts the macOS application into a disk image."""

import platform
import shutil
import subprocess
import sys
import time
from pathlib import Path

from project import AUTHORS, DIST, NAME, SLUG, VERSION, frozen_folder, run, work_folder
from trimming import LANGUAGES

OLDEST = "14.0"
INFO = {
    "CFBundleVersion": VERSION,
    # Without these, macOS keeps its own menu items and dialogs in English.
    "CFBundleDevelopmentRegion": "en",
    "CFBundleLocalizations": LANGUAGES,
    "LSApplicationCategoryType": "public.app-category.puzzle-games",
    "LSMinimumSystemVersion": OLDEST,
    "NSHumanReadableCopyright": AUTHORS,
    "NSPrincipalClass": "NSApplication",
}


def package() -> list[Path]:
    contents = work_folder() / "image"
    shutil.rmtree(contents, ignore_errors=True)
    run("ditto", frozen_folder() / f"{NAME}.app", contents / f"{NAME}.app")  # keeps the signature
    (contents / "Applications").symlink_to("/Applications")
    image = DIST / f"{SLUG}-{VERSION}-macos-{platform.machine()}.dmg"
    options = ("-ov", "-format", "ULMO", "-volname", NAME)
    run_patiently("hdiutil", "create", *options, "-srcfolder", contents, image)
    return [image]


def run_patiently(*command: str | Path) -> None:
    """`hdiutil` finds its volume busy now and then, while the system scans it."""
    for seconds in (5, 15, 45):
        if subprocess.call(command) == 0:
            return
        time.sleep(seconds)
    run(*command)


def refuse_newer_binaries(folder: Path) -> None:
    """A wheel's name can promise an older macOS than the files in it were built for."""
    promised = tuple(map(int, f"{OLDEST}.0".split(".")))
    needs = {path: need for path in sorted(folder.rglob("*")) if (need := _macos_needed(path))}
    if not needs:
        sys.exit(f"Found no macOS binary to check in {folder}.")
    faults = [
        f"  {path.relative_to(folder)} needs {'.'.join(map(str, need))}"
        for path, need in needs.items()
        if need > promised
    ]
    if faults:
        sys.exit("\n".join([f"The bundle promises macOS {OLDEST}, but:", *faults]))


def _macos_needed(path: Path) -> tuple[int, ...] | None:
    from macholib import MachO, mach_o, util  # in the build's environment only on macOS

    if not (path.is_file() and util.is_platform_file(str(path))):
        return None
    fields = {mach_o.LC_BUILD_VERSION: "minos", mach_o.LC_VERSION_MIN_MACOSX: "version"}
    stamps = (
        int(getattr(command, fields[load.cmd]))
        for architecture in MachO.MachO(str(path), allow_unknown_load_commands=True).headers
        for load, command, _data in architecture.commands
        if load.cmd in fields
    )
    stamp = max(stamps, default=0)
    return stamp >> 16, stamp >> 8 & 0xFF, stamp & 0xFF
