"""One of a few options, side by side."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QRadioButton, QWidget

from toros_qt.ui.widgets.basic import column, row

T = TypeVar("T")


class _Option(QRadioButton):
    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)


class Choice(QWidget, Generic[T]):
    def __init__(
        self,
        name: str,
        options: Mapping[T, str],
        value: T,
        chosen: Callable[[T], object],
        *,
        vertical: bool = False,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.value, self._chosen = value, chosen
        self.buttons = {option: _Option(text) for option, text in options.items()}
        self.setLayout((column if vertical else row)(*self.buttons.values(), 1, gap=0.35))
        for option, button in self.buttons.items():
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            button.setAccessibleDescription(name)
            button.setChecked(option == value)
            button.toggled.connect(partial(self._choose, option))

    @property
    def current(self) -> QWidget:
        return self.buttons[self.value]

    def _choose(self, option: T, checked: bool) -> None:
        if checked:
            self.value = option
            self._chosen(option)
