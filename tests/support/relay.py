"""A bad line on loopback between a browser and a server: it can hold what the browser sends, or be cut."""

import contextlib
import socket
import threading


class Relay:
    def __init__(self, server):
        self._port = server.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._flowing = threading.Event()
        self._flowing.set()
        self._is_cut = False
        self._is_deaf = False
        self._ends = []
        self.has_held = False

    def hold(self):
        self._flowing.clear()

    def deafen(self):
        """What the browser sends still arrives, but the answers are lost."""
        self._is_deaf = True

    def cut(self):
        self._is_cut = True
        for end in self._ends:
            _hang_up(end)

    def mend(self):
        self._is_cut = self._is_deaf = False
        self._flowing.set()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.cut()
        self._flowing.set()
        _hang_up(self._listener)
        for end in (self._listener, *self._ends):
            end.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if self._is_cut:
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", self._port))
                self._ends += [near, far]
                threading.Thread(target=self._carry, args=(near, far, True), daemon=True).start()
                threading.Thread(target=self._carry, args=(far, near, False), daemon=True).start()

    def _carry(self, source, target, may_hold):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if may_hold and not self._flowing.is_set():
                    self.has_held = True
                    self._flowing.wait()
                if may_hold or not self._is_deaf:
                    target.sendall(data)
        _hang_up(target)


def _hang_up(end):
    with contextlib.suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
