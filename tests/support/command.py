"""Running the real `tarsas` command."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
TARSAS = (sys.executable, "-m", "tarsas")


def environment(**variables: str) -> dict[str, str]:
    """The same output wherever the tests run: no forced colour, and one encoding."""
    kept = {key: value for key, value in os.environ.items() if key not in ("FORCE_COLOR", "TTY_COMPATIBLE")}
    return with_test_modules(kept | {"PYTHONIOENCODING": "utf-8"} | variables)


def with_test_modules(variables):
    return variables | {"PYTHONPATH": os.pathsep.join(filter(None, [variables.get("PYTHONPATH"), str(ROOT)]))}


def tarsas(*arguments: object, **variables: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [*TARSAS, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=environment(**variables),
        timeout=120,
    )


def refusal(*arguments: object) -> str:
    """The message for bad input: one line on standard error, nothing on standard output, and status 1."""
    done = tarsas(*arguments)
    assert (done.returncode, done.stdout) == (1, ""), done.stderr
    assert done.stderr.startswith("tarsas: ") and done.stderr.count("\n") == 1, done.stderr
    return done.stderr
