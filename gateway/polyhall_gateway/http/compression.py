"""The one kind of JSON that the gateway compresses: a deck's pictures.

Every child loads them as a game starts. They hold no secret that their packed size could give away.
"""

import gzip

from starlette.responses import Response

from polyhall_gateway.http.caching import NO_STORE
from polyhall_gateway.http.call import Call
from polyhall_proto import pb

_LEVEL = 4
"""Higher levels hold up the event loop for little gain."""


def pictures_json(call: Call, pictures: pb.PolygonPictures) -> Response:
    body, headers = call.worded(pictures), NO_STORE
    if "gzip" in call.header(b"accept-encoding"):
        body = gzip.compress(body, _LEVEL, mtime=0)
        headers = NO_STORE | {"Content-Encoding": "gzip"}
    return Response(body, headers=headers, media_type="application/json")
