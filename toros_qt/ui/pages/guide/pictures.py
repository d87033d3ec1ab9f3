"""What the guide draws between its paragraphs."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from toros_qt.engine import known_values
from toros_qt.engine.codes import all_codes
from toros_qt.engine.rules import CLASSIC
from toros_qt.ui.pages.guide.examples import WORKED_ROUND
from toros_qt.ui.pages.guide.exercise_view import drawn
from toros_qt.ui.pages.review.diagrams import FilledNotebook
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.widgets.charts import Bar, Bars, Chart
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import column, panel


def titled(chart: Chart) -> QWidget:
    return panel(column(label(chart.title, "strong"), chart, gap=0.3))


def known_after(turns: int) -> QWidget:
    start = WORKED_ROUND._replace(guesses=WORKED_ROUND.guesses[:turns])
    notebook = FilledNotebook(CLASSIC, _("The notes after those two replies"))
    notebook.show_position(start.history, ())
    return panel(column(drawn(_("Your guesses"), start), titled(notebook)))


def streak_example() -> QWidget:
    days = (
        (ngettext("{n} day ago", "{n} days ago", 3), _("Won"), "good"),
        (ngettext("{n} day ago", "{n} days ago", 2), _("Begun late"), "warn"),
        (_("Yesterday"), _("Won"), "good"),
        (_("Today"), _("Won"), "good"),
    )
    lines = QGridLayout()
    lines.setColumnStretch(2, 1)
    for line, (day, state, tone) in enumerate(days):
        pill = label(state, "grade", wrap=False, tone=tone)
        pill.setAccessibleName(words.labelled(day, state))
        lines.addWidget(label(day, wrap=False), line, 0)
        lines.addWidget(pill, line, 1, Qt.AlignmentFlag.AlignLeft)
    moral = label(_("This streak is 2 days: the late round broke the run."), "strong")
    return panel(column(lines, moral, margin=0.8), "look")


def perfect_play() -> QWidget:
    found = known_values.DISTRIBUTIONS["perfect"]
    shares = [
        Bar(
            count,
            _("{number}%", number=formats.number(100 * count / len(all_codes()), 2)),
            str(guesses),
            tint="muted",
        )
        for guesses, count in found.items()
    ]
    return titled(Bars(_("Codes that perfect play finds in each number of guesses"), 11, shares))
