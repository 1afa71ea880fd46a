"""The websocket half of the stand-in: one session, which can be dropped and resumed."""

import asyncio
from collections import deque
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from tests.loopback import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


class Gateway:
    def __init__(self):
        self.url = ""
        self.ready = asyncio.Event()
        self.identified = []  # Each IDENTIFY's data.
        self.resumes = 0
        self.closed_with = None
        self._socket = self._transport = None
        self._sequence = 0
        self._backlog = deque(maxlen=2000)

    async def dispatch(self, event, data):
        """While the socket is down, the event waits for a resume."""
        self._sequence += 1
        frame = msgspec.json.encode({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._backlog.append((self._sequence, frame))
        if self.ready.is_set():
            with suppress(ConnectionError):
                await self._socket.send_frame(frame, WSMsgType.TEXT)

    def drop(self):
        self.ready.clear()
        self._transport.abort()

    async def close(self, code):
        """For good. A client that loses the code along with the socket, and comes back, is given it again."""
        self.closed_with = code
        self.ready.clear()
        await self._socket.close(code=code)

    async def invalidate(self):
        self.ready.clear()
        await self._socket.send_json({"op": INVALID_SESSION, "d": False})

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        self._socket, self._transport = socket, request.transport
        with suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._answer(socket, **frame.json())
        if self._socket is socket:
            self.ready.clear()
        return socket

    async def _answer(self, socket, op, d):
        if op == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif self.closed_with:
            await socket.close(code=self.closed_with)
        elif op == IDENTIFY:
            self.identified.append(d)
            self._backlog.clear()
            self.ready.set()
            session = {"session_id": "session", "resume_gateway_url": self.url, "shard": [0, 1], "user": payloads.BOT}
            await self.dispatch("READY", session | {"guilds": [{"id": payloads.GUILD, "unavailable": True}]})
            await self.dispatch("GUILD_CREATE", payloads.GUILD_INFO)
        elif op == RESUME:
            self.resumes += 1
            self.ready.set()
            for frame in [frame for sequence, frame in self._backlog if sequence > d["seq"]]:
                await socket.send_frame(frame, WSMsgType.TEXT)
            await self.dispatch("RESUMED", {})
