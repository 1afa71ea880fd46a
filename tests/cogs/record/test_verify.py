"""`aethyr verify` on what `/game export` posts. The dice are the chain's own, since scripted ones prove nothing."""

import json
import re

import pytest

from bot.__main__ import main
from bot.dice.proof import MOST_BYTES
from tests.cogs import battles


@pytest.fixture
def verify(tmp_path, monkeypatch, capsys):
    """Whether the command succeeded, and what it said."""

    def verify(content, *options):
        file = tmp_path / "export.json"
        if content is not None:
            file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        monkeypatch.setattr("sys.argv", ["aethyr", "verify", str(file), *options])
        try:
            main()
        except SystemExit as failure:
            return False, failure.code
        return True, capsys.readouterr().out

    return verify


async def play(club):
    """The commitment, and the export of three rolls: the pools, one with a table die, and a charge."""
    await battles.set_up(club, battles.ARCHMAGE, battles.WEIRDNOB, table_dice=True)
    await club.red.slash("game begin")
    await club.red.slash("roll", dice="3d6", rolled="4")
    await club.blue.slash("roll", dice="2d6 натиск")
    commitment = re.search("[0-9a-f]{64}", club.posts[0].content)[0]
    return commitment, await (await club.red.slash("game export")).read_file()


async def test_an_export_verifies_in_mid_game_when_saved_again_and_after_the_end(club, verify):
    commitment, export = await play(club)
    proved = f"Proved: 3 rolls, 8 dice in all, follow in unbroken order from the commitment {commitment},"
    good, said = verify(export)
    assert good
    assert said.startswith(proved)
    assert "Now compare that commitment" in said
    assert "1 die was thrown at the table" in said

    edited = json.dumps(json.loads(export), indent=2, ensure_ascii=False).replace("\n", "\r\n").encode("utf-8-sig")
    assert "That is the commitment that you gave." in verify(edited, "--commitment", commitment.upper())[1]

    await club.red.tap("End the game", await club.red.slash("game end"))
    assert verify(await (await club.blue.tap("Export")).read_file()) == (True, said)


async def test_tampering_names_the_first_bad_roll(club, verify):
    _, export = await play(club)

    def flip(dice):
        dice[-1] = 7 - dice[-1]

    for tamper, complaint in [
        (lambda game: flip(game["rolls"][1]["dice"]), "Roll 2 is bad: its dice"),
        (lambda game: game["rolls"][1].update(key="0" * 64), "Roll 2 is bad: its key"),
        (lambda game: game["rolls"].pop(1), "Roll 2 is missing"),
        (lambda game: game["rolls"].reverse(), "Roll 1 is missing or out of order"),
        (lambda game: flip(game["history"][-1]["events"][0]["dice"]), "Roll 3 is bad: the history shows other dice"),
    ]:
        tamper(game := json.loads(export))
        good, said = verify(game)
        assert (good, said[: len(complaint)]) == (False, complaint)
    assert "another commitment" in verify(export, "--commitment", "0" * 64)[1]
    assert "cut short" in verify(export[:-20])[1]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [(None, "Cannot read"), (b"", "cut short"), (b"%PDF\xff", "not JSON"), ({"army": []}, "not a game's export")],
)
def test_junk_gets_one_line(verify, content, complaint):
    good, said = verify(content)
    assert not good
    assert complaint in said
    assert "\n" not in said


def test_a_huge_file_is_not_read(verify):
    assert verify(b" " * (MOST_BYTES + 1)) == (False, "This file is over 64 MB, which is too big to check.")
