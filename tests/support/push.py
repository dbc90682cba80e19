"""A stand-in for a browser maker's push service, on loopback. It holds the browser's keys too."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import b64urlencode


class PushService(ThreadingHTTPServer):
    """A path's first part says how it is answered: with that status, or not at all for `hang`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.connections, self.received, self.redirects_to = 0, [], ""
        self.is_closing = threading.Event()

    def subscription(self, path, origin=None):
        public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": b64urlencode(public), "auth": b64urlencode(self.secret)}
        return {"endpoint": f"{origin or self.url}/{path}", "expirationTime": None, "keys": keys}

    def notices(self, table_id):
        return [message for _, message in self.received if table_id in message["path"]]

    def verify_request(self, request, client_address):
        self.connections += 1
        return True

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.is_closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        plain = http_ece.decrypt(body, private_key=service.key, auth_secret=service.secret)
        service.received.append((self.headers, json.loads(plain)))
        if (answer := self.path.split("/")[1]) == "hang":
            service.is_closing.wait()
            return
        self.send_response(int(answer))
        self.send_header("Location", service.redirects_to)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *what):
        """Quiet."""
