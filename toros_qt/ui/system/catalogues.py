"""Which languages there are: English, and each that has a compiled catalogue."""

from toros_qt.ui.system.assets import ASSETS

LOCALE = ASSETS / "locale"
LANGUAGES = (*sorted(path.parts[-3] for path in LOCALE.glob("*/LC_MESSAGES/toros.mo")), "en")
