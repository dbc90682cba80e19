"""Worker processes, under the server's pool and the batches of bot games."""
