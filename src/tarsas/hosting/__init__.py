"""The running server's tables: their cache, bots' turns, sweeps and presence. It knows no HTTP."""
