"""Points discord.py at the stand-in, in any Python that is started with this folder on its path.

It fails closed. The process is given its token only here, once the redirect is in force, and can reach no other host.
"""

import os
import socket
import traceback

HOST = "127.0.0.1"


def _confine():
    def check(host):
        if host != HOST:
            raise PermissionError(f"only {HOST} may be reached, not {host!r}")

    def connect(self, address, real=socket.socket.connect):
        check(address[0])
        return real(self, address)

    def getaddrinfo(host, *rest, real=socket.getaddrinfo, **options):
        check(host)
        return real(host, *rest, **options)

    socket.socket.connect, socket.getaddrinfo = connect, getaddrinfo


def _redirect(port):
    import yarl
    from discord.gateway import DiscordWebSocket
    from discord.http import Route

    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port}/gateway")
    Route.BASE = f"http://{HOST}:{port}/api"
    if Route("GET", "/users/@me").url != f"http://{HOST}:{port}/api/users/@me":
        raise RuntimeError("this discord.py cannot be redirected")


try:
    _confine()
    _redirect(int(os.environ["LOOPBACK_PORT"]))
    os.environ["DISCORD_TOKEN"] = os.environ["LOOPBACK_TOKEN"]
except BaseException:  # Python would print the error and carry on.
    traceback.print_exc()
    os._exit(70)
