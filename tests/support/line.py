"""A table's socket, or a lesson's, used as a page uses it."""

import json
from contextlib import ExitStack, closing

from websockets.sync.client import connect

from tarsas.web.visitor import COOKIE
from tests.support.seeding import DEVICE


def cookie(device):
    return {"Cookie": f"{COOKIE}={device}"} if device else {}


class Line(closing):
    def __init__(self, server, table_id, device=DEVICE, query="", headers=None, under="tables"):
        connecting = connect(
            f"ws{server.url.removeprefix('http')}/{under}/{table_id}/live?{query}",
            additional_headers=cookie(device) | (headers or {}),
            proxy=None,
            max_size=None,
            max_queue=None,
            close_timeout=1,
        )
        super().__init__(self)
        self._open = ExitStack()
        self.socket = self._open.enter_context(connecting)
        self.messages = []
        self.version = -1
        self.first = self.receive()

    def close(self):
        self._open.close()

    def receive(self, seconds=20):
        message = json.loads(self.socket.recv(timeout=seconds))
        self.messages.append(message)
        self.version = message.get("version", self.version)
        return message

    def wait_for(self, condition):
        """The first message from now on that meets the condition."""
        while not condition(message := self.receive()):
            pass
        return message

    def reach(self, version):
        while self.version < version:
            self.receive()

    def send(self, do, **fields):
        self.socket.send(json.dumps({"do": do, "version": self.version} | fields))

    def answer(self):
        return self.wait_for(lambda message: "answered" in message)

    def ask(self, do, **fields):
        self.send(do, **fields)
        return self.answer()

    def do(self, do, **fields):
        answer = self.ask(do, **fields)
        assert "refused" not in answer, answer
        return answer


def text_of(message):
    """All that a message holds, with its markup unescaped enough to search."""
    return json.dumps(message, ensure_ascii=False)
