"""What all games share in words: translation, money, plurals and the lines of a log."""
