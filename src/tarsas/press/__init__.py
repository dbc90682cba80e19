"""The print-and-play kit: a game's parts, laid out on paper with its rules, as a vector PDF."""
