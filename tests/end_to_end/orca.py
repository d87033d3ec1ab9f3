"""The real Orca, unchanged, heard through its debug log."""

import json
import os
import re
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import gettempdir
from threading import Thread

from tests.end_to_end.waiting import wait_for

# Of a text with several lines, it takes the first.
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)(?:' ?(?:voice=\w+)? ?(?:\{|\[|None|$)|$)")
END_OF_EVENT = "^^^^^"
SETTINGS = {
    "general": {"enableKeyEcho": False},
    "profiles": {"default": {"profile": ["Default", "default"]}},
    "pronunciations": {},
    "keybindings": {},
}


@contextmanager
def running_orca(desktop):
    """Waits its turn, because Orca refuses to start while its user runs another."""
    import fcntl  # not on Windows

    (desktop.home / "user-settings.conf").write_text(json.dumps(SETTINGS))
    desktop.start(["openbox"])  # gives the keyboard to a dialog, and takes it back
    log, terminal = os.openpty()  # to a file, Orca would write only once in a while
    command = ["orca", "--user-prefs", desktop.home, "--debug-file", os.ttyname(terminal)]
    mute = {"SPEECHD_CMD": "/bin/false", "GSETTINGS_BACKEND": "memory"}
    with Path(gettempdir(), f"toros-orca-{os.getuid()}.lock").open("w") as turn:
        fcntl.flock(turn, fcntl.LOCK_EX)
        process = desktop.start(command, mute, stdin=subprocess.DEVNULL)
        try:
            yield Orca(desktop, process, log)
        finally:
            process.kill()
            process.wait()
            os.close(terminal)


class Orca:
    def __init__(self, desktop, process, log):
        self._desktop, self._process = desktop, process
        self._said = []  # all that it says about one event is one item
        self._unheard = 0
        self._started = False
        Thread(target=self._listen, args=[log], daemon=True).start()
        self._wait_for(lambda: self._started, "Orca to start")

    def hear(self, pattern, *keys):
        """Presses the keys, and listens until Orca says that. Returns the match."""
        if keys:
            self._desktop.output_of("xdotool", "key", *keys)

        def found():
            while self._unheard < len(self._said):
                self._unheard += 1
                if match := re.search(pattern, self._said[self._unheard - 1]):
                    return match
            return None

        return self._wait_for(found, repr(pattern))

    def move_to(self, pattern, key="Tab"):
        """Presses the key, and listens, until Orca says that."""
        for _ in range(60):
            if match := re.search(pattern, self.hear(r"^(?!notification).+", key)[0]):
                return match
        raise AssertionError(f"{key} never reached {pattern!r}. {self._transcript()}")

    def said_once(self, *phrases):
        for phrase in phrases:
            assert self._transcript().count(phrase) == 1, f"{phrase!r}. {self._transcript()}"

    def _listen(self, log):
        phrases, unfinished = [], ""
        with suppress(OSError), os.fdopen(log, encoding="utf-8", errors="replace") as lines:
            for part in lines:
                line, unfinished = unfinished + part, ""
                if speech := SPEECH.search(line):
                    phrases += speech[1].split()
                    self._started = True
                elif "SPEECH OUTPUT: '" in line and END_OF_EVENT not in line:
                    unfinished = line.replace("\n", " ")  # a text of several lines
                elif END_OF_EVENT in line and phrases:
                    self._said.append(" ".join(phrases))
                    phrases = []

    def _wait_for(self, condition, what):
        def holds():
            assert self._process.poll() is None, "Orca ended. Is another one running?"
            return condition()

        return wait_for(holds, lambda: f"{what}. {self._transcript()}")

    def _transcript(self):
        return "\n".join(("Orca said:", *self._said))
