import shutil
import sys

import pytest
from PySide6.QtGui import QGuiApplication

from tests.end_to_end.waiting import PATIENCE
from toros_qt.ui.system.clipboard import Clipboard


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has these helpers")
@pytest.mark.parametrize(
    ("wayland", "desktop", "installed", "used"),
    [
        ("wayland-0", "KDE", ["wl-copy", "xclip"], ["wl-copy"]),
        ("wayland-0", "ubuntu:GNOME", ["wl-copy", "xclip"], []),
        ("", "GNOME", ["wl-copy", "xsel"], ["xsel"]),
        ("", "XFCE", ["wl-copy"], []),
    ],
)
def test_a_copy_goes_to_the_helper_that_suits_the_desktop(
    qapp, monkeypatch, tmp_path, wayland, desktop, installed, used
):
    for name in installed:
        (tmp_path / name).write_text(f'#!/bin/sh\n{shutil.which("cat")} >"$0.got"\n')
        (tmp_path / name).chmod(0o755)
    (tmp_path / "qtpy.py").write_text("open(__file__ + '.got', 'w').close()")  # another binding
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("DISPLAY", "none")
    monkeypatch.setenv("WAYLAND_DISPLAY", wayland)
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", desktop)
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "wayland" if wayland else "xcb")
    clipboard = Clipboard()
    clipboard.copy("🐂🐄")
    clipboard._handover.join(PATIENCE)
    got = {path.stem: path.read_text("utf-8") for path in tmp_path.glob("*.got")}
    assert got == dict.fromkeys(used, "🐂🐄")
