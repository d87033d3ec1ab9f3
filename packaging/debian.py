"""The Debian package: the one-folder app, with a menu entry, icons and a manual page."""

import gzip
import shutil
import subprocess
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

from project import APP_ID, AUTHORS, DIST, ICON, PACKAGING, ROOT, SLUG, VERSION, run, work_folder

_WORK = work_folder("linux")
_TREE = _WORK / "debian" / SLUG  # where Debian's tools expect it
_TEMPLATES = {
    "control": "DEBIAN/control",
    "menu.desktop": f"usr/share/applications/{SLUG}.desktop",
    "metainfo.xml": f"usr/share/metainfo/{APP_ID}.metainfo.xml",
    "toros.6": "usr/share/man/man6/toros.6.gz",
    "changelog": f"usr/share/doc/{SLUG}/changelog.gz",
    "copyright": f"usr/share/doc/{SLUG}/copyright",
    "lintian-overrides": f"usr/share/lintian/overrides/{SLUG}",
}


def package(app: Path) -> Path:
    shutil.rmtree(_TREE, ignore_errors=True)
    installed = shutil.copytree(app, _TREE / "usr/lib" / SLUG, symlinks=True)
    _place("usr/games/toros").symlink_to(f"../lib/{SLUG}/toros")
    shutil.copy(ICON, _place(f"usr/share/icons/hicolor/scalable/apps/{SLUG}.svg"))
    for size in (16, 24, 32, 48, 64, 128, 256):
        place = _place(f"usr/share/icons/hicolor/{size}x{size}/apps/{SLUG}.png")
        shutil.copy(_WORK / f"icons/{size}.png", place)
    fields = _fields(installed)
    for name, place in _TEMPLATES.items():
        template = Template((PACKAGING / "deb" / name).read_text("utf-8"))
        data = template.substitute(fields).encode()
        _place(place).write_bytes(gzip.compress(data, mtime=0) if place.endswith(".gz") else data)
    for path in [_TREE, *_TREE.rglob("*")]:
        path.chmod(0o755 if path.is_dir() or path.name == "toros" else 0o644)

    run("desktop-file-validate", _TREE / _TEMPLATES["menu.desktop"])
    run("appstreamcli", "validate", "--no-net", _TREE / _TEMPLATES["metainfo.xml"])
    deb = DIST / f"{SLUG}_{VERSION}_{fields['architecture']}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", _TREE, deb)
    return deb


def _place(path: str) -> Path:
    (_TREE / path).parent.mkdir(parents=True, exist_ok=True)
    return _TREE / path


def _fields(app: Path) -> dict[str, object]:
    now = datetime.now(UTC)
    files = [path for path in app.rglob("*") if path.is_file() and not path.is_symlink()]
    return {
        "app_id": APP_ID,
        "version": VERSION,
        # Debian requires an address; this domain is reserved for those that do not exist.
        "maintainer": f"{AUTHORS} <nobody@{SLUG}.invalid>",
        "date": now.date(),
        "mail_date": format_datetime(now),
        "licence": (ROOT / "LICENSE").read_text("utf-8"),
        "architecture": _output_of("dpkg", "--print-architecture"),
        "kibibytes": sum(path.stat().st_size for path in files) // 1024,
        "depends": _dependencies(app, files),
    }


def _dependencies(app: Path, files: list[Path]) -> str:
    """The packages that the binaries link to. Fails if a library is neither here nor there."""
    # Qt loads its GTK plugin only on desktops that have GTK.
    binaries = [path for path in files if ".so" in path.suffixes and path.name != "libqgtk3.so"]
    _place("DEBIAN/control").touch()
    (_WORK / "debian/control").touch()
    options = ("-O", "--warnings=0", f"-l{app / '_internal'}")
    return _output_of("dpkg-shlibdeps", *options, app / "toros", *binaries).partition("=")[2]


def _output_of(*command: str | Path) -> str:
    return subprocess.check_output(command, cwd=_WORK, text=True).strip()
