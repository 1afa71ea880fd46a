"""Where we reach under discord.py, to spare it parsing whole cards that we never read, and leaving them as garbage."""

from contextlib import suppress
from http import HTTPStatus
from typing import Any

import aiohttp
import discord
from discord.http import Route, json_or_text
from discord.webhook.async_ import AsyncWebhookAdapter, async_context, interaction_message_response_params
from yarl import URL

_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_UNTIMED = aiohttp.ClientTimeout()  # A reply has a time limit of its own.
_ROWS = "aethyr_rows"  # Our own key in an interaction's data.


def skim_tapped_messages(client: discord.Client) -> None:
    """Of the message that a button was on, only its id and flags are of use. A menu's rows are kept, unparsed."""
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def skim(data: dict[str, Any]) -> None:
        if message := data.get("message"):
            data["message"] = {"id": message["id"], "flags": message.get("flags", 0), "type": 0, "content": ""}
            if "values" in data["data"]:
                data["data"][_ROWS] = message.get("components", [])
        parse(data)

    parsers["INTERACTION_CREATE"] = skim


def rows_picked_from(interaction: discord.Interaction[Any]) -> list[dict[str, Any]]:
    """The components of the message whose menu was used, as Discord sent them."""
    data: Any = interaction.data
    rows: list[dict[str, Any]] = data[_ROWS]
    return rows


def let_go(interaction: discord.Interaction[Any]) -> None:
    """An interaction and its `response` hold each other, so both would stay until the garbage collector's next run."""
    with suppress(AttributeError):
        del interaction._cs_response  # type: ignore[attr-defined]


async def send_message(interaction: discord.Interaction[Any], message: dict[str, Any], *, private: bool) -> None:
    """As `interaction.response.send_message`, without asking Discord to send the message back."""
    sent = interaction_message_response_params(
        type=discord.InteractionResponseType.channel_message.value,
        flags=discord.MessageFlags(ephemeral=private),
        **message,
    )
    adapter = async_context.get()
    # A simulated Discord puts in an adapter of its own, and then nothing may go to the network.
    # With a file there is no payload, but a form of several parts.
    if type(adapter) is AsyncWebhookAdapter and sent.payload and await _first_try(interaction, sent.payload):
        return
    route = Route("POST", _CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token)
    await adapter.request(route, interaction._session, payload=sent.payload, multipart=sent.multipart, files=sent.files)


async def _first_try(interaction: discord.Interaction[Any], response: dict[str, Any]) -> bool:
    """Whether Discord took it, as it nearly always does. If not, discord.py's own retries should take over."""
    url = URL(Route.BASE + _CALLBACK.format(webhook_id=interaction.id, webhook_token=interaction.token), encoded=True)
    body = aiohttp.BytesPayload(discord.utils._to_json(response).encode(), content_type="application/json")
    try:
        async with interaction._session.post(url, data=body, timeout=_UNTIMED) as answer:
            if answer.status < HTTPStatus.MULTIPLE_CHOICES:
                return True
            if answer.status == HTTPStatus.TOO_MANY_REQUESTS or answer.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
                return False
            raise discord.HTTPException(answer, await json_or_text(answer))
    except aiohttp.ClientOSError:
        return False
