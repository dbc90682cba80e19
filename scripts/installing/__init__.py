"""What `play.py` and `check.py` install, with the standard library alone.

This file and those two are read by any Python 3, so they keep to old syntax.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this is where an older Python is turned away
    sys.exit(
        "Társas needs Python 3.11 or newer, and this is Python " + sys.version.split()[0] + ". "
        "Get a newer one from https://www.python.org/downloads/ and run the command with that."
    )
