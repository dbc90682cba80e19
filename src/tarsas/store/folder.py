"""Where this user's database, saved games and shortcut files are kept."""

from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return platformdirs.user_data_path("tarsas", appauthor=False)
