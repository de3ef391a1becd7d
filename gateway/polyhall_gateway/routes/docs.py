"""The API's reference page. Swagger UI is served from here, so it needs no internet."""

from functools import cache
from importlib.resources import files

from fastapi import Response

from polyhall_gateway.http.call import Call
from polyhall_gateway.http.refusals import NoSuchFile
from polyhall_gateway.http.routing import Routes

routes = Routes("docs")

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Polyhall API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/docs/swagger-ui.css">
<main id="reference"></main>
<script src="/docs/swagger-ui-bundle.js"></script>
<script src="/docs/start.js"></script>
"""
_START = """SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#reference",
  deepLinking: true,
  displayOperationId: true,
  defaultModelsExpandDepth: 0,
  validatorUrl: null,
});
"""
_MEDIA_TYPES = {
    "start.js": "text/javascript",
    "swagger-ui-bundle.js": "text/javascript",
    "swagger-ui.css": "text/css",
}
_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {"Content-Security-Policy": _POLICY, "Cache-Control": "public, max-age=3600"}


@routes.get("/docs", documented=False)
async def get_reference(call: Call) -> Response:
    return Response(_PAGE, headers=_HEADERS, media_type="text/html")


@routes.get("/docs/{name}", documented=False)
async def get_reference_file(call: Call, name: str) -> Response:
    if name not in _MEDIA_TYPES:
        raise NoSuchFile
    content = _START if name == "start.js" else _swagger_ui(name)
    return Response(content, headers=_HEADERS, media_type=_MEDIA_TYPES[name])


@cache
def _swagger_ui(name: str) -> bytes:
    return (files("fastapi_swagger.resources") / name).read_bytes()
