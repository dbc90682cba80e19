"""Routes, the live socket, pages, the small script and the styles."""
