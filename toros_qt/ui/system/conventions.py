"""Whose habits the keys and menus follow. Tests can name another system's."""

import sys

SYSTEM: str = sys.platform
