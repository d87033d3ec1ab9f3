"""The first release kept the preferences with QSettings."""

from random import Random

from PySide6.QtCore import QByteArray, QSettings

from toros_qt.ui.system.preferences import Preferences


def test_the_file_is_read_and_written_as_qt_does(tmp_path):
    rng = Random(1)
    for number in range(100):
        folder = tmp_path / str(number)
        geometry = QByteArray(bytes(rng.choices([*range(256), *b'\0\0\0\\"01aF ,;)' * 9], k=66)))
        qt = QSettings(str(folder / "preferences.ini"), QSettings.Format.IniFormat)
        qt.setValue("geometry", geometry)
        qt.setValue("theme", "dark")
        qt.sync()
        ours = Preferences(folder)
        assert (ours.geometry, ours["theme"]) == (geometry, "dark")
        ours.geometry = geometry + b"7"
        qt.sync()
        assert qt.value("geometry") == Preferences(folder).geometry == geometry + b"7"
