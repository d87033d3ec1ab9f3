"""Makes the disk really fail for this process, while a block runs."""

import os
import sqlite3
from contextlib import closing, contextmanager

import pytest

NOBODY = 65534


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
