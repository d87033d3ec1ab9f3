"""GNOME's settings, as its real portal serves them."""

from contextlib import closing

import pytest

GNOME = {"XDG_CURRENT_DESKTOP": "GNOME", "GSETTINGS_BACKEND": "keyfile"}


def test_the_window_is_dark_from_its_first_frame_and_follows_a_change(desktop, start):
    xlib = pytest.importorskip("Xlib.display")
    settings = desktop.home / ".config/glib-2.0/settings/keyfile"
    settings.parent.mkdir(parents=True)
    settings.write_text("[org/gnome/desktop/interface]\ncolor-scheme='prefer-dark'\n")
    desktop.output_of("dbus-update-activation-environment", *map("=".join, GNOME.items()))
    portal = ("--dest=org.freedesktop.portal.Desktop", "/", "org.freedesktop.DBus.Peer.Ping")
    desktop.output_of("dbus-send", "--session", "--print-reply", *portal)  # as at logging in

    with closing(xlib.Display(desktop.environment["DISPLAY"])) as screen:

        def ground():
            """In the page's margin, once it is painted."""
            blue, green, red, _ = screen.screen().root.get_image(4, 400, 1, 1, 2, 0xFFFFFF).data
            return (red or green or blue) and f"#{red:02x}{green:02x}{blue:02x}"

        game = start(**GNOME)
        assert game.wait_for(ground, "a first frame") == "#1a1917"
        settings.write_text("[org/gnome/desktop/a11y/interface]\nhigh-contrast=true\n")
        game.wait_for(lambda: ground() == "#ffffff", "high contrast")
