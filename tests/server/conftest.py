from tests.web.conftest import browser, own_server, screens, server

__all__ = ["browser", "own_server", "screens", "server"]
