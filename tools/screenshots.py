"""Retakes the manual's screenshots or, given a folder, pictures any scenes of the game there."""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from tests.ui.player import Player, pause
from tests.ui.scenes import SCENES

MANUAL = Path(__file__).parents[1] / "docs" / "images"


def take(name, path, language, theme, size=(960, 640), text_size="100"):
    with TemporaryDirectory() as folder:
        Path(folder, "preferences.ini").write_text(
            f"[General]\ntheme={theme}\ntext_size={text_size}\nanimations=off\n"
        )
        player = Player(Path(folder), size=size, language=language)
        pause(100)
        SCENES[name](player)
        pause(100)
        player.front.grab().save(str(path))
        player.quit()


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.screenshots", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("scenes", nargs="*", help=f"by default all: {', '.join(SCENES)}")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--theme", default="light")
    parser.add_argument("--size", nargs=2, type=int, default=(960, 640))
    parser.add_argument("--text-size", default="100")
    flags = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication(["toros", "-style", "fusion"])
    (flags.folder or MANUAL).mkdir(parents=True, exist_ok=True)
    if flags.folder:
        for name in flags.scenes or SCENES:
            path = flags.folder / f"{name}.png"
            take(name, path, flags.lang, flags.theme, flags.size, flags.text_size)
    else:
        take("playing", MANUAL / "playing.png", "es", "light")
        take("review", MANUAL / "review.png", "en", "dark")


if __name__ == "__main__":
    main()
