"""A file from the shared folder, sent a little at a time, and in part to a client that resumes."""

import os
from asyncio import to_thread

from starlette.datastructures import Headers
from starlette.responses import FileResponse
from starlette.types import Message, Receive, Scope, Send

from polyhall_gateway.http.errors import problem_response
from polyhall_gateway.http.refusals import FileJustDeleted, RangeNotSatisfiable


class Download(FileResponse):
    """Starlette's own refuses a range in plain text, and crashes on a file that has gone."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_refused = False

        async def send_unless_refused(message: Message) -> None:
            nonlocal is_refused
            is_refused |= message.get("status", 200) >= 400
            if not is_refused:
                await send(message)

        try:
            await super().__call__(scope, receive, send_unless_refused)
        except RuntimeError:
            if await to_thread(os.path.exists, self.path):
                raise
            raise FileJustDeleted from None
        if is_refused:
            size = int(self.headers["content-length"])
            problem = RangeNotSatisfiable(size=size)
            headers = {"Content-Range": f"bytes */{size}", "Cache-Control": "no-store"}
            await problem_response(problem, Headers(scope=scope), headers)(scope, receive, send)
