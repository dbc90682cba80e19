"""A table used through the JSON API."""

import httpx

TWO = [{"name": "Anna"}, {"name": "Béla"}]

# It keeps neither cookies nor connections, so every request is a stranger's and may follow a restart.
_transport = httpx.HTTPTransport(verify=False, limits=httpx.Limits(max_keepalive_connections=0))


def request(server, method, path, token=None, headers=None, **body):
    headers = ({"Authorization": f"Bearer {token}"} if token else {}) | (headers or {})
    client = httpx.Client(transport=_transport, trust_env=False, timeout=30)
    return client.request(method, server.url + path, headers=headers, **body)


def error(answer, status):
    """The message of a refusal, which must have this status and the promised shape."""
    assert answer.status_code == status, answer.text
    assert list(answer.json()) == ["error"]
    return answer.json()["error"]


class ApiTable:
    def __init__(self, server, table_id, tokens):
        self.server = server
        self.id = table_id
        self.tokens = tokens
        self.path = f"/api/tables/{table_id}"

    @classmethod
    def create(cls, server, game="burger", seats=TWO, headers=None, **more):
        body = {"game": game, "seats": seats, **more}
        answer = request(server, "POST", "/api/tables", headers=headers, json=body)
        assert answer.status_code == 201, answer.text
        return cls(server, answer.json()["id"], answer.json()["tokens"])

    def through(self, server):
        return ApiTable(server, self.id, self.tokens)

    def state(self, seat=None):
        answer = request(self.server, "GET", self.path, None if seat is None else self.tokens[seat])
        assert answer.status_code == 200, answer.text
        return answer.json()

    def send(self, seat, move, version):
        body = {"move": move, "version": version}
        return request(self.server, "POST", f"{self.path}/moves", self.tokens[seat], json=body)

    def next_move(self, rng=None):
        """The arguments of `send` for a legal move: the first, or any."""
        state = self.state(self.state()["actor"])
        return state["actor"], rng.choice(state["legal"]) if rng else state["legal"][0], state["version"]

    def play(self, rng=None):
        answer = self.send(*self.next_move(rng))
        assert answer.status_code == 200, answer.text
        return answer.json()
