"""The `tarsas` command, which reports each sentence that it says in Hungarian without a translation."""

import gettext
import re
import sys

from tarsas.words.catalogs import PLATFORM, translations
from tests.support.seeded_server import main

COMMAND = (sys.executable, "-m", "tests.support.untranslated")


class LastResort(gettext.NullTranslations):
    def gettext(self, message):
        # One of nothing but blanks and punctuation is the same in any language.
        if re.search(r"[^\W\d]", re.sub(r"{.*?}", "", message)):
            print(f"Untranslated: {message!r}", file=sys.stderr, flush=True)
        return message

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)


def untranslated(output):
    return sorted(set(re.findall("Untranslated: (.*)", output)))


# A worker process imports this file under the second name.
if __name__ in ("__main__", "__mp_main__"):
    # Every game's catalog falls back on the platform's.
    translations(PLATFORM, "hu").add_fallback(LastResort())
if __name__ == "__main__":
    main()
