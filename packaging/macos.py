"""Puts the macOS application into a disk image."""

import platform
import shutil
from pathlib import Path

from project import AUTHORS, DIST, NAME, SLUG, VERSION, frozen_folder, run, work_folder
from trimming import LANGUAGES

INFO = {
    "CFBundleVersion": VERSION,
    # Without these, macOS keeps its own menu items and dialogs in English.
    "CFBundleDevelopmentRegion": "en",
    "CFBundleLocalizations": LANGUAGES,
    "LSApplicationCategoryType": "public.app-category.puzzle-games",
    "LSMinimumSystemVersion": "14.0",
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
    run("hdiutil", "create", *options, "-srcfolder", contents, image)
    return [image]
