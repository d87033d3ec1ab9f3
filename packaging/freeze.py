"""Runs PyInstaller among the pinned packages, for the system of the Python that runs this."""

from prerequisites import prepared_python
from project import PACKAGING, frozen_folder, run, work_folder

if __name__ == "__main__":
    pins = PACKAGING / "requirements.txt"
    python = prepared_python(work_folder() / "venv", ["--requirement", str(pins)], pins)
    options = ("--noconfirm", "--clean", "--log-level=WARN")
    folders = (f"--workpath={work_folder()}", f"--distpath={frozen_folder()}")
    run(python, "-m", "PyInstaller", *options, *folders, PACKAGING / "toros.spec")
