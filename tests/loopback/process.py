"""The real process, started so that it can reach nothing but the stand-in."""

import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path

from tests.loopback.standin import TOKEN

PATIENCE = 60  # Seconds. Only a hang takes so long.
_PATH = os.pathsep.join(map(str, (Path(__file__).parent / "site", Path(__file__).parents[2])))


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


class Process:
    def __init__(self, discord, folder):
        self.discord, self.folder = discord, folder
        self.database = folder / "aethyr.db"
        self.child = self._reading = None
        self._output = bytearray()

    @property
    def log(self):
        """All that it has printed, over every start."""
        return self._output.decode(errors="replace")

    async def spawn(self, *arguments, module="bot", token=TOKEN, **settings):
        # Nothing is inherited, so neither is a real token. This one is handed over by `site/sitecustomize.py`.
        redirect = {"PYTHONPATH": _PATH, "LOOPBACK_PORT": str(self.discord.port), "LOOPBACK_TOKEN": token}
        self.child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", module, *arguments),
            cwd=self.folder,
            env={"DATABASE_PATH": str(self.database), **redirect, **settings},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reading = asyncio.create_task(self._read(self.child.stdout))

    async def start(self, *arguments, **options):
        """Returns once the bot is on the gateway."""
        gateway = self.discord.gateway
        sessions = len(gateway.identified)
        await self.spawn(*arguments, **options)
        await until(lambda: len(gateway.identified) > sessions or self._reading.done())
        assert not self._reading.done(), self.log

    async def run(self, *arguments, **options):
        await self.spawn(*arguments, **options)
        return await self.exit_code()

    async def exit_code(self):
        async with asyncio.timeout(PATIENCE):
            await self._reading
            return await self.child.wait()

    async def stop(self):
        self.child.terminate()
        return await self.exit_code()

    async def kill(self):
        if self.child:
            with suppress(ProcessLookupError):
                self.child.kill()
            await self.exit_code()

    async def _read(self, pipe):
        while chunk := await pipe.read(65536):
            self._output += chunk
