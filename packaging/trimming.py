"""What a bundle leaves out of all that PyInstaller would collect."""

import re
from pathlib import Path, PurePath

_LOCALE = Path(__file__).parents[1] / "toros_qt_resources/locale"
LANGUAGES = ["en", *sorted(path.parts[-3] for path in _LOCALE.glob("*/LC_MESSAGES/toros.mo"))]

UNUSED_MODULES = [
    # pyperclip's fallbacks, and parts of Qt that only its unused plugins and its stubs need
    *("PyQt5", "qtpy", "PySide6.QtNetwork", "PySide6.QtSql"),
    # NumPy loads these only on request
    *(f"numpy.{name}" for name in ("f2py", "fft", "polynomial", "random", "testing")),
    # without OpenSSL, hashlib has its own SHA-256
    *("_hashlib", "ssl", "_ssl"),
    *("bz2", "_bz2", "lzma", "_lzma", "decimal", "_decimal", "pyexpat", "xml", "_uuid", "readline"),
    *("asyncio", "multiprocessing", "pydoc", "setuptools", "tkinter", "unittest", "http"),
    *(f"_codecs_{name}" for name in ("iso2022", "hk")),
]

_QT_LIBRARIES = {"Core", "DBus", "Gui", "OpenGL", "Svg", "WaylandClient", "Widgets", "XcbQpa"}
_QT_PLUGINS = {
    *("qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"),
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),  # input methods
    *("qgtk3", "qxdgdesktopportal"),  # the desktop's dark mode, font and file dialogs
    *("qsvg", "qsvgicon"),
    # On GNOME a window draws its own title bar, and Qt does so only if it has the EGL plugin.
    *("xdg-shell", "adwaita", "bradient", "qt-plugin-wayland-egl"),
}
# Software OpenGL, and the C runtime that is part of Windows 10.
_UNUSED_DLLS = ("opengl32sw", "ucrtbase", "api-ms-win-")


def is_needed(entry: tuple[str, str, str]) -> bool:
    """`entry` is PyInstaller's: the path in the bundle, the source and the kind."""
    path = PurePath(entry[0])
    if "plugins" in path.parts:
        return path.stem.removeprefix("lib") in _QT_PLUGINS
    if "translations" in path.parts:
        # For fr_CA, Qt settles for qtbase_fr. It speaks English without a catalogue.
        return any(f"qtbase_{each}_".startswith(f"{path.stem}_") for each in LANGUAGES[1:])
    for part in path.parts:
        # libQt6Gui.so.6, Qt6Gui.dll, QtGui.framework, or the link to it, QtGui
        if library := re.fullmatch(r"(?:lib)?Qt6?(\w+)(?:\.so\.6|\.dll|\.framework)?", part):
            return library[1] in _QT_LIBRARIES
    return not path.name.lower().startswith(_UNUSED_DLLS)
