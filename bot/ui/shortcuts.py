"""Where we reach under discord.py, to spare it parsing whole cards that we never read, and leaving them as garbage."""

from contextlib import suppress
from typing import Any

import discord
from discord.http import Route
from discord.webhook.async_ import async_context, interaction_message_response_params

_PRIVATE = discord.MessageFlags(ephemeral=True)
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
        flags=_PRIVATE if private else discord.utils.MISSING,
        **message,
    )
    path = "/interactions/{webhook_id}/{webhook_token}/callback"
    route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
    await async_context.get().request(
        route, interaction._session, payload=sent.payload, multipart=sent.multipart, files=sent.files
    )
