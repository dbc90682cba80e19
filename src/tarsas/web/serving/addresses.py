"""Listening on a port, and the addresses at which others can reach it."""

import errno
import ipaddress
import os
import socket

import ifaddr

from tarsas.core.errors import BadInput, quoted

USUAL_PORT = 8642
THIS_COMPUTER = "127.0.0.1"
EVERYWHERE = "0.0.0.0"


def listen(host: str, port: int | None) -> socket.socket:
    """With no port, the usual one, or any free one if that is taken."""
    try:
        return _bound(host, USUAL_PORT if port is None else port)
    except (socket.gaierror, UnicodeError):
        raise BadInput("Cannot listen on {host}: there is no such host.", host=quoted(host)) from None
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise BadInput(
                "Cannot listen on {host}: it is not an address of this computer.", host=quoted(host)
            ) from None
        if port is None:
            return listen(host, 0)
        if error.errno == errno.EADDRINUSE:
            raise BadInput(
                "Port {port} is already in use. Stop the program on it, or pick another with --port.",
                port=port,
            ) from None
        raise BadInput(
            "Cannot listen on port {port}: {cause}.", port=port, cause=os.strerror(error.errno or 0)
        ) from None


def _bound(host: str, port: int) -> socket.socket:
    family, _, _, _, address = socket.getaddrinfo(
        host, port, socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_STREAM
    )[0]
    listener = socket.create_server(address, family=family, backlog=2048)
    # Connections inherit this. Without it a small frame can wait 40 ms for the one before to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def home_network_addresses() -> list[str]:
    """This computer's IPv4 addresses, those that home routers hand out first."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [address for address in found if not address.startswith(("127.", "169.254."))]
    return sorted(
        usable, key=lambda address: (not address.startswith("192.168."), not address.startswith("10."))
    )


def urls_of(listener: socket.socket) -> tuple[str, str | None]:
    """The address of a listening socket on this computer, and for other devices if they can reach it."""
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    if not address.is_unspecified:
        return url(host, port), None if address.is_loopback else url(host, port)
    if address.version == 6:
        return url("::1", port), None
    return url(THIS_COMPUTER, port), next((url(found, port) for found in home_network_addresses()), None)


def checked_network(text: str) -> str:
    try:
        ipaddress.ip_network(text)
    except ValueError:
        raise BadInput(
            "A proxy is an address or a network, such as 10.0.0.0/8, not {text}.", text=quoted(text)
        ) from None
    return text
