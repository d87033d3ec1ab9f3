"""What the player has asked of the whole desktop: dark, high contrast, reduced motion.

Qt's own answers will not do alone: on GNOME they come after the first frame, or never, and the
Qt of the Windows and Mac downloads has none for motion.
"""

import os
import sys
from typing import Any, NamedTuple

from PySide6.QtCore import SLOT, QObject, QSettings, Qt, Signal, Slot
from PySide6.QtGui import QGuiApplication

_PORTAL = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
_SETTINGS = "org.freedesktop.portal.Settings"


class Wishes(NamedTuple):
    dark: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False


class Desktop(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.wishes = _ask()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.changed)
        if _has_portal():
            from PySide6.QtDBus import QDBusConnection

            bus = QDBusConnection.sessionBus()
            slot: Any = SLOT("ask_again()")  # it takes text, though its stub says bytes
            bus.connect(*_PORTAL, _SETTINGS, "SettingChanged", self, slot)

    @Slot()
    def ask_again(self) -> None:
        before, self.wishes = self.wishes, _ask()
        if self.wishes != before:
            self.changed.emit()

    def is_dark(self, choice: str) -> bool:
        scheme = "dark" if choice == "system" and self.wishes.dark else choice
        hints = QGuiApplication.styleHints()
        # Telling Qt makes the title bar and the system's dialogs match.
        hints.setColorScheme(Qt.ColorScheme.__members__.get(scheme.title(), Qt.ColorScheme.Unknown))
        if scheme == "system":
            return hints.colorScheme() == Qt.ColorScheme.Dark
        return scheme == "dark"


def _has_portal() -> bool:
    return sys.platform == "linux" and "XDG_CURRENT_DESKTOP" in os.environ


def _ask() -> Wishes:
    if sys.platform == "win32":
        import ctypes

        user, animated = ctypes.windll.user32, ctypes.c_int(1)
        contrast = (ctypes.c_uint * 4)(16)  # a HIGHCONTRASTW: its size, its flags and a pointer
        user.SystemParametersInfoW(0x42, 16, contrast, 0)  # SPI_GETHIGHCONTRAST
        user.SystemParametersInfoW(0x1042, 0, ctypes.byref(animated), 0)  # …CLIENTAREAANIMATION
        high = bool(contrast[1] & 1)
        # Under a contrast theme Qt knows no scheme, so go by the green in COLOR_WINDOW.
        return Wishes(high and user.GetSysColor(5) >> 8 & 255 < 128, high, not animated.value)
    if sys.platform == "darwin":
        access = QSettings("apple.com", "universalaccess")
        names = ("increaseContrast", "reduceMotion")
        return Wishes(False, *(bool(access.value(name, False, bool)) for name in names))
    return _ask_portal() if _has_portal() else Wishes()


def _ask_portal() -> Wishes:
    from PySide6.QtDBus import QDBus, QDBusConnection, QDBusMessage

    def read(group: str, key: str) -> object:
        call = QDBusMessage.createMethodCall(*_PORTAL, _SETTINGS, "Read")
        call.setArguments([group, key])
        reply = QDBusConnection.sessionBus().call(call, QDBus.CallMode.Block, 400)
        if reply.errorName().endswith("NoReply"):
            raise TimeoutError
        return None if reply.errorName() else reply.arguments()[0].variant().variant()

    look, gnome = "org.freedesktop.appearance", "org.gnome.desktop"
    try:  # GNOME's own keys are older than the common ones for contrast and motion
        return Wishes(
            read(look, "color-scheme") == 1,
            read(look, "contrast") == 1 or read(f"{gnome}.a11y.interface", "high-contrast") is True,
            read(look, "reduced-motion") == 1
            or read(f"{gnome}.interface", "enable-animations") is False,
        )
    except TimeoutError:
        return Wishes()
