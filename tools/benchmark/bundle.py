"""The Linux bundle's size: `python -m tools.benchmark.bundle`, after `packaging/build.py`."""

from collections.abc import Iterator
from pathlib import Path

from toros_qt import __version__

DIST = Path(__file__).parents[2] / "dist"
_SIZES = (
    ("Linux bundle, unpacked", "toros/**/*", "140 MiB"),
    ("Linux bundle, as .tar.xz", f"*-{__version__}-linux-*.tar.xz", "36 MiB"),
    ("Linux bundle, as .deb", f"*_{__version__}_*.deb", "36 MiB"),
)


def run() -> Iterator[tuple[str, str, str]]:
    """Rows of job, measurement and target."""
    for job, pattern, target in _SIZES:
        size = sum(path.lstat().st_size for path in DIST.glob(pattern) if not path.is_dir())
        yield job, f"{size / 2**20:.1f} MiB" if size else "not built", target


if __name__ == "__main__":
    for job, measured, target in run():
        print(f"{job}: {measured} (target: {target})")
