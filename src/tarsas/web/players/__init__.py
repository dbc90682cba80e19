"""A player's own pages: their record, devices, notices and ladder."""
