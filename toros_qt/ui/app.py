"""Builds the running game from its parts."""

import gc
import os
import signal
import sys
import threading
from datetime import datetime
from pathlib import Path
from random import Random

from PySide6.QtCore import QDateTime, QStandardPaths, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from toros_qt.storage.database import NewerData
from toros_qt.ui import words
from toros_qt.ui.context import Context
from toros_qt.ui.instance import Instance
from toros_qt.ui.launch import Request, explain_failure
from toros_qt.ui.window import Window


def run(request: Request, folder: Path | None) -> int:
    app = _start_qt(request)
    folder = (folder or _default_folder()).expanduser().absolute()
    instance = Instance(folder)
    if not instance.claim(request):
        return 0
    try:
        context = Context(folder, system_clock, Random())
    except NewerData:
        from toros_qt.ui.dialogs import refuse_newer_data

        words.use_language(request.language)
        refuse_newer_data(folder)
        instance.release()
        return 1
    window = Window(context, request)
    instance.listen(window.answer)
    sys.excepthook = lambda _kind, error, _trace: context.report_fault(error)
    threading.excepthook = lambda fault: context.report_fault(fault.exc_value)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # all is saved, so Ctrl+C may simply end it
    sys.setswitchinterval(0.0005)  # a repaint waits this long for a busy thread, many times over
    window.show()
    gc.freeze()  # so that no collection has to walk all that start-up made
    gc.enable()
    status = app.exec()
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


def _default_folder() -> Path:
    location = QStandardPaths.StandardLocation.AppLocalDataLocation
    return Path(QStandardPaths.writableLocation(location))
