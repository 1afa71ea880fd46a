"""Aethyr and its peers, each answering taps as fast as 1, 100 or 1,000 channels can make them."""

import time
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial

from benchmarks import report, rig
from benchmarks.peers import NOTATION
from tests.loopback.channel import Channel, is_private, roll_number
from tests.loopback.process import Process

_PEERS = {"floor": "floor", "tuned floor": "tuned", "d20": "d20", "Aethyr": None}
_REAL = "Aethyr, real-sized armies"  # At the most games only.
_TURNS = 7  # The bots take turns, so that other load on the machine falls on all alike.
_PLANS = {1: (10, 9), 100: (1, 6), 1000: (1, 3)}  # Games at once: sets of fresh games, and taps a game a turn.


@dataclass
class Tally:
    taps: int = 0
    rolls: int = 0
    deferred: int = 0
    seconds: float = 0
    bot_cpu: float = 0
    stand_in_cpu: float = 0

    async def turn(self, bot: Process, games: list[Channel], taps: int, *, peer: bool) -> None:
        before = time.perf_counter(), rig.cpu_seconds(bot), time.process_time()
        await rig.each(games, partial(self._press if peer else self._play, taps), at_once=len(games))
        self.seconds += time.perf_counter() - before[0]
        self.bot_cpu += rig.cpu_seconds(bot) - before[1]
        self.stand_in_cpu += time.process_time() - before[2]
        self.taps += taps * len(games)

    async def _press(self, taps: int, game: Channel) -> None:
        for _ in range(taps):
            await game.tap(game.card, NOTATION, game.red)

    async def _play(self, taps: int, game: Channel) -> None:
        for _ in range(taps):
            answer = await game.move()
            if is_private(answer) and not game.picker:
                raise RuntimeError(f"a tap was refused, which would flatter the figures: {answer['content']}")
            self.rolls += roll_number(answer) is not None
            self.deferred += game.last.deferred


async def _channels(bot: Process, count: int) -> list[Channel]:
    games = [Channel(bot.discord) for _ in range(count)]
    await rig.each(games, Channel.roll)
    return games


async def _games(name: str, bot: Process, count: int) -> list[Channel]:
    return await (_channels(bot, count) if _PEERS.get(name) else rig.crowd(bot, count, real=name == _REAL))


async def measure(count: int) -> dict[str, Tally]:
    sets, taps = _PLANS[count]
    tallies = {name: Tally() for name in (*_PEERS, *[_REAL] * (count == max(_PLANS)))}
    async with AsyncExitStack() as stack:
        bots = {name: await stack.enter_async_context(rig.running(_PEERS.get(name))) for name in tallies}
        for _ in range(sets):
            games = {name: await _games(name, bot, count) for name, bot in bots.items()}
            for _ in range(_TURNS):
                for name, bot in bots.items():
                    await tallies[name].turn(bot, games[name], taps, peer=bool(_PEERS.get(name)))
    return tallies


async def run() -> None:
    ratios = ("Of the floor", "By CPU", "Of the tuned floor")
    report.heading("Games", "Bot", "Taps a second", "CPU a tap", *ratios, "Deferred", "Bot busy", "Stand-in busy")
    for count in _PLANS:
        tallies = await measure(count)
        floor, tuned = tallies["floor"], tallies["tuned floor"]
        for name, tally in tallies.items():
            report.row(
                f"{count:,}",
                name,
                f"{tally.taps / tally.seconds:,.0f}",
                report.ms(tally.bot_cpu / tally.taps),
                f"{floor.seconds / tally.seconds:.2f}",
                f"{floor.bot_cpu / tally.bot_cpu:.2f}",
                f"{tuned.seconds / tally.seconds:.2f}",
                f"{tally.deferred / tally.taps:.0%}",
                f"{tally.bot_cpu / tally.seconds:.0%}",
                f"{tally.stand_in_cpu / tally.seconds:.0%}",
            )
    small, real = (tallies[name].rolls / tallies[name].taps for name in ("Aethyr", _REAL))
    print(f"\nAt {count:,} games, {small:.0%} of Aethyr's taps rolled dice, and {real:.0%} with real-sized armies.")
