from pathlib import Path

from toros_qt.ui.system.paths import from_qt


def test_a_chosen_file_keeps_its_path_when_there_is_no_home(monkeypatch, tmp_path):
    monkeypatch.delenv("HOME", raising=False)
    assert from_qt(tmp_path.as_posix()) == Path(tmp_path)
