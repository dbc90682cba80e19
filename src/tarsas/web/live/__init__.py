"""What tables, lessons and replays share: a table as one viewer sees it, its frames, and the socket."""
