"""The `tarsas` command, with a server whose every table has the same seeded dice."""

import os
from functools import partial
from random import Random


def main():
    # Not at the top, since every worker process imports this file too.
    from tarsas import cli
    from tarsas.hosting import presence
    from tarsas.web import server

    server.create_app = partial(server.create_app, new_dice=partial(Random, 1))
    presence.GRACE = float(os.environ.get("TEST_GRACE", presence.GRACE))
    cli.main()


if __name__ == "__main__":
    main()
