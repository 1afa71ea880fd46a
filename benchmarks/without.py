"""Aethyr with one of its shortcuts taken out: `python -m benchmarks.without`, with its name in WITHOUT."""

import asyncio
import os
import sys
from collections.abc import Callable
from typing import Any

import discord
from discord.http import Route

from bot import hosting
from bot.__main__ import main
from bot.referee import referee
from bot.rules.engine.edition import Edition
from bot.rules.old_world.edition import OldWorldEdition
from bot.text.wording.words import LANGUAGES, words
from bot.ui import shortcuts, visit


def _uvloop() -> None:
    hosting.run_on_the_fastest_loop = asyncio.run


def _tuning() -> None:
    hosting.tune = lambda client: None


def _pace() -> None:
    async def go_on() -> None:
        pass

    referee.keep_in_step = visit.keep_in_step = go_on


def _direct_send() -> None:
    async def send(interaction: discord.Interaction[Any], message: dict[str, Any], *, private: bool) -> None:
        await interaction.response.send_message(**message, ephemeral=private)

    shortcuts.send_message = send


def _skimming() -> None:
    shortcuts.skim_tapped_messages = lambda client: None


def _wording_cache() -> None:
    for t in map(words, LANGUAGES):
        t._template = t._word


def _memo() -> None:
    OldWorldEdition.grounds = Edition.grounds


SHORTCUTS: dict[str, Callable[[], None]] = {
    "uvloop": _uvloop,
    "tuning": _tuning,
    "pace": _pace,
    "the direct send": _direct_send,
    "skimming": _skimming,
    "the wording cache": _wording_cache,
    "the memo": _memo,
}

if __name__ == "__main__":
    if not Route.BASE.startswith("http://127.0.0.1:"):
        sys.exit("This runs only against the stand-in: python -m benchmarks shortcuts")
    SHORTCUTS[os.environ["WITHOUT"]]()
    main()
