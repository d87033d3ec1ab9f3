"""Ctrl+C, a closed terminal or a shutdown ends the event loop, so that the game quits in order."""

import os
import signal
import sys

from PySide6.QtCore import QCoreApplication, QSocketNotifier, QTimer


def quit_on_signals(app: QCoreApplication) -> None:
    numbers = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32":
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
            numbers.append(signal.SIGHUP)
        # Python handles a signal only while it runs, and an idle window runs none: this wakes it.
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer)
        notifier = QSocketNotifier(reader, QSocketNotifier.Type.Read, app)
        notifier.activated.connect(lambda: os.read(reader, 64))
    for number in numbers:
        # The timer waits for the loop to start. No dialog can hold up `exit`, as it can `quit`.
        signal.signal(number, lambda _number, _frame: QTimer.singleShot(0, app.exit))
