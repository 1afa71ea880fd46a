"""Settings, from the environment and from `.env` in the working directory."""

import logging
import os
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import load_dotenv


class BadSetting(Exception):
    """One line that names the setting and says how to mend it."""


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    database: Path = Path("aethyr.db")
    keep_ended_days: int | None = None
    log_level: str = "INFO"

    @classmethod
    def from_environment(cls) -> "Settings":
        try:
            load_dotenv(Path(".env"), encoding="utf-8-sig")
        except UnicodeEncodeError:
            raise BadSetting(".env holds letters that this system's locale lacks. Set LC_ALL=C.UTF-8.") from None
        except (OSError, ValueError) as error:
            raise BadSetting(f".env cannot be read ({error}). Save it as UTF-8 text.") from None
        days, level = _setting("KEEP_ENDED_DAYS"), _setting("LOG_LEVEL").upper() or cls.log_level
        if days and not (days.isdecimal() and len(days) <= 5):
            raise BadSetting(
                f"KEEP_ENDED_DAYS is {days!r}. Give a whole number of days, or leave it empty for forever."
            )
        if level not in logging.getLevelNamesMapping():
            raise BadSetting(f"LOG_LEVEL is {level!r}. Give DEBUG, INFO, WARNING or ERROR.")
        database = Path(_setting("DATABASE_PATH") or cls.database)
        try:
            database = database.expanduser()
        except RuntimeError:
            raise BadSetting(f"DATABASE_PATH is {database}, in a home that I cannot find. Give a full path.") from None
        return cls(_setting("DISCORD_TOKEN"), database, int(days) if days else None, level)


def _setting(name: str) -> str:
    return os.environ.get(name, "").strip()
