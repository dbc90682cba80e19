"""What bots are called, at a table and in the terminal."""

BOT_NAMES = ("Robi", "Csipi", "Zümi", "Kütyü", "Bitke", "Csavar")
