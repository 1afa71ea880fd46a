"""Has charts drawn, one at a time, each by a process that then ends.

On a thread, matplotlib would take the GIL from every game, and keep its memory for good.
"""

import asyncio
import logging
import os
import sys
from asyncio.subprocess import PIPE
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from bot import memory
from bot.text.charts import Chart

log = logging.getLogger(__name__)

MOST_IN_LINE = 5  # Whoever would wait longer is better served by the text at once.
LONGEST_DRAWING = 20.0  # Seconds.
# The bot's own search path is handed over whole, so -S spares the process from working it out again.
_PROGRAM = ("-S", "-m", "bot.ui.pictures.plotting")
_ROOT = str(Path(__file__).parents[3])


class Plotter:
    def __init__(self, turn: asyncio.Lock) -> None:
        """`turn`: held while a chart is drawn, and by any other work that needs much memory."""
        self._in_line = 0
        self._turn = turn

    async def png(self, chart: Chart) -> bytes | None:
        """None if it cannot be drawn, or not soon."""
        if self._in_line >= MOST_IN_LINE:
            return None
        self._in_line += 1
        try:
            async with self._turn, asyncio.timeout(LONGEST_DRAWING):
                with TemporaryDirectory(prefix="aethyr-chart-", ignore_cleanup_errors=True) as folder:
                    return await _draw(chart, folder)
        except OSError as trouble:  # A timeout is one.
            log.warning("Could not draw a chart: %s", str(trouble) or "it took too long")
            return None
        finally:
            self._in_line -= 1


async def _draw(chart: Chart, folder: str) -> bytes:
    await asyncio.to_thread(memory.give_back)
    process = await asyncio.create_subprocess_exec(
        sys.executable, *_PROGRAM, stdin=PIPE, stdout=PIPE, stderr=PIPE, cwd=folder, env=_environment(folder)
    )
    try:
        picture, complaints = await process.communicate(msgspec.json.encode(chart))
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
    if process.returncode:
        last_words = complaints.decode(errors="replace").strip().rpartition("\n")[2]
        raise ChildProcessError(last_words or f"its process ended with status {process.returncode}")
    return picture


def _environment(folder: str) -> dict[str, str]:
    """Without the token, or any setting of the host's that would change the picture."""
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith(("DISCORD", "MPL", "MATPLOT"))
    }
    return inherited | {
        "PYTHONPATH": os.pathsep.join(str(Path(path).absolute()) for path in (_ROOT, *sys.path)),
        "MPLCONFIGDIR": folder,  # A service's home is often read-only.
        "MPL_IGNORE_SYSTEM_FONTS": "1",  # Its own has Cyrillic, and a search for others can take many seconds.
        "OPENBLAS_NUM_THREADS": "1",  # Or numpy starts a thread, with its buffers, for each core.
    }
