"""One live game: seats, secrets, versions, dice and bots' turns. It knows no HTTP."""
