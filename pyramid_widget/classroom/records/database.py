"""The SQLite file: its schema, its migrations and its transactions."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from ...game.errors import SetupError

FILE_NAME = "classes.sqlite3"
APPLICATION_ID = 0x50595244  # "PYRD"
PATIENCE = 30  # Seconds to wait for another writer.

# Entry N takes a file from schema version N to N + 1. Add to the end, and never edit one.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE classes (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            code TEXT NOT NULL UNIQUE,
            salt TEXT NOT NULL)""",
        """CREATE TABLE pupils (
            id TEXT PRIMARY KEY,
            class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
            name TEXT NOT NULL)""",
        """CREATE TABLE marks (
            pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
            mark TEXT NOT NULL,
            PRIMARY KEY (pupil_id, mark))""",
        """CREATE TABLE attempts (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            class_id INTEGER NOT NULL,
            pupil_id TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
            id TEXT NOT NULL,
            record TEXT NOT NULL,
            UNIQUE (class_id, id))""",
        "CREATE INDEX attempts_by_pupil ON attempts (pupil_id)",
        """CREATE TABLE settings (
            class_id INTEGER REFERENCES classes ON DELETE CASCADE,
            key TEXT NOT NULL,
            value TEXT NOT NULL)""",
        "CREATE UNIQUE INDEX settings_by_key ON settings (ifnull(class_id, 0), key)",
        "CREATE TABLE changes (count INTEGER NOT NULL)",
        "INSERT INTO changes VALUES (0)",
    ),
)


class Database:
    """One connection, which threads take turns on. Any number of processes may have their own."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._turn = threading.RLock()
        if folder.exists() and not folder.is_dir():
            raise SetupError("{path} is a file, not a folder.", path=folder)
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # SQLite gives its side files the permissions of this one.
        with suppress(FileExistsError):
            os.close(os.open(self.path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
        with self._explained():
            self._connection = sqlite3.connect(
                self.path, timeout=PATIENCE, isolation_level=None, check_same_thread=False
            )
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def _prepare(self) -> None:
        version = self._version()
        for pragma in ("foreign_keys = ON", "secure_delete = ON", "temp_store = MEMORY"):
            self.rows(f"PRAGMA {pragma}")
        with self._explained():
            self._use_write_ahead_log()
        if version < len(MIGRATIONS):
            with self.transaction():
                # Read again, since another process may have got there first.
                for migration in MIGRATIONS[self._version() :]:
                    for statement in migration:
                        self.change(statement)
                self.change(f"PRAGMA application_id = {APPLICATION_ID}")
                self.change(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _version(self) -> int:
        ((owner, version, tables),) = self.rows(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        )
        if owner != APPLICATION_ID and (owner or version or tables):
            raise SetupError("{path} belongs to another program.", path=self.path)
        if version > len(MIGRATIONS):
            raise SetupError(
                "{path} has schema version {found}, and this release reads up to {known}. "
                "Upgrade pyramid-widget.",
                path=self.path,
                found=version,
                known=len(MIGRATIONS),
            )
        return int(version)

    def _use_write_ahead_log(self) -> None:
        """So that reading a report holds up no pupil. SQLite does not wait for this one lock."""
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                (mode,) = self._connection.execute("PRAGMA journal_mode = WAL").fetchone()
                break
            except sqlite3.OperationalError as error:
                if "locked" not in str(error) or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
        if mode == "wal":  # A commit then outlives its process without waiting for the disk.
            self._connection.execute("PRAGMA synchronous = NORMAL")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            raise SetupError("Cannot use {path}: {cause}.", path=self.path, cause=error) from None
        except sqlite3.DatabaseError as error:
            if type(error) is not sqlite3.DatabaseError:
                raise
            raise self.damaged() from None

    def damaged(self) -> SetupError:
        return SetupError(
            "{path} is damaged. Move it out of its folder, then restore a backup.", path=self.path
        )

    def rows(self, statement: str, *values: object) -> list[Any]:
        with self._turn, self._explained():
            return self._connection.execute(statement, values).fetchall()

    def change(self, statement: str, *values: object) -> int:
        return self.change_many(statement, [values])

    def change_many(self, statement: str, rows: Sequence[Sequence[object]]) -> int:
        """Run a statement once for each row of values, and count the rows that it changed."""
        with self.transaction():
            return sum(max(0, self._connection.execute(statement, row).rowcount) for row in rows)

    @contextmanager
    def transaction(self, *, writing: bool = True) -> Iterator[None]:
        """All or nothing, on one state of the file. An inner one is part of the outer."""
        with self._turn, self._explained():
            connection = self._connection
            if connection.in_transaction:
                yield
                return
            before = connection.total_changes
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                yield
                if connection.total_changes != before:
                    connection.execute("UPDATE changes SET count = count + 1")
                connection.commit()
            except BaseException:
                connection.rollback()
                raise

    def scrub(self) -> None:
        """Rewrite the file and empty its log, so that no deleted byte stays in either."""
        self.rows("VACUUM")
        deadline = time.monotonic() + PATIENCE
        while self.rows("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]:
            if time.monotonic() > deadline:
                raise SetupError(
                    "Erased, but traces stay in {path} until other programs close it.",
                    path=self.path,
                )
            time.sleep(0.01)

    def close(self) -> None:
        with self._turn:
            self._connection.close()
