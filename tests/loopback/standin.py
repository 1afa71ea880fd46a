"""A stand-in for Discord on 127.0.0.1, for running the real process against."""

import asyncio
import time
from collections import defaultdict, deque
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import count

import msgspec
from aiohttp import web

from tests.loopback import payloads
from tests.loopback.gateway import Gateway

HOST = "127.0.0.1"
TOKEN = "stand-in.token.0123456789"
INTERACTION_TOKEN = "interaction-token-"
_DEFERRALS = (5, 6)


@dataclass(slots=True)
class Exchange:
    """One interaction, and what the bot made of it."""

    payload: dict
    answer: asyncio.Future  # The first message, whether it came as the response or as a follow-up.
    sent: float = field(default_factory=time.perf_counter)
    acknowledged_after: float | None = None
    deferred: bool = False


def reply(body, status=200, **headers):
    # discord.py reads JSON only under exactly this content type.
    return web.Response(body=msgspec.json.encode(body), status=status, content_type="application/json", headers=headers)


def error(status, code=0):
    return reply({"code": code, "message": f"error {code or status}"}, status)


class StandIn:
    def __init__(self, remember):
        self.port = 0
        self.gateway = Gateway()
        self.ids = count(1_450_000_000_000_000_000)
        self.commands = []
        self.posts = defaultdict(list)  # Every message, public or private, by channel.
        self.files = defaultdict(list)
        self.faults = defaultdict(deque)  # By route and channel. Each takes over one request: see `faults`.
        self._exchanges = {}
        self._remember = remember

    async def interact(self, where, user, allowed, kind, data, message=None):
        interaction_id = next(self.ids)
        token = f"{INTERACTION_TOKEN}{interaction_id}-{where['id']}"
        payload = payloads.interaction(interaction_id, token, where, user, allowed, kind, data)
        if message:
            payload["message"] = message
        exchange = self._exchanges[token] = Exchange(payload, asyncio.get_running_loop().create_future())
        await self.gateway.dispatch("INTERACTION_CREATE", payload)
        return exchange

    def application(self):
        app = web.Application(client_max_size=30_000_000)
        route = app.router.add_route
        route("POST", "/api/interactions/{id}/{token}/callback", partial(self._serve, "callback", self._callback))
        route("POST", "/api/webhooks/{id}/{token}", partial(self._serve, "followup", self._followup))
        route("PATCH", "/api/webhooks/{id}/{token}/messages/@original", partial(self._serve, "edit", self._edit))
        route("POST", "/api/channels/{channel}/messages", partial(self._serve, "channel", self._channel))
        route("GET", "/api/users/@me", partial(self._serve, "login", self._login))
        route("GET", "/api/oauth2/applications/@me", partial(self._serve, "application", self._application))
        route("GET", "/api/gateway/bot", partial(self._serve, "gateway", self._gateway))
        route("PUT", "/api/applications/{id}/commands", partial(self._serve, "commands", self._register))
        route("GET", "/gateway", self.gateway.serve)
        return app

    async def _serve(self, name, handler, request):
        where = request.match_info
        channel = int(where.get("channel") or where.get("token", "0").rpartition("-")[2])
        if request.content_type == "multipart/form-data":
            form = await request.post()
            sent = msgspec.json.decode(form["payload_json"])
            self.files[channel].append(form["files[0]"].file.read())
        else:
            sent = msgspec.json.decode(await request.read() or b"null")
        proceed = partial(handler, request, channel, sent)
        if faults := self.faults.get((name, channel)):
            return await faults.popleft()(proceed)
        return proceed()

    def _callback(self, request, channel, sent):
        exchange = self._exchanges.get(request.match_info["token"])
        if exchange is None or exchange.acknowledged_after is not None:
            return error(400, 40060)
        exchange.acknowledged_after = time.perf_counter() - exchange.sent
        exchange.deferred = sent["type"] in _DEFERRALS
        resource = {"type": sent["type"]}
        if not exchange.deferred:
            resource["message"] = self._post(channel, sent["data"], request.match_info["token"])
        if request.query.get("with_response") not in ("1", "true", "True"):
            return web.Response(status=204)
        return reply({"interaction": {"id": exchange.payload["id"], "type": 2}, "resource": resource})

    def _followup(self, request, channel, sent):
        exchange = self._exchanges.get(request.match_info["token"])
        if exchange and exchange.acknowledged_after is None:
            return error(404, 10015)
        return reply(self._post(channel, sent, request.match_info["token"]))

    def _edit(self, request, channel, sent):
        return reply(payloads.message(next(self.ids), channel, sent))

    def _channel(self, request, channel, sent):
        return reply(self._post(channel, sent))

    def _post(self, channel, sent, token=None):
        message = payloads.message(next(self.ids), channel, sent)
        if self._remember:
            self.posts[channel].append(message)
        exchange = self._exchanges.get(token) if self._remember else self._exchanges.pop(token, None)
        if exchange and not exchange.answer.done():
            exchange.answer.set_result(message)
        return message

    def _login(self, request, channel, sent):
        return reply(payloads.BOT) if request.headers.get("Authorization") == f"Bot {TOKEN}" else error(401)

    def _application(self, request, channel, sent):
        return reply(payloads.APPLICATION_INFO)

    def _gateway(self, request, channel, sent):
        return reply({"url": self.gateway.url, "shards": 1, "session_start_limit": {}})

    def _register(self, request, channel, sent):
        self.commands = sent
        return reply([])


@asynccontextmanager
async def stand_in(*, remember=True):
    """`remember`: keep every message, as tests need and a benchmark does not."""
    discord = StandIn(remember)
    runner = web.AppRunner(discord.application(), access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, 0, backlog=4096).start()
        discord.port = runner.addresses[0][1]
        discord.gateway.url = f"ws://{HOST}:{discord.port}/gateway"
        yield discord
    finally:
        await runner.cleanup()
