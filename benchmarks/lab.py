"""The lab's CPU time and peak memory as a run grows tenfold, beside `simulate`, which takes no notes."""

import argparse
import os
import subprocess
import sys
import tempfile

# macOS counts a process's peak memory in bytes, and Linux in KiB.
A_MIB = 2**20 if sys.platform == "darwin" else 2**10


def cost(arguments: list[str]) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "tarsas", *arguments]
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"tarsas {' '.join(arguments)} failed.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / A_MIB


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=200, help="of the smaller run")
    parser.add_argument("--bot", default="easy", help="a quick one shows the lab's own cost best")
    args = parser.parse_args()
    alike = f"{args.game} --edition reference --bots {args.bot},{args.bot} --seed 1 --workers 1"
    commands = {"lab": f"lab {alike} --players 2 --parts balance", "simulate": f"simulate {alike}"}
    print("| command | games | CPU seconds | peak MiB |")
    print("|---|--:|--:|--:|")
    for name, command in commands.items():
        # One game shows what it costs to start.
        for games in (1, args.games, 10 * args.games):
            seconds, memory = cost([*command.split(), "--games", str(games)])
            print(f"| `{name}` | {games:,} | {seconds:.1f} | {memory:.1f} |", flush=True)


if __name__ == "__main__":
    main()
