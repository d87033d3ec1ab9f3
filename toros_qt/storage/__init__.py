"""The player's rounds on disk: SQLite, its backups, and the export file."""
