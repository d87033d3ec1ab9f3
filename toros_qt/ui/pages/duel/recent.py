"""The latest rounds of some kinds, each of which can be opened."""

from PySide6.QtCore import QModelIndex, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from toros_qt.engine.round import Mode, Round
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.text import formats, markup, words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import column
from toros_qt.ui.widgets.table import Column, Table
from toros_qt.ui.widgets.theme import em

SHOWN = 3
RECENT = 50  # how many rounds back they are looked for


class RecentRounds(QWidget):
    """Hidden while there are none."""

    def __init__(self, host: Host, title: str, *modes: Mode) -> None:
        super().__init__()
        self._host, self._modes = host, modes
        self._rounds: list[Round] = []
        columns = (
            Column(_("Result"), 9, lambda row: self._status(row)[0], self._paint_status),
            Column(_("Game"), 17, lambda row: words.kind(self._rounds[row]), optional=True),
            Column(_("Date"), 8.5, self._date, optional=True),
        )
        self._table = table = Table(title, columns, self._sentence, selectable=False, whole=True)
        table.verticalHeader().setDefaultSectionSize(em(2.2))
        table.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        table.clicked.connect(self._open)
        table.entered_row.connect(self._open)
        self.setLayout(column(label(title, "quiet"), table, 1, gap=0.3))

    def refresh(self) -> None:
        latest = filter(None, map(self._host.game.record.latest, range(RECENT)))
        self._rounds = [each for each in latest if each.mode in self._modes][:SHOWN]
        self._table.show_rows(len(self._rounds))
        self.setVisible(bool(self._rounds))

    def _status(self, row: int) -> tuple[str, str]:
        return words.status(self._rounds[row])

    def _paint_status(self, painter: QPainter, area: QRectF, row: int) -> None:
        drawing.pill(painter, area, *self._status(row))

    def _date(self, row: int) -> str:
        begun, today = self._rounds[row].begun, self._host.game.seats.today
        return formats.dated(begun.date() if begun else today, _("MMMM d"))

    def _sentence(self, row: int) -> str:
        return markup.spoken(", ".join(each.text(row) for each in self._table.columns))

    def _open(self, index: QModelIndex) -> None:
        self._host.sit(self._host.game.seats.open_round(self._rounds[index.row()]))
