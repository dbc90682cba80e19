"""Files and texts in: editions and records, and their problems with their lines."""
