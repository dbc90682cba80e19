"""Many tables at once, beside boardgame.io with a trivial game on its FlatFile store. Needs Linux and Node.

Each table has two players on two sockets, and a move is timed from its sending until the other player has it.
Half of our tables play each game. Every measurement has a fresh server on 127.0.0.1 and a fresh database.
"""

import argparse
import resource
import shutil
import signal
import sys
import tempfile
from pathlib import Path

from table_load import machine, scenarios
from table_load.client import TOOLS, install_packages
from table_load.processes import Failed

SCENARIOS = {
    "paced": scenarios.paced,
    "flat-out": scenarios.flat_out,
    "crowd": scenarios.crowd,
    "experts": scenarios.experts,
    "long-game": scenarios.long_game,
    "idle": scenarios.idle,
}


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--scenarios", nargs="+", choices=SCENARIOS, default=list(SCENARIOS), help="which to run")
    add("--tables", type=int, default=200, help="that move")
    add("--rate", type=float, default=2, help="moves a second at each table")
    add("--seconds", type=float, default=30, help="of play, for each measurement")
    add("--warm-up", type=float, default=5, help="seconds of play before each measurement")
    add("--crowd", type=int, default=2000, help="tables open in `crowd`, of which --tables move")
    add("--experts", type=int, default=10, help="tables of experts in `experts`")
    add("--people", type=int, default=10, help="tables of people in `experts`")
    add("--long-game", type=int, default=5000, help="moves in `long-game`")
    add("--waves", type=int, default=3, help="of new tables in `idle`")
    add("--no-peer", action="store_true", help="leave boardgame.io out")
    add("--folder", type=Path, default=TOOLS, help="on a real disk, to hold the databases for a while")
    add(
        "--profile",
        type=Path,
        metavar="FILE",
        help="profile our server while it is measured, in one of paced, flat-out and crowd: "
        "FILE.prof is cProfile's, of the main thread; FILE.svg is py-spy's flame graph, FILE.txt its stacks",
    )
    args = parser.parse_args()
    if min(args.tables, args.rate, args.seconds, args.warm_up, args.waves, args.experts, args.people) <= 0:
        parser.error(
            "--tables, --rate, --seconds, --warm-up, --waves, --experts and --people must be above 0"
        )
    if "crowd" in args.scenarios and args.crowd < args.tables:
        parser.error("--crowd must be at least --tables")
    if args.long_game < 10 * scenarios.STRETCHES:
        parser.error(f"--long-game must be at least {10 * scenarios.STRETCHES}")
    if args.profile:
        if args.scenarios not in (["paced"], ["flat-out"], ["crowd"]):
            parser.error("--profile needs --scenarios with one of paced, flat-out and crowd")
        if args.profile.suffix != ".prof" and not shutil.which("py-spy"):
            parser.error("py-spy is not on the PATH: install it, or name a FILE.prof for cProfile")
    return args


def run(args: argparse.Namespace) -> None:
    args.folder.mkdir(parents=True, exist_ok=True)
    if machine.file_system(args.folder) in ("tmpfs", "ramfs"):
        raise Failed(f"{args.folder} is in memory, where a commit costs nothing. Choose another --folder.")
    # Every page is a socket at each end, and children inherit the limit.
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    install_packages()
    print(machine.description(args.folder), flush=True)
    for name in args.scenarios:
        with tempfile.TemporaryDirectory(prefix="tables-", dir=args.folder) as folder:
            print()
            for line in SCENARIOS[name](args, Path(folder).resolve()):
                print(line, flush=True)


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        run(arguments())
    except Failed as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
