"""Points discord.py at the stand-in, in any Python that is started with this folder on its path.

It fails closed. The process is given its token only here, once the redirect is in force, and can reach no other host.
"""

import os
import socket
import traceback
from importlib.util import find_spec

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
    if find_spec("uvloop"):
        _confine_uvloop(check)


def _confine_uvloop(check):
    """It looks names up, and may connect, in C."""
    from uvloop import Loop

    def getaddrinfo(self, host, *rest, real=Loop.getaddrinfo, **options):
        check(host)
        return real(self, host, *rest, **options)

    def sock_connect(self, sock, address, real=Loop.sock_connect):
        check(address[0])
        return real(self, sock, address)

    def create_connection(self, protocol, host=None, *rest, real=Loop.create_connection, **options):
        check(host or HOST)  # With no host, it is handed a socket that has been connected already.
        return real(self, protocol, host, *rest, **options)

    Loop.getaddrinfo, Loop.sock_connect, Loop.create_connection = getaddrinfo, sock_connect, create_connection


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
