"""The database as a file: claiming it, bringing it up to date, and copying it."""

import os
import re
import sqlite3
from contextlib import closing, suppress
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

# File managers and editors leave files of their own beside the scripts: `.DS_Store`, `001_games copy.sql`.
_SCRIPT = re.compile(r"\d{3}_[a-z_]+\.sql")
MIGRATIONS = sorted(
    (file for file in files(__package__).joinpath("migrations").iterdir() if _SCRIPT.fullmatch(file.name)),
    key=lambda script: script.name,
)
FORMAT_VERSION = len(MIGRATIONS)
LEAST_SQLITE = (3, 32)  # Before it a statement took 999 parameters, and a busy commit has thousands.


class UnusableDatabase(Exception):
    """Says, in a line for the host, why the file cannot be used."""


def check_sqlite() -> None:
    """Python uses the system's SQLite, which may be old, or built without the JSON functions."""
    with closing(sqlite3.connect(":memory:")) as database, suppress(sqlite3.OperationalError):
        if sqlite3.sqlite_version_info >= LEAST_SQLITE and database.execute("SELECT json_array()").fetchone():
            return
    least = ".".join(map(str, LEAST_SQLITE))
    raise UnusableDatabase(
        f"Aethyr needs SQLite {least} or later with its JSON functions, and this Python has {sqlite3.sqlite_version}"
    )


def claim(path: Path) -> sqlite3.Connection:
    """Keeps other processes off the database until the connection closes, or this process dies.

    The lock is SQLite's own, on an empty file beside the database, so it works wherever SQLite does.
    """
    check_sqlite()
    if not (folder := path.resolve().parent).is_dir():
        raise UnusableDatabase(f"the folder {folder} does not exist")
    if path.is_dir():
        raise UnusableDatabase("it is a folder; name a file in it")
    lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=0, isolation_level=None, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise UnusableDatabase("another Aethyr is running on it; stop that one first") from None
        raise
    return lock


def migrate(path: Path) -> None:
    """Makes the database, or applies the migrations that it lacks, each in one transaction."""
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        version = _version(database)
        database.execute("PRAGMA journal_mode = WAL")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            database.executescript(f"BEGIN; {script.read_text('utf-8')} PRAGMA user_version = {number}; COMMIT;")
        # Finds out now, and not at the first roll, if the file cannot be written.
        database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def back_up(path: Path, copy: Path) -> int:
    """Writes a consistent copy while the bot runs, and returns how many games it holds.

    Playing on from a copy would reuse keys that have since been revealed, so it holds no unused keys at all.
    A bot started on it closes the games that were live.
    """
    if not path.is_file():
        raise UnusableDatabase("there is no such file")
    if copy.exists():
        raise FileExistsError(f"{copy} exists; choose a new name")
    # Built aside, so that no copy with keys in it ever bears the backup's name.
    with TemporaryDirectory(dir=copy.parent) as folder:
        draft = Path(folder, "draft.db")
        with closing(sqlite3.connect(path)) as source:
            if not _version(source):
                raise UnusableDatabase("it holds no games")
            source.execute("VACUUM INTO ?", (os.fspath(draft),))
        with closing(sqlite3.connect(draft, isolation_level=None)) as database:
            database.executescript("PRAGMA secure_delete = ON; DELETE FROM chains;")
            (games,) = database.execute("SELECT count(*) FROM games").fetchone()
        draft.replace(copy)
    return int(games)


def _version(database: sqlite3.Connection) -> int:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > FORMAT_VERSION:
        raise UnusableDatabase(f"a newer Aethyr saved it (format {version}; this reads {FORMAT_VERSION}); upgrade")
    if not version and database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise UnusableDatabase("it is some other program's database")
    return int(version)
