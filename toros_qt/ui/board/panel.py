"""What can stand in for a board's controls."""

from PySide6.QtWidgets import QFrame, QWidget


class Panel(QFrame):
    first_focus: QWidget
    summary: str  # for a screen reader
