"""`aethyr demo`."""

import asyncio
import io
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.config import Settings
from bot.demo import autoplay
from bot.demo.club import Club, open_club

ROUNDS = 6
TOKEN_HELP = """To play on Discord itself:
  1. At https://discord.com/developers/applications, make an application. On its Bot page, choose Reset Token.
  2. Put DISCORD_TOKEN=<that token> in a file named .env in this folder.
  3. Run `aethyr run` (or `make run`), and open the invite link that it logs."""


async def demo(edition: str, language: str, *, auto: bool, port: int | None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    with TemporaryDirectory() as folder:
        async with open_club(Settings(database=Path(folder, "demo.db"))) as club:
            await autoplay.set_up(club, edition, language)
            if auto:
                await autoplay.play(club, ROUNDS)
                _print_cards(club, 0)
                return
            while await autoplay.move(club) != "cast":
                pass
            opening = len(club.posts) - 1
            await autoplay.move(club)
            _print_cards(club, opening)
            async with club.page(port) as address:
                print(f"Play on in your browser, switching between Red and Blue:\n\n  {address}\n")
                print(f"{TOKEN_HELP}\n\nCtrl+C ends the demo. Its game is not kept.")
                await asyncio.Event().wait()


def _print_cards(club: Club, first: int) -> None:
    for post in club.posts[first:]:
        if not post.private:
            print(club.readable(post.content))
            for line in club.readable(f"{post.embed}\n{post.footer}".strip()).splitlines():
                print(f"┃ {line}")
            print(" ".join(f"[{label}]" for label in post.labels), end="\n\n")
