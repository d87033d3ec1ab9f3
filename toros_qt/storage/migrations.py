"""Brings the rows of earlier versions up to date, from whichever copy they are read."""

from collections.abc import Callable

from toros_qt.storage.rows import Row

# Version 1's checksum leaves the names out, so they are not taken from the file.
FIRST_COLUMNS = (
    *("id", "mode", "secret", "day", "guesses", "notes", "begun", "ended", "helped", "given_up"),
    *("bot_level", "bot_target", "bot_guesses", "bot_replies"),
)


def _to_version_2(_table: str, row: Row) -> Row:
    return row | {
        "bot_corrections": 0,
        "note_laps": "",
        "guest": 0,
        "played": None,
        "rules": "",
        "taken_back": 0,
        "rival": 0,
    }


# The first takes a row from version 1 to 2, and so on. A released one never changes.
MIGRATIONS: list[Callable[[str, Row], Row]] = [_to_version_2]


def latest() -> int:
    return len(MIGRATIONS) + 1


def migrated(table: str, row: Row, version: int) -> Row:
    for migration in MIGRATIONS[version - 1 :]:
        row = migration(table, row)
    return row


def superseded(row: Row, version: int, *, has_later_copy: bool) -> bool:
    """Whether a backup's row may hold what the player has since taken back.

    Version 1 kept no trace of an erased note, a corrected reply or a cancelled round.
    """
    if version > 1 or row["ended"]:
        return False
    return has_later_copy or not (row["guesses"] or row["bot_replies"])
