"""Many bot games, and the report on an edition's balance."""
