import os
from pathlib import Path

import pytest

from bot.config import BadSetting, Settings


@pytest.fixture
def read(tmp_path, monkeypatch):
    def read(dotenv=None, **environment):
        monkeypatch.setattr(os, "environ", {"HOME": "/home/host", **environment})
        if dotenv is not None:
            (tmp_path / ".env").write_bytes(dotenv)
        return Settings.from_environment()

    monkeypatch.chdir(tmp_path)
    return read


def test_with_nothing_set_games_are_kept_for_ever_in_the_working_directory(read):
    assert read() == Settings("", Path("aethyr.db"), None, "INFO")


def test_the_example_file_gives_the_defaults(read):
    assert read((Path(__file__).parents[1] / ".env.example").read_bytes()) == Settings()


def test_the_environment_wins_over_the_file(read):
    settings = read(b"DISCORD_TOKEN=filed\nKEEP_ENDED_DAYS=0\n", DISCORD_TOKEN="set")
    assert (settings.token, settings.keep_ended_days) == ("set", 0)


def test_a_file_saved_by_notepad_and_typed_loosely_is_read(read):
    typed = b'\xef\xbb\xbfDISCORD_TOKEN = " abc "\r\nexport DATABASE_PATH=~/my games.db\r\nLOG_LEVEL=debug # note\r\n'
    assert read(typed) == Settings("abc", Path("/home/host/my games.db"), None, "DEBUG")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("KEEP_ENDED_DAYS", days) for days in ("-1", "1.5", "30 days", "9" * 5000)),
        ("LOG_LEVEL", "loud"),
        ("DATABASE_PATH", "~no-such-user/games.db"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_value_names_its_setting(read, name, value):
    with pytest.raises(BadSetting, match=f"^{name} is "):
        read(**{name: value})


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_a_file_in_another_encoding_is_refused_with_the_cure(read, encoding):
    with pytest.raises(BadSetting, match="Save it as UTF-8"):
        read("DATABASE_PATH=é.db\nDISCORD_TOKEN=abc\n".encode(encoding))


def test_printing_the_settings_does_not_show_the_token(read):
    assert "secret" not in repr(read(DISCORD_TOKEN="secret"))
