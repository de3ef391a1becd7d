"""What `polyhall up --hosted` says while the server has no district."""

import json
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

from polyhall.infra.settings import Settings
from polyhall.school.setup.links import DAYS_TO_USE, Purpose, SetupLink


def invitation(host: str, port: int, settings: Settings) -> str | None:
    """The gateway is asked whether the link would work, so that this process needs no Redis."""
    address = SetupLink.new(Purpose.FIRST).address(settings)
    connection = HTTPConnection(host, port, timeout=20)
    with closing(connection), suppress(OSError, HTTPException):
        connection.request("POST", "/v1/setup/preview", json.dumps({"link": address}))
        if connection.getresponse().status == 200:
            return (
                "To make the first district and its admin, open this link. "
                f"It works once, within {DAYS_TO_USE} days:\n  {address}"
            )
    return None
