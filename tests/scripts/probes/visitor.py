"""Stands in for the browser, inside the server's network namespace: `visitor.py REPORT URL`.

It starts each game and fetches all that the pages name, but never leaves the server.
"""

import json
import re
import sys
import traceback
from pathlib import Path
from urllib.parse import urljoin

import httpx
from websockets.sync.client import connect

NAMED = re.compile(r"""(?:\b(?:href|src)=|\burl\(|\bfrom |\bimport[ (])["']([^"']+)|\burl\(([^"')]+)""")


def visit(home):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+", home), home
    fetched, tables = {}, {}
    with httpx.Client(base_url=home, trust_env=False, timeout=30) as client:

        def fetch(path):
            answer = client.get(path)
            text = "" if answer.headers["content-type"].startswith("font/") else answer.text
            fetched[path] = {"status": answer.status_code, "text": text}
            for match in NAMED.finditer(text):
                named = urljoin(path, match[1] or match[2]).partition("#")[0]
                if named.startswith("/static/") and named not in fetched:
                    fetch(named)

        fetch("/")
        for game in ("burger", "goals"):
            fetch(f"/new/{game}")
            started = client.post(f"/new/{game}", data={"quick": "yes"})
            assert started.status_code == 303, started.text
            fetch(page := started.headers["location"])
            with connect(f"{home.replace('http', 'ws')}{page}/live", proxy=None) as socket:
                tables[game] = {"page": page, "frame": socket.recv(30)}
    return {"fetched": fetched, "tables": tables}


if __name__ == "__main__":
    report, url = Path(sys.argv[1]), sys.argv[2]
    try:
        seen = visit(url)
    except Exception:
        # A failing exit would make Python try the next browser, which is a real one.
        seen = {"error": traceback.format_exc()}
    report.with_suffix(".part").write_text(json.dumps(seen | {"url": url}))
    report.with_suffix(".part").replace(report)
