"""Whether a screen reader is in use."""

import sys

from PySide6 import QtGui  # its classes for this are slow to make, and start-up needs none


def reader_runs() -> bool:
    return QtGui.QAccessible.isActive() and (sys.platform != "linux" or _switched_on())


def _switched_on() -> bool:
    """On X11, Qt is active wherever the accessibility bus is, which is on nearly every desktop."""
    from PySide6.QtDBus import QDBus, QDBusConnection, QDBusMessage

    call = QDBusMessage.createMethodCall(
        "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Get"
    )
    call.setArguments(["org.a11y.Status", "IsEnabled"])
    reply = QDBusConnection.sessionBus().call(call, QDBus.CallMode.Block, 400)
    # With no answer, a stop too many does less harm than text that cannot be reached.
    return bool(reply.errorName() or reply.arguments()[0].variant())
