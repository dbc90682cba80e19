"""To come."""

from starlette.routing import BaseRoute

ROUTES: list[BaseRoute] = []
