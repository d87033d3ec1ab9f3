"""Before any shortcut or control sees them: the number row is digits, and a held Enter is one."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication, QLineEdit

from toros_qt.ui.system.conventions import SYSTEM
from toros_qt.ui.widgets.keys import ENTER_KEYS, DirectBox, is_command

_Held = Qt.KeyboardModifier
# Where 1 to 0 are: X11's and Wayland's key codes, Windows' scan codes, macOS's kVK_ANSI_ codes.
_PLACES = {"win32": range(2, 12), "darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29)}
_ROW = dict(zip(_PLACES.get(SYSTEM, range(10, 20)), "1234567890", strict=True))


class Keyboard(QObject):
    """Watches the focused window. A filter on the application would run for every event."""

    def __init__(self, app: QGuiApplication) -> None:
        super().__init__(app)
        self._in_alt_code = False
        self._enter_released: int | None = None  # when
        app.focusWindowChanged.connect(self.watch)

    def watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        enter = event.key() in ENTER_KEYS
        if event.type() == QEvent.Type.KeyRelease:
            if enter:
                # Keys that have been past Orca come back with no time.
                self._enter_released = event.timestamp() or None
            return False
        # X11 repeats a key as a release and a press of one instant, which Qt often fails to flag.
        if enter and (event.isAutoRepeat() or event.timestamp() == self._enter_released):
            event.accept()
            return True
        if event.key():
            self._in_alt_code = _Held.AltModifier | _Held.KeypadModifier in event.modifiers()
        # After Alt and the keypad have marked notes, Windows types the character of that number.
        stray = not event.key() and self._in_alt_code and not _is_typing_words()
        meanings = _meanings(event)
        if not (stray or meanings):
            return False
        event.accept()  # which keeps it from the shortcut of the layout's own character
        if event.type() == QEvent.Type.KeyPress:
            self._in_alt_code = False
            for key, held, text in meanings:
                press = QKeyEvent(event.type(), key, held, text, event.isAutoRepeat())
                QApplication.sendEvent(window, press)
                if press.isAccepted():
                    break
        return True


def _meanings(event: QKeyEvent) -> list[tuple[int, _Held, str]]:
    """The presses to try in place of this one, until one is taken. None if it stands as it is."""
    digit = _ROW.get(event.nativeVirtualKey() if SYSTEM == "darwin" else event.nativeScanCode())
    held, own = event.modifiers(), event.key()
    shifted = _Held.ShiftModifier in held
    unshifted = held ^ (held & _Held.ShiftModifier)  # `~` loses the other modifiers in PySide 6.9
    if not digit or (not shifted and Qt.Key.Key_0 <= own <= Qt.Key.Key_9):
        return []
    option = SYSTEM == "darwin" and unshifted == _Held.AltModifier
    if is_command(event) and not option:  # Option types characters
        # Shift may be there only to reach a character: the French 1, or the Swiss +.
        return [(ord(digit), held, ""), *[(own, unshifted, "")] * shifted]
    box = QApplication.focusWidget()
    wanted = _is_typing_words() or (isinstance(box, DirectBox) and event.text() in box.signs)
    return [] if held or wanted else [(ord(digit), held, digit)]


def _is_typing_words() -> bool:
    box = QApplication.focusWidget()
    return isinstance(box, QLineEdit) and not isinstance(box, DirectBox)
