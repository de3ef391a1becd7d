"""The methods of `GeometryService`."""

import asyncio

from polyhall.infra.offload import offload
from polyhall.play.commands.servicers import ActionServicer
from polyhall.play.context import Context
from polyhall.play.geometry.strokes import recognize_strokes
from polyhall_proto import pb
from polyhall_proto.problems import Unavailable
from polyhall_rules.examples import FULL_EFFORT, QUICK_EFFORT, find_example
from polyhall_rules.geometry import analyze, property_catalogue

_SECONDS_TO_QUEUE = 1.0


class ExampleSearchBusy(Unavailable):
    en = "Many examples are being searched for. Try again shortly."
    es = "Se están buscando muchos ejemplos. Vuelve a intentarlo en un momento."


class GeometryServicer(ActionServicer):
    part = "geometry"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # One long search at a time, so that a process is left for everything else.
        self._quick_lane, self._slow_lane = asyncio.Lock(), asyncio.Lock()

    async def analyze(self, request: pb.AnalyzeRequest) -> pb.Analysis:
        return await offload(analyze, request)

    async def recognize(self, request: pb.RecognizeRequest) -> pb.Recognition:
        return await offload(recognize_strokes, request)

    async def list_properties(self, _: pb.ListPropertiesRequest) -> pb.PropertyCatalogue:
        return property_catalogue()

    async def find_example(self, request: pb.ExampleRequest) -> pb.Example:
        # Most requests are settled at once, and must not queue behind a long search.
        example = await _search(self._quick_lane, request, QUICK_EFFORT)
        if example.status == pb.EXAMPLE_STATUS_UNKNOWN:
            example = await _search(self._slow_lane, request, FULL_EFFORT)
        return example


async def _search(lane: asyncio.Lock, request: pb.ExampleRequest, effort: int) -> pb.Example:
    try:
        async with asyncio.timeout(_SECONDS_TO_QUEUE):
            await lane.acquire()
    except TimeoutError:
        raise ExampleSearchBusy from None
    try:
        wanted = list(request.properties)
        return await offload(find_example, wanted, request.grid, effort=effort)
    finally:
        lane.release()
