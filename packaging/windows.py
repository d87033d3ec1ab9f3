"""The Windows program's version information, and its installer."""

import os
import shutil
import sys
from pathlib import Path

from prerequisites import install_system_packages
from project import AUTHORS, DIST, NAME, PACKAGING, SLUG, VERSION, frozen_folder, run, work_folder


def version_information() -> object:
    from PyInstaller.utils.win32 import versioninfo as info  # imports only on Windows

    numbers = (*map(int, VERSION.split(".")), 0)
    fields = {
        "CompanyName": AUTHORS,
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "LegalCopyright": AUTHORS,
        "OriginalFilename": "toros.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    strings = [info.StringStruct(*field) for field in fields.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable("040904B0", strings)]),  # English, Unicode
            info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])]),
        ],
    )


def package() -> list[Path]:
    install_system_packages({"makensis": "nsis"})
    installer = DIST / f"{SLUG}-{VERSION}-windows-setup.exe"
    values = {
        "NAME": NAME,
        "SLUG": SLUG,
        "AUTHORS": AUTHORS,
        "VERSION": VERSION,
        "ICON": work_folder("win32") / "icons/toros.ico",
        "PROGRAM": frozen_folder("win32") / "toros",
        "INSTALLER": installer,
        # NSIS for Windows makes only 32-bit installers, which a 64-bit Wine cannot run.
        "TARGET": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
    }
    makensis = shutil.which("makensis") or os.path.expandvars(r"%ProgramFiles(x86)%\NSIS\makensis")
    definitions = (f"-D{name}={value}" for name, value in values.items())
    run(makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, PACKAGING / "installer.nsi")
    return [installer]
