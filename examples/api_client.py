"""Plays Kocka Burger at random against a bot, through the JSON API. It needs only Python.

Usage: python api_client.py http://127.0.0.1:8642
"""

import json
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def call(url: str, body: object = None, token: str | None = None) -> Any:
    """A GET, or a POST if there is a body."""
    request = Request(url, None if body is None else json.dumps(body).encode())
    request.add_header("Content-Type", "application/json")
    if token:
        request.add_header("Authorization", f"Bearer {token}")
    with urlopen(request, timeout=30) as answer:
        return json.load(answer)


def play(server: str) -> None:
    seats = [{"name": "Anna"}, {"name": "Robi", "bot": "medium"}]
    table = call(f"{server}/api/tables", {"game": "burger", "seats": seats, "options": {"guests": 12}})
    url, token = f"{server}/api/tables/{table['id']}", table["tokens"][0]
    print(f"Watch at {server}/tables/{table['id']}")

    while (state := call(url, token=token))["actor"] is not None:
        if not state["legal"]:
            time.sleep(0.05)
            continue
        try:
            call(f"{url}/moves", {"move": random.choice(state["legal"]), "version": state["version"]}, token)
        except HTTPError as error:
            # 409: the table has moved on since we looked, so look again.
            if error.code != 409:
                raise

    view = state["view"]
    print("Won by", " and ".join(view["players"][seat]["name"] for seat in view["winners"]))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        play(sys.argv[1].rstrip("/"))
    except HTTPError as error:
        sys.exit(f"{error.code}: {error.read().decode()}")
    except OSError as error:
        sys.exit(f"Cannot reach the server: {error}")
