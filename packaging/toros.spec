"""The one PyInstaller recipe, for Linux, Windows and macOS."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

sys.path.insert(0, CONF["specpath"])

import icons
import licences
import macos
import trimming
import windows
from project import APP_ID, NAME, PACKAGING, ROOT, VERSION, work_folder

# A bundle has more licences.
resources = work_folder() / "staged/toros_qt_resources"
shutil.rmtree(resources, ignore_errors=True)
shutil.copytree(
    ROOT / "toros_qt_resources", resources, ignore=shutil.ignore_patterns("*.pyc", "*.po*")
)
licences.add_to(resources / "licences")
icons.render_into(work_folder() / "icons")

# PySide compiles its support code anew on every start, unless it finds it unpacked in this folder.
unpack = [sys.executable, "-c", "import shiboken6"]
subprocess.run(unpack, env=os.environ | {"SBK_EMBED": "0"}, check=True)
support = Path(find_spec("shiboken6").origin).with_name("files.dir")

modules = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("toros_qt/**/[!_]*.py"))
lazily_imported = [".".join(path.parts) for path in modules if path.name != "make_book"]

analysis = Analysis(
    [str(ROOT / "toros_qt/__main__.py")],
    pathex=[str(resources.parent), str(ROOT), str(support)],
    hiddenimports=["shibokensupport.signature.loader", *lazily_imported],
    datas=[(str(resources), resources.name), (str(support / "*.py"), "shiboken6/files.dir")],
    module_collection_mode={resources.name: "py"},
    excludes=trimming.UNUSED_MODULES,
    runtime_hooks=[str(PACKAGING / "runtime_hook.py")],
    noarchive=sys.platform == "linux",  # where loose modules were measured to load sooner
    optimize=2,  # without their docstrings, they fit the size limit
)
if sys.platform == "linux":
    analysis.exclude_system_libraries()
on_windows = sys.platform == "win32"
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    name="toros",
    exclude_binaries=True,
    console=False,
    upx=False,
    icon=str(work_folder() / "icons/toros.ico") if on_windows else None,
    version=windows.version_information() if on_windows else None,
)
files = filter(trimming.is_needed, analysis.binaries + analysis.datas)
folder = COLLECT(program, list(files), name="toros", upx=False)
if sys.platform == "darwin":
    application = BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(work_folder() / "icons/toros.icns"),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist=macos.INFO,
    )
    macos.refuse_newer_binaries(Path(application.name))
