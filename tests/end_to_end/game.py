"""The installed game, seen and worked from outside as a player would."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import mkstemp

from tests.end_to_end.waiting import PATIENCE, wait_for

COMMAND = Path(os.environ.get("TOROS_COMMAND") or Path(sys.executable).with_name("toros")).resolve()


class Game:
    def __init__(self, desktop, flags, environment):
        self._desktop = desktop
        # A file, because xclip inherits it and would hold a pipe open.
        log, self._log = mkstemp(".log", dir=desktop.home)
        self.process = desktop.start([COMMAND, *flags], environment, stdout=log, stderr=log)
        os.close(log)

    def focus(self):
        """Waits for the window and gives it the keyboard, as a window manager would."""
        search = ("xdotool", "search", "--onlyvisible", "--pid", str(self.process.pid))
        window = self.wait_for(lambda: self._desktop.output_of(*search).split(), "a window")[0]
        self._desktop.output_of("xdotool", "windowfocus", "--sync", window)
        self.wait_for(self.focused, "a control with the focus")
        return self

    def press(self, *keys):
        """Real key events, by xdotool's names: "1", "Return", "ctrl+shift+c"."""
        self._desktop.output_of("xdotool", "key", *keys)

    def guess(self, code):
        self.press(*code, "Return")

    def quit(self):
        self.press("ctrl+q")
        assert self.exit_status() == 0, self.output()

    def kill(self):
        self.process.kill()
        self.exit_status()

    def exit_status(self):
        return self.process.wait(PATIENCE)

    def output(self):
        return Path(self._log).read_text("utf-8", "replace")

    def controls(self):
        return self._desktop.read(self.process.pid)

    def focused(self):
        # From the end, because Qt always calls the current tab focused too.
        return next((each for each in self.controls()[::-1] if "focused" in each.states), None)

    def text(self):
        """All that the window says, a line for each control."""
        return "\n".join(f"{each.name} {each.text}".strip() for each in self.controls())

    def wait_to_show(self, wanted):
        self.wait_for(lambda: wanted in self.text(), repr(wanted))

    def wait_for(self, condition, what):
        def holds():
            assert self.process.poll() is None, f"The game ended:\n{self.output()}"
            return condition()

        return wait_for(holds, lambda: f"{what}. On screen:\n{self.text()}\n{self.output()}")

    def workers(self):
        """The ids of the solver's live processes, also after the game has gone."""
        found = []
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                ours = os.getsid(int(folder.name)) == self.process.pid
                if ours and b"--worker" in (folder / "cmdline").read_bytes():
                    found.append(int(folder.name))
        return found
