"""Runs first in a bundle."""

import gc
import os
import sys

if "--worker" not in sys.argv:
    gc.disable()  # `main` does so too late here: PyInstaller's next hook imports Qt

if sys.platform == "linux":
    # So that xclip and the like load the system's libraries, not ours.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
    # The solver's worker is this same program, and must now set the path up for itself.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
