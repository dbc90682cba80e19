"""Imported at start-up by an installed Python: notes every host that it binds, calls or looks up."""

import os
import sys
from pathlib import Path

HOST_OF = {
    "socket.bind": lambda _, address: address,
    "socket.connect": lambda _, address: address,
    "socket.sendto": lambda _, address: address,
    "socket.sendmsg": lambda _, address: address,
    "socket.getaddrinfo": lambda host, *_: (host,),
    "socket.gethostbyname": lambda host: (host,),
    "socket.gethostbyaddr": lambda host: (host,),
    "socket.getnameinfo": lambda address: address,
}


def note(event, arguments):
    # Only an internet address is a tuple; a Unix socket's is a path.
    if event in HOST_OF and isinstance(address := HOST_OF[event](*arguments), tuple):
        with Path(os.environ["NETWORK_LOG"]).open("a") as log:
            print(address[0], file=log)


if "NETWORK_LOG" in os.environ:
    sys.addaudithook(note)
