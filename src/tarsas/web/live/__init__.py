"""A table's open pages: the socket, what each page is sent, and what it may ask."""
