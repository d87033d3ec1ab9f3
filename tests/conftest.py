import os
import sys

import pytest

from tests.owner import NOON, Owner
from toros_qt.ui.system import conventions
from toros_qt.ui.system.assets import ASSETS

# Before Qt starts: widget tests need no screen, and must not depend on the machine's language.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # offscreen, Qt looks for fonts only here, and warns
    os.environ["QT_QPA_FONTDIR"] = str(ASSETS / "fonts")
conventions.SYSTEM = os.environ.get("TOROS_KEYS", sys.platform)
if conventions.SYSTEM not in ("linux", "win32", "darwin"):
    raise pytest.UsageError("TOROS_KEYS must be linux, win32 or darwin.")


@pytest.fixture
def owners(tmp_path):
    """Makes owners, each on a computer of their own."""
    made = []

    def make(now=NOON, folder=None):
        made.append(Owner(folder or tmp_path / f"computer {len(made)}", now))
        return made[-1]

    yield make
    for each in made:
        each.quit()


@pytest.fixture
def owner(owners):
    return owners()
