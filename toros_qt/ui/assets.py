"""Where the files of `resources/` are, installed or bundled."""

from pathlib import Path

import toros_qt_resources  # type: ignore[import-not-found, unused-ignore]  # a renamed folder

# Qt opens these files itself, so they must be real ones; and this is quicker to start than
# importlib.resources.
ASSETS = Path(toros_qt_resources.__file__).parent
