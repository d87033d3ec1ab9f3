"""The game's icon in the formats that the systems want."""

from pathlib import Path

from PIL import Image
from project import ICON
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

SIZES = (16, 24, 32, 48, 64, 128, 256, 512, 1024)


def render_into(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    *smaller, largest = (_render(size, folder / f"{size}.png") for size in SIZES)
    for name in ("toros.ico", "toros.icns"):
        largest.save(folder / name, append_images=smaller)


def _render(size: int, path: Path) -> Image.Image:
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(size, size))
    if not reader.read().save(str(path)):
        raise OSError(f"Could not render {ICON}: {reader.errorString()}")
    return Image.open(path)
