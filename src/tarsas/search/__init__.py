"""Search and learned evaluation that know no game."""
