"""Plays from inside a copy of a bundle, where there is no screen to send keys to.

It takes the place of the bundle's only plain Python file, which is empty. It reads its orders
from the working folder, and leaves there what it saw.
"""

import json
import sys
import time
import traceback
from pathlib import Path


def play(app, guesses, last_words, patience):
    from PySide6.QtCore import QEvent
    from PySide6.QtGui import QKeyEvent, QKeySequence
    from PySide6.QtWidgets import QLabel

    def press(keys):
        key, text = QKeySequence(keys)[0], keys if keys.isdigit() else ""
        event = QKeyEvent(QEvent.Type.KeyPress, key.key(), key.keyboardModifiers(), text)
        app.sendEvent(app.focusWidget(), event)
        app.processEvents()

    def text():
        labels = (each for each in app.allWidgets() if isinstance(each, QLabel))
        return "\n".join(label.text() for label in labels if label.isVisible())

    def wait_for(condition):
        deadline = time.monotonic() + patience
        while not condition():
            assert time.monotonic() < deadline, f"Timed out. On screen:\n{text()}"
            app.processEvents()
            time.sleep(0.01)

    wait_for(app.focusWidget)
    for guess in guesses:
        for key in (*guess, "Return"):
            press(key)
    press("Ctrl+Shift+C")
    press("Ctrl+R")
    wait_for(lambda: last_words in text())
    cancel = app.translate("QPlatformTheme", "Cancel")
    return {"text": text(), "clipboard": app.clipboard().text(), "stock_button": cancel}


def instead_of_the_event_loop(app):
    try:
        seen = play(app, **json.loads(Path("orders.json").read_bytes()))
    except Exception:  # a windowed program would show it in a dialog, and wait
        seen = {"error": traceback.format_exc()}
    Path("seen.json").write_text(json.dumps(seen), "ascii")
    return 0


if "--worker" not in sys.argv:
    from PySide6.QtWidgets import QApplication

    QApplication.exec = instead_of_the_event_loop
