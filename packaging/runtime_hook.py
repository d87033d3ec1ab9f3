"""Runs first in a bundle, so that xclip and the like load the system's libraries, not ours."""

import os
import sys

if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
    # The solver's worker is this same program, and must now set the path up for itself.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
