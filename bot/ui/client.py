"""The Discord client."""

import asyncio
import logging
import sqlite3
from collections import OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot.config import Settings
from bot.referee.referee import Referee
from bot.rules.refusal import Refusal
from bot.text.words import LANGUAGES, words
from bot.ui import descriptions
from bot.ui.serve import serve_tap
from bot.ui.visit import Interaction, visiting

log = logging.getLogger(__name__)

COGS = ("game", "wizards", "army", "channelling", "casting", "dispelling", "turns", "mistakes", "dice", "guide")
# Replies need none of these. They let the bot embed, attach, and post a result whose interaction has expired.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)
_REMEMBERED = 20_000


class Tree(app_commands.CommandTree["Aethyr"]):
    async def interaction_check(self, interaction: Interaction, /) -> bool:
        return self.client.is_new(interaction.id)

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        """Commands have their own error boundary, so this is for what fails before one starts."""
        async with visiting(interaction):
            outdated = app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
            raise Refusal("outdated-command") if isinstance(error, outdated) else error


class Aethyr(commands.AutoShardedBot):
    def __init__(self, settings: Settings, referee: Referee) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.settings = settings
        self.referee = referee
        self.stopping = False
        self._seen: OrderedDict[Hashable, None] = OrderedDict()
        self._working = 0
        self._idle = asyncio.Event()

    async def setup_hook(self) -> None:
        for language in LANGUAGES:
            words(language)
        for cog in COGS:
            await self.load_extension(f"cogs.{cog}")
        descriptions.describe(self.tree)
        await self.tree.set_translator(descriptions.Translator())
        await self.referee.close_restored_games()
        await self.tree.sync()
        if self.settings.keep_ended_days is not None:
            self.purge.start(self.settings.keep_ended_days)
        assert self.application_id
        log.info("Invite link: %s", discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS))

    async def on_interaction(self, interaction: Interaction) -> None:
        tapped = interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit)
        if tapped and self.is_new(interaction.id):
            await serve_tap(interaction)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for deleted in (channel, *getattr(channel, "threads", ())):
            await self.referee.close(deleted.id, "deleted")

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.referee.close(thread.thread_id, "deleted")

    @tasks.loop(hours=1)
    async def purge(self, days: int) -> None:
        try:
            if count := await self.referee.store.purge(days):
                log.info("Deleted %d games that ended over %d days ago", count, days)
        except sqlite3.Error as error:
            log.error("Could not delete old games: %s", error)

    def is_new(self, key: Hashable) -> bool:
        """Discord may deliver an interaction twice, as after a resumed connection."""
        if key in self._seen:
            return False
        self._seen[key] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        return True

    @contextmanager
    def once(self, key: Hashable | None) -> Iterator[None]:
        """Refuses a second go at the same key, unless the first was itself refused."""
        if key is not None and not self.is_new(key):
            raise Refusal("tapped-twice")
        try:
            yield
        except (Refusal, sqlite3.Error):
            self._seen.pop(key, None)
            raise

    @contextmanager
    def at_work(self) -> Iterator[None]:
        self._working += 1
        try:
            yield
        finally:
            self._working -= 1
            if not self._working:
                self._idle.set()

    async def finish_work(self, seconds: float) -> None:
        """Takes no new actions, and waits for those in flight. One that is cut off is shown after the restart."""
        self.stopping = True
        self.purge.cancel()
        self._idle.clear()
        if self._working:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._idle.wait(), seconds)
