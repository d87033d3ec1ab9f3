import struct
import sys

import macos
import pytest


def binary(path, major, minor=0, patch=0, *, old_style=False):
    """The smallest arm64 library that says which macOS it needs."""
    stamp = major << 16 | minor << 8 | patch
    words = (0x24, 16, stamp, 0) if old_style else (0x32, 24, 1, stamp, 0, 0)
    header = (0xFEEDFACF, 0x0100000C, 0, 8, 1, words[1], 0, 0)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(struct.pack(f"<{len(header + words)}I", *header, *words))


def test_a_mac_bundle_is_refused_for_each_binary_newer_than_promised(tmp_path):
    (tmp_path / "Info.plist").write_text("not a binary")
    binary(tmp_path / "toros", 14)
    binary(tmp_path / "Python", 10, 15, old_style=True)
    macos.refuse_newer_binaries(tmp_path)
    binary(tmp_path / "Frameworks/QtCore", 14, 4)
    binary(tmp_path / "patched.so", 14, 0, 1, old_style=True)
    with pytest.raises(SystemExit) as refusal:
        macos.refuse_newer_binaries(tmp_path)
    _promise, framework, module = refusal.value.code.splitlines()
    assert framework.endswith("QtCore needs 14.4.0") and module == "  patched.so needs 14.0.1"


def test_a_mac_bundle_with_nothing_to_check_is_refused(tmp_path):
    with pytest.raises(SystemExit, match="no macOS binary"):
        macos.refuse_newer_binaries(tmp_path)


def test_a_busy_command_is_tried_again_but_not_for_ever(tmp_path, monkeypatch):
    monkeypatch.setattr(macos.time, "sleep", lambda _seconds: None)
    tries = tmp_path / "tries"
    script = "import sys; f = open(sys.argv[1], 'a'); f.write('x'); sys.exit(f.tell() != 2)"
    macos.run_patiently(sys.executable, "-c", script, tries)
    assert tries.read_text() == "xx"
    with pytest.raises(SystemExit, match="failed with status 1"):
        macos.run_patiently(sys.executable, "-c", script, tries)
