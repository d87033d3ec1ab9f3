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

from toros_qt.storage.copies import NewerData
from toros_qt.ui import words
from toros_qt.ui.context import Context
from toros_qt.ui.instance import Instance
from toros_qt.ui.launch import Request, explain_failure
from toros_qt.ui.paths import data_folder
from toros_qt.ui.signals import quit_on_signals
from toros_qt.ui.window import Window


def run(request: Request, folder: Path | None) -> int:
    app = _start_qt(request)
    quit_on_signals(app)
    folder = (folder or data_folder()).expanduser().absolute()
    instance = Instance(folder)
    try:
        if not instance.claim(request):
            return 0
    except OSError as error:
        from toros_qt.ui.dialogs import refuse_second_window

        words.use_language(request.language)
        refuse_second_window(folder, error)
        return 1
    try:
        context = Context(folder, system_clock, Random())
    except NewerData:
        from toros_qt.ui.dialogs import refuse_newer_data

        instance.release()
        words.use_language(request.language)
        refuse_newer_data(folder)
        return 1
    window = Window(context, request)
    instance.listen(window.answer, window.isVisible)
    window.ticked.connect(instance.follow_folder)
    context.changed.connect(instance.follow_folder)
    sys.excepthook = lambda _kind, error, _trace: context.report_fault(error)
    threading.excepthook = lambda fault: context.report_fault(fault.exc_value)
    sys.setswitchinterval(0.0005)  # a repaint waits this long for a busy thread, many times over
    window.show()
    gc.freeze()  # so that no collection has to walk all that start-up made
    gc.enable()
    status = app.exec()
    window.hide()
    for transfer in window.transfers:  # a signal does not wait for them, as closing does
        transfer.join()
    context.close()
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
