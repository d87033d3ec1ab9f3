#!/bin/sh
# Sets up and plays, passing on the game's flags; with `test`, sets up and runs pytest.
for python in python3 python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$(dirname "$0")/run.py" "$@"
    fi
done
echo "Toros y vacas needs Python 3.11 or later." >&2
exit 1
