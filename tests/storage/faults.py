"""Makes the disk really fail for this process, while a block runs."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest

NOBODY = 65534
PAGE = 4096


@contextmanager
def full_disk(_folder, room=0):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def nearly_full_disk(folder):
    """The journal fits and the write does not, nor does undoing it: the file cannot be read."""
    return full_disk(folder, room=26_000)


@contextmanager
def read_only(folder):
    if not hasattr(os, "geteuid"):
        pytest.skip("folders have no permission bits here")
    modes = {path: path.stat().st_mode for path in (folder, *folder.rglob("*"))}
    root = os.geteuid() == 0
    try:
        for path in modes:
            path.chmod(0o555)
        if root:  # who may write anywhere
            os.seteuid(NOBODY)
        yield
    finally:
        if root:
            os.seteuid(0)
        for path, mode in modes.items():
            path.chmod(mode)


@contextmanager
def locked(folder):
    """As by a backup tool, or a database browser."""
    with closing(sqlite3.connect(folder / "rounds.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def flip(bit):
    def change(data):
        data = bytearray(data)
        data[bit // 8] ^= 1 << bit % 8
        return data

    return rewrite(change)


moves_open_files = pytest.mark.skipif(os.name != "posix", reason="Windows does not let them move")


def put_over(source, target):
    """As a sync tool does."""
    shutil.copy2(source, target.with_name("incoming"))
    target.with_name("incoming").replace(target)


DAMAGE = {
    "not a database": rewrite(lambda data: b"Dear diary" * 500),
    "zeroed": rewrite(lambda data: bytes(len(data))),
    "first 16 bytes lost": rewrite(lambda data: bytes(16) + data[16:]),
    "header lost": rewrite(lambda data: bytes(100) + data[100:]),
    "cut short": rewrite(lambda data: data[: PAGE + 100]),
    "pages overwritten": rewrite(lambda data: data[:PAGE].ljust(len(data), b"\xff")),
    "schema garbled": rewrite(lambda data: data.replace(b"CREATE INDEX", b"CR\xffATE INDEX")),
    "column misnamed": rewrite(lambda data: data.replace(b" guesses,", b" guesser,")),
    "text garbled": rewrite(lambda data: data.replace(b"2027-0", b"2027-\xff")),
    "a digit changed": rewrite(lambda data: data.replace(b"0123 ", b"0124 ")),
    "seemingly newer": flip(63 * 8 + 2),
    "seemingly older": flip(63 * 8 + 1),
    "seemingly read-only": flip(18 * 8 + 2),
}
LOSS = {
    "emptied": rewrite(lambda data: b""),
    "deleted": lambda path: path.unlink(),
    "table dropped": lambda path: run_sql(path, "DROP TABLE rounds"),
}
