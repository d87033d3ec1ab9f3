"""Works the real window with keys and clicks, and reads it as a player would."""

import time
from datetime import datetime
from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QScrollArea,
    QTableView,
    QWidget,
)

from toros_qt.play.game import Game
from toros_qt.play.seats import Seat
from toros_qt.ui.board.entry import CodeEntry
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.shell.posting import Poster
from toros_qt.ui.shell.request import Request
from toros_qt.ui.shell.window import Window
from toros_qt.ui.system.conventions import SYSTEM
from toros_qt.ui.system.preferences import Preferences

NOON = datetime(2027, 1, 2, 12)
SECRET = "3106"  # of that day
PATIENCE = 30
ON_A_MAC = SYSTEM == "darwin"
NOTE_KEY = "Meta" if ON_A_MAC else "Alt"


def pause(milliseconds=0):
    """Runs the event loop. Unlike `QTest.qWait`, it lets Python's other threads run too."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    for _depth in range(8):  # a change of size climbs one layout at a time
        QCoreApplication.sendPostedEvents()


class Player:
    def __init__(self, folder, now=NOON, size=(960, 640), language="en", seed=1, **flags):
        self.folder, self.now = folder, now
        self.preferences = Preferences(folder)
        rules = self.preferences.rules("practice_rules")
        self.game = Game(folder, lambda: self.now, Random(seed), Poster(), rules)
        self.seats, self.store = self.game.seats, self.game.store
        self.host = Host(self.game, self.preferences)
        if ON_A_MAC:  # as it comes, without "Keyboard navigation"
            QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
        self.window = Window(self.host, Request(language=language, **flags))
        if ON_A_MAC:  # its bar is at the top of the screen, but offscreen Qt puts it in the window
            self.window.menuBar().setFixedHeight(0)
        if size:
            self.window.resize(*size)
        self.window.show()
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        pause()

    def quit(self):
        if self.window:
            self.window.close()
            self.host.close()
            self.window.deleteLater()
            self.window = None
            pause()

    @property
    def front(self):
        """The menu, dialog or window that has the player's attention."""
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    @property
    def focus(self):
        self._held = self.front  # PySide forgets a popup's parts along with its wrapper
        return self._held.focusWidget() or self._held

    # Doing

    def type(self, text):
        for char in text:
            if char.isascii():
                QTest.keyClicks(self.focus, char)
            else:
                self.send(Qt.Key.Key_unknown, char)
        pause()

    def send(self, key, text="", modifiers=Qt.KeyboardModifier.NoModifier, repeat=False):
        event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, text, repeat)
        QApplication.sendEvent(self.focus, event)

    def press(self, *keys):
        for key in keys:
            if QApplication.activeWindow() is None:  # no window manager does it after a dialog
                self.front.activateWindow()
                pause()
            QTest.keySequence(self.focus, QKeySequence(key))
            pause()

    def note(self, digits):
        self.press(*(f"{NOTE_KEY}+{digit}" for digit in digits))

    def guess(self, *codes):
        for code in codes:
            self.type(code)
            self.press("Return")
            if any(entry.held for entry in self.visible(CodeEntry)):  # it was tried before
                self.press("Return")

    def click(self, name):
        QTest.mouseClick(self.button(name), Qt.MouseButton.LeftButton)
        pause()

    def choose(self, command):
        """From the menu."""
        self.press("F10")
        menu = self.front
        action = next(each for each in menu.actions() if each.text().startswith(command))
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
        pause()

    def pick_file(self, command, path):
        self.choose(command)
        chooser = self.front
        assert isinstance(chooser, QFileDialog)
        chooser.setOption(QFileDialog.Option.DontConfirmOverwrite)  # as if the player said yes
        self.focus.setText(str(path))
        chooser.accept()
        pause()

    def practise(self, secret):
        """Opens a practice round whose secret the test knows."""
        self.seats.give_up(Seat.PRACTICE)
        self.seats.open_round(self.seats[Seat.PRACTICE]._replace(id=secret, secret=secret))
        self.press("Ctrl+2")

    def bring(self, *rounds):
        """As an import would."""
        self.store.merge(list(rounds))
        self.game.changed()
        pause()

    def enlarge(self):
        """Makes the window large enough for its text to grow."""
        before = self.text_height()
        self.window.resize(1600, 1100)
        self.wait_for(lambda: self.text_height() > before)
        pause()

    def wait_until(self, moment):
        self.now = moment
        self.window.tick()
        pause()

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (condition in self.text() if isinstance(condition, str) else condition()):
            assert time.monotonic() < deadline, f"Never saw {condition!r} in:\n{self.text()}"
            pause(5)

    # Seeing

    def visible(self, kind=QWidget):
        return [each for each in self.front.findChildren(kind) if each.isVisible()]

    def named(self, name, kind=QWidget):
        """By the start of what a screen reader calls it."""
        found = [each for each in self.visible(kind) if each.accessibleName().startswith(name)]
        assert found, f"Nothing is named {name!r} in:\n{self.text()}"
        return found[0]

    def label(self, start):
        found = [each for each in self.visible(QLabel) if each.text().startswith(start)]
        assert found, f"No label {start!r} in:\n{self.text()}"
        return found[0]

    @property
    def box(self):
        """The one place to type in."""
        (box,) = self.visible(QLineEdit)
        return box

    @property
    def scroller(self):
        """What scrolls the whole page."""
        return self.visible(QScrollArea)[0]

    def button(self, name):
        buttons = self.visible(QAbstractButton)
        exact = [each for each in buttons if name == (each.accessibleName() or each.text())]
        found = exact or [each for each in buttons if each.accessibleName().startswith(name)]
        assert found, f"No button {name!r} in:\n{self.text()}"
        return found[0]

    def text(self):
        parts = self.visible(QLabel) + self.visible(QAbstractButton)
        return "\n".join(filter(None, (each.text() for each in parts)))

    def text_height(self):
        return min(each.font().pixelSize() for each in self.visible(QLabel) if each.text())

    def rows(self, table=0):
        """The rows that hold something, each as the text of its cells."""
        model = self.visible(QTableView)[table].model()
        cells = (
            [model.index(row, column).data() for column in range(1, model.columnCount())]
            for row in range(model.rowCount())
        )
        return [" | ".join(filter(None, row)) for row in cells if any(row)]

    def clipboard(self):
        return QApplication.clipboard().text()
