"""Times any Qt program from outside, with real keys on a virtual X screen."""

import os
import subprocess
from contextlib import contextmanager
from math import inf
from pathlib import Path
from time import perf_counter, sleep

from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext import xtest
from Xlib.protocol.event import ClientMessage

PATIENCE = 60
MODIFIERS = {"ctrl": "Control_L", "alt": "Alt_L", "shift": "Shift_L"}


@contextmanager
def virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            display = Display(f":{server.stdout.readline().strip()}")
            display.screen().root.change_attributes(
                event_mask=X.SubstructureNotifyMask | X.StructureNotifyMask
            )
            display.sync()
            yield display
        finally:
            server.terminate()


class Program:
    def __init__(self, display, *command, **variables):
        self._display = display
        environment = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", **variables}
        environment["DISPLAY"] = display.get_display_name()
        self.longest_stall = 0
        started = perf_counter()
        self.process = subprocess.Popen(command, env=environment)
        self.window = self.focus_new_window()
        self.settle()
        self.start_up = perf_counter() - started

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.process.kill()
        self.process.wait()

    def new_window(self):
        return self._next(X.MapNotify).window

    def focus_new_window(self):
        window = self.new_window()
        window.set_input_focus(X.RevertToParent, X.CurrentTime)
        return window

    def settle(self):
        """Returns once what was sent has been handled and painted.

        Qt answers a ping as it reads it, before acting on the events read with it. Each further
        ping therefore waits for one more turn of its event loop: the key, the layout, the paint.
        """
        atom = self._display.get_atom
        ping = ClientMessage(
            window=self.window,
            client_type=atom("WM_PROTOCOLS"),
            data=(32, [atom("_NET_WM_PING"), 0, self.window.id, 0, 0]),
        )
        for _turn in range(4):
            sent = perf_counter()
            self.window.send_event(ping)
            while self._next(X.ClientMessage).data[1][0] != atom("_NET_WM_PING"):
                pass
            self.longest_stall = max(self.longest_stall, perf_counter() - sent)

    def send(self, *chords):
        for chord in chords:
            keys = chord.replace("_", "shift+minus").split("+")
            symbols = (XK.string_to_keysym(MODIFIERS.get(key, key)) or ord(key) for key in keys)
            codes = list(map(self._display.keysym_to_keycode, symbols))
            for code in codes:
                xtest.fake_input(self._display, X.KeyPress, code)
            for code in reversed(codes):
                xtest.fake_input(self._display, X.KeyRelease, code)
        self._display.flush()

    def press(self, *chords):
        for chord in chords:
            self.send(chord)
            self.settle()

    def pixels(self, area):
        return self.window.get_image(*area, X.ZPixmap, 0xFFFFFFFF).data

    def time(self, area, *chords, before=None):
        """The seconds from those keys until that part of the screen looks different."""
        before, started = before or self.pixels(area), perf_counter()
        self.send(*chords)
        while self.pixels(area) == before:
            waited = perf_counter() - started
            assert waited < PATIENCE, "the window never changed"
            sleep(waited / 50)
            if waited > 0.05:  # long enough to watch for stalls
                self.settle()
        taken = perf_counter() - started
        self.settle()
        return taken

    def time_to_rest(self, area, *chords, watch=3):
        """The seconds from those keys until that part of the screen last changes."""
        seen, started = self.pixels(area), perf_counter()
        changed = inf
        self.send(*chords)
        while perf_counter() < started + watch:
            if (now := self.pixels(area)) != seen:
                seen, changed = now, perf_counter()
            sleep(0.005)
        return changed - started

    def peak_mib(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    def cpu_seconds(self):
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(each.read_text().split()[0]) for each in threads) / 1e9

    def _next(self, kind):
        while (event := self._display.next_event()).type != kind:
            pass
        return event
