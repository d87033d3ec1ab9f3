"""Reads windows through AT-SPI. Runs in the system's Python, which has pyatspi.

Each line of input is a process id, and is answered with a line of JSON: that process's visible
controls.
"""

import json
import sys

import pyatspi
from gi.repository import GLib


def visible_controls(parent):
    for child in filter(None, parent):
        states = [pyatspi.stateToString(state) for state in child.getState().getStates()]
        if "showing" in states:
            has_text = "Text" in child.get_interfaces()
            yield {
                "role": child.getRoleName(),
                "name": child.name,
                "description": child.description,
                "text": child.queryText().getText(0, -1) if has_text else "",
                "states": states,
            }
            yield from visible_controls(child)


def controls_of(pid):
    for application in filter(None, pyatspi.Registry.getDesktop(0)):
        if application.get_process_id() == pid:
            application.set_cache_mask(pyatspi.cache.NONE)
            return list(visible_controls(application))
    return []


def answer(_source, _condition):
    if not (line := sys.stdin.readline()):
        pyatspi.Registry.stop()
        return False
    try:
        controls = controls_of(int(line))
    except Exception as error:  # a control vanished while it was read; the caller asks again
        print(repr(error), file=sys.stderr)
        controls = []
    print(json.dumps(controls), flush=True)
    return True


if __name__ == "__main__":
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, answer)
    pyatspi.Registry.start(gil=False)
