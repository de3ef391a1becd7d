"""Lets the pages of other sites call the API, if the operator names them."""

from collections.abc import Sequence

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import Response
from starlette.types import ASGIApp

from polyhall_gateway.http.errors import problem_response
from polyhall_gateway.http.refusals import OriginNotAllowed

_EXPOSED = ("Content-Disposition", "ETag", "Retry-After", "X-Request-Id")
_PREFLIGHT_SECONDS = 7200


class _CrossOrigin(CORSMiddleware):
    def preflight_response(self, request_headers: Headers) -> Response:
        response = super().preflight_response(request_headers)
        if response.status_code == 200:
            return response
        return problem_response(OriginNotAllowed(), request_headers)


def open_to(origins: Sequence[str], app: ASGIApp) -> ASGIApp:
    """Goes outermost, so that a page can read a busy server's refusal too."""
    if not origins:
        return app
    return _CrossOrigin(
        app,
        allow_origins=origins,
        allow_methods=["*"],
        allow_headers=["*"],
        expose_headers=_EXPOSED,
        max_age=_PREFLIGHT_SECONDS,
    )
