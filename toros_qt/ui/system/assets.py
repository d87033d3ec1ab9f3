"""Where the files of `toros_qt_resources/` are, installed or bundled."""

from pathlib import Path

import toros_qt_resources

# Qt opens these files itself, so they must be real ones; and this is quicker to start than
# importlib.resources.
ASSETS = Path(toros_qt_resources.__file__).parent
