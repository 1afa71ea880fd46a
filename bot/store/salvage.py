"""Rebuilding a database that has a damaged page.

Games share pages, and SQLite can neither read, delete nor add rows on a damaged one. Left alone, it would stop the
purge, `/privacy` and, if new rows belong on it, every game. So all that can still be read is copied to fresh pages.
A game that lost a row it needs gets a blank in its place: it must read as damaged, and never as an earlier game.
"""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

log = logging.getLogger(__name__)


def is_damage(error: BaseException | None) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT


def set_aside(path: Path) -> Path:
    """Where the database is kept as it was before it was rebuilt, for a host with better tools."""
    return path.with_name(f"{path.name}.damaged")


def rebuild(path: Path) -> None:
    """Replaces the contents in one transaction, so open connections go on working. Nothing may write meanwhile."""
    with closing(sqlite3.connect(path)) as old, TemporaryDirectory(dir=path.parent) as folder:
        if _is_sound(old):
            return
        with closing(sqlite3.connect(Path(folder, "damaged.db"))) as copy:
            old.backup(copy)
        Path(folder, "damaged.db").replace(set_aside(path))
        with closing(sqlite3.connect(Path(folder, "draft.db"))) as new:
            _Salvage(old, new).run()
            new.backup(old)
    log.error("The database was damaged, and is rebuilt from what could be read. The old one is %s", set_aside(path))


def _is_sound(database: sqlite3.Connection) -> bool:
    with _up_to_damage():
        return database.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    return False


@contextmanager
def _up_to_damage() -> Iterator[None]:
    """Any other failure, such as a full disk, must stop the rebuilding before it drops rows that are sound."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise


class _Salvage:
    """Each table is read straight through. Past damage, its keys are listed from elsewhere and fetched one by one."""

    def __init__(self, old: sqlite3.Connection, new: sqlite3.Connection) -> None:
        self._old, self._new = old, new

    def run(self) -> None:
        self._schema()
        self._games()
        games = [game for (game,) in self._new.execute("SELECT id FROM games")]
        self._chains(games)
        # Either the table or its index holds every seat.
        self._copy("seats", "ORDER BY game")
        self._copy("seats", "ORDER BY user")
        # And every result.
        self._copy("results", "ORDER BY game")
        self._copy("results", "ORDER BY server")
        self._servers()
        self._armies()
        for table in ("shown", "buttons", "judged"):
            if not self._copy(table):
                for game in games:
                    self._copy(table, "WHERE game = ?", game)
        if not self._copy("journal"):
            for game in games:
                self._journal(game)
        self._packs()
        for table in ("chains", "seats", "journal", "packs", "shown", "buttons", "judged", "results"):
            self._new.execute(f"DELETE FROM {table} WHERE game NOT IN (SELECT id FROM games)")
        self._new.execute("DELETE FROM chains WHERE game IN (SELECT id FROM games WHERE ended_at)")
        self._new.commit()

    def _schema(self) -> None:
        for setting in ("page_size", "user_version"):
            [(value,)] = self._old.execute(f"PRAGMA {setting}")
            self._new.execute(f"PRAGMA {setting} = {value}")
        self._new.execute("PRAGMA secure_delete = ON")
        for (sql,) in self._old.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL"):
            self._new.execute(sql)

    def _games(self) -> None:
        """A lost game has no edition, and is ended so that the purge will take what is left of it."""
        if self._copy("games"):
            return
        with _up_to_damage():
            for game, channel in self._old.execute("SELECT id, channel FROM games INDEXED BY games_by_channel"):
                if not self._copy("games", "WHERE id = ?", game):
                    self._insert("games", (game, channel, "", "", "", int(time.time()), None, 0))

    def _servers(self) -> None:
        """One whose settings are lost must still be listed, or its games would outlive its removing the bot."""
        if self._copy("servers"):
            return
        for (server,) in self._new.execute("SELECT DISTINCT server FROM games WHERE server NOT NULL").fetchall():
            if not self._copy("servers", "WHERE id = ?", server):
                self._insert("servers", (server, None, None, None))

    def _armies(self) -> None:
        if self._copy("armies"):
            return
        with _up_to_damage():
            for (army,) in self._old.execute("SELECT id FROM armies INDEXED BY armies_by_user"):
                self._copy("armies", "WHERE id = ?", army)

    def _packs(self) -> None:
        """A lost one needs no blank: it never holds a game's last row, so its own rows read as missing."""
        if self._copy("packs"):
            return
        with _up_to_damage():
            for game, last in self._old.execute("SELECT game, last FROM packs ORDER BY game, last"):
                self._copy("packs", "WHERE game = ? AND last = ?", game, last)

    def _chains(self, games: list[int]) -> None:
        """With no row at all, a live game would be taken for one restored from a backup."""
        if self._copy("chains"):
            return
        for game in games:
            if not self._copy("chains", "WHERE game = ?", game):
                self._insert("chains", (game, b""))

    def _journal(self, game: int) -> None:
        with _up_to_damage():
            [(length,)] = self._old.execute("SELECT coalesce(max(seq), 0) FROM journal WHERE game = ?", (game,))
            for seq in range(1, length + 1):
                if not self._copy("journal", "WHERE game = ? AND seq = ?", game, seq):
                    self._insert("journal", (game, seq, b"", b""))
            return
        # The index is damaged too, so no row that was saved can be trusted to be the last.
        [(length,)] = self._new.execute("SELECT coalesce(max(seq), 0) FROM journal WHERE game = ?", (game,))
        self._insert("journal", (game, length + 1, b"", b""))

    def _copy(self, table: str, clause: str = "", *parameters: object) -> bool:
        """Says whether it reached every row."""
        with _up_to_damage():
            for row in self._old.execute(f"SELECT * FROM {table} {clause}", parameters):
                self._insert(table, row)
            return True
        return False

    def _insert(self, table: str, row: tuple[object, ...]) -> None:
        self._new.execute(f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(row))})", row)
