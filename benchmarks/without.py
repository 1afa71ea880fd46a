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
from bot.text.wording import events
from bot.text.wording.words import LANGUAGES, Words, words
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
    shortcuts.rows_picked_from = lambda interaction: [row.to_dict() for row in interaction.message.components]
    shortcuts.let_go = lambda interaction: None


def _wording_cache() -> None:
    Words.__call__, Words.plain = Words.__call__.__wrapped__, Words.plain.__wrapped__
    events._faces, events._sum = events._faces.__wrapped__, events._sum.__wrapped__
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
