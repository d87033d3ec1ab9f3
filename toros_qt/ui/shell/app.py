"""Builds the running game from its parts."""

import gc
import os
import sys
import threading
from datetime import datetime
from pathlib import Path
from random import Random

from PySide6.QtCore import QDateTime, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from toros_qt.play.game import Game, NewerData
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.shell.failure import explain_failure
from toros_qt.ui.shell.instance import Instance
from toros_qt.ui.shell.posting import Poster
from toros_qt.ui.shell.refusing import refuse_newer_data, refuse_second_window
from toros_qt.ui.shell.request import Request
from toros_qt.ui.shell.signals import quit_on_signals
from toros_qt.ui.shell.window import Window
from toros_qt.ui.system.paths import data_folder
from toros_qt.ui.system.preferences import Preferences
from toros_qt.ui.text import formats
from toros_qt.ui.widgets.clicks import DoubleClickGuard
from toros_qt.ui.widgets.keyboard import Keyboard


def run(request: Request, folder: Path | None) -> int:
    app = _start_qt(request)
    quit_on_signals(app)
    Keyboard(app)
    DoubleClickGuard(app)
    folder = (folder or data_folder()).expanduser().absolute()
    instance = Instance(folder)
    try:
        if not instance.claim(request):
            return 0
    except OSError as error:
        formats.use_language(request.language)
        refuse_second_window(folder, error)
        return 1
    preferences = Preferences(folder)
    try:
        game = Game(folder, system_clock, Random(), Poster(), preferences.rules("practice_rules"))
    except NewerData:
        instance.release()
        formats.use_language(request.language)
        refuse_newer_data(folder)
        return 1
    host = Host(game, preferences)
    window = Window(host, request)
    instance.listen(window.answer, window.isVisible)
    window.ticked.connect(instance.follow_folder)
    game.changed.listen(instance.follow_folder)
    sys.excepthook = lambda _kind, error, _trace: game.report_fault(error)
    threading.excepthook = lambda fault: game.report_fault(fault.exc_value)
    sys.setswitchinterval(0.0005)  # a repaint waits this long for a busy thread, many times over
    window.show()
    gc.freeze()  # so that no collection has to walk all that start-up made
    gc.enable()
    status = app.exec()
    window.hide()
    host.close()
    instance.release()
    return status


def system_clock() -> datetime:
    QDateTime.currentDateTime().offsetFromUtc()  # makes the C library notice a new time zone
    return datetime.now()


def _start_qt(request: Request) -> QApplication:
    def exit_instead_of_abort(kind: QtMsgType, _context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            os._exit(explain_failure(request, message))

    QApplication.setApplicationName("toros-y-vacas")
    QApplication.setApplicationDisplayName("Toros y vacas")
    QApplication.setDesktopFileName("toros-y-vacas")
    qInstallMessageHandler(exit_instead_of_abort)
    app = QApplication(["toros", "-style", "fusion"])
    qInstallMessageHandler(None)
    app.setCursorFlashTime(0)  # a blinking caret would wake the processor for ever
    return app
