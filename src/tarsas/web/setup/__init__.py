"""Setting a table up."""
