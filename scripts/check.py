#!/usr/bin/env python3
"""Installs what the checks need, and runs them all.

usage: python3 scripts/check.py [--full] [pytest's arguments]

--full adds whole games, long fault tests, Firefox and WebKit. See docs/development.md.
"""

import os
import subprocess
import sys
import time

from installing.commands import INTERRUPTED
from installing.environment import Environment
from installing.getting import get_programs
from installing.places import ROOT


def checks(pytest_arguments: list[str]) -> dict[str, list[str]]:
    return {
        "lint": ["ruff", "check", "."],
        "format": ["ruff", "format", "--check", "."],
        "types": ["mypy"],
        "imports": ["lint-imports"],
        "tests": ["pytest", "--numprocesses=2", "--dist=worksteal", *pytest_arguments],
    }


def run(environment: Environment, commands: dict[str, list[str]]) -> list[str]:
    """Runs every check, even after one has failed, and gives the names of those that did."""
    failed = []
    for name, (program, *arguments) in commands.items():
        print("\n== " + " ".join([program, *arguments]), flush=True)
        began = time.monotonic()
        if subprocess.call([environment.program(program), *arguments], cwd=ROOT) != 0:
            failed.append(name)
        print(f"== {name}: {'FAILED' if name in failed else 'ok'} in {time.monotonic() - began:.0f} s")
    return failed


def conclude(failed: list[str], missing: list[str]) -> int:
    in_ci = os.environ.get("CI", "").lower() == "true"
    outcome = "under CI=true that is a failure" if in_ci else "the tests that need it were SKIPPED"
    print()
    for program in missing:
        print(f"{program} could not be found or installed: {outcome}. See docs/development.md.")
    if in_ci:
        failed = failed + missing
    if failed:
        print("FAILED: " + ", ".join(failed))
        return 1
    print("All other checks passed." if missing else "All checks passed.")
    return 0


def main(arguments: list[str]) -> int:
    if arguments in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    environment = Environment("check")
    environment.prepare()
    missing = get_programs(environment.python, "--full" in arguments)
    return conclude(run(environment, checks(arguments)), missing)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
