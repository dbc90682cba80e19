"""The hardware and software that the figures belong to."""

import os
import platform
import re
import subprocess
from pathlib import Path


def file_system(folder: Path) -> str:
    return _output("df", "--output=fstype", str(folder)).split()[-1]


def description(folder: Path) -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    return (
        f"{model[1] if model else platform.machine()}, {len(os.sched_getaffinity(0))} cores, "
        f"{memory:.0f} GiB, {file_system(folder)}; Python {platform.python_version()}, "
        f"Node {_output('node', '--version').removeprefix('v')}; load average {os.getloadavg()[0]:.1f} "
        "at the start. The load client shares the cores. CPU is a share of one core."
    )


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
