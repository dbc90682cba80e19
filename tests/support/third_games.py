"""Pig, installed as a third game: today's example, the released one, and changed copies of either."""

import shutil
import subprocess
import sys
import zipfile

from tests.support.command import ROOT

EXAMPLE, RELEASED = ROOT / "examples" / "pig", ROOT / "tests" / "samples" / "pig-0.1"


def install(project, folder, files=()):
    """The environment of a process that finds the project's wheel, with these files added or replaced."""
    shutil.copytree(project, folder / "project")
    for name, text in dict(files).items():
        file = folder / "project" / "tarsas_pig" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}"]
    subprocess.run(build, cwd=folder / "project", check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return {"PYTHONPATH": str(folder / "site")}
