"""A private desktop: a virtual screen, a session bus, a view of its controls and an empty home."""

import json
import os
import signal
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tests.end_to_end.today import ZONE
from tests.end_to_end.waiting import PATIENCE


class Control(NamedTuple):
    role: str
    name: str
    description: str
    text: str
    states: list[str]


class Desktop:
    def __init__(self, home: Path):
        self.home = home
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "LANG": "C.UTF-8",
            "TZ": ZONE,
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
            "QT_LOGGING_RULES": "qt.accessibility.atspi.warning=false",  # about our own reader
        }
        self._processes = []

    def open(self):
        # Without -noreset the server would restart whenever its last client left.
        number = self._serve("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24")
        self.environment["DISPLAY"] = f":{number}"
        bus = self._serve("dbus-daemon", "--session", "--nofork", "--print-address")
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = bus
        reader = ["/usr/bin/python3", "-I", Path(__file__).with_name("atspi_reader.py")]
        self._reader = self.start(reader, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.read(0)  # once it answers, it is listening

    def close(self):
        for process in reversed(self._processes):
            with process, suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)

    def start(self, command, environment=None, **options):
        """The process and its children end with the desktop. None unsets a variable."""
        merged = self.environment | (environment or {})
        process = subprocess.Popen(
            command,
            env={name: value for name, value in merged.items() if value is not None},
            cwd=self.home,
            start_new_session=True,
            encoding="utf-8",
            **options,
        )
        self._processes.append(process)
        return process

    def output_of(self, *command):
        options = {"env": self.environment, "encoding": "utf-8", "timeout": PATIENCE}
        return subprocess.run(command, stdout=subprocess.PIPE, **options).stdout

    def clipboard(self):
        return self.output_of("xclip", "-out", "-selection", "clipboard")

    def read(self, pid):
        print(pid, file=self._reader.stdin, flush=True)
        return [Control(**each) for each in json.loads(self._reader.stdout.readline())]

    def _serve(self, *command):
        """Starts a server that prints its address when it is ready."""
        address = self.start(command, stdout=subprocess.PIPE).stdout.readline().strip()
        assert address, f"{command[0]} did not start"
        return address
