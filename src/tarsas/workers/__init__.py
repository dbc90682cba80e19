"""The one kind of worker process, under a server's pool and the batches of bot games."""
