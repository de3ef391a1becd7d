"""The referee, outside any game."""

from polyhall_gateway.auth import quotas
from polyhall_gateway.http.call import Call
from polyhall_gateway.http.routing import Routes
from polyhall_proto import pb
from polyhall_proto.problems import InvalidPolygon

routes = Routes("geometry")


@routes.post(
    "/v1/geometry/analyze", changes=False, problems=[InvalidPolygon], quota=quotas.computing
)
async def analyze_polygon(call: Call, body: pb.AnalyzeRequest) -> pb.Analysis:
    """Every fact about one polygon, each with its reason."""
    return await call.services.geometry.Analyze(body)


@routes.post(
    "/v1/geometry/recognize", changes=False, problems=[InvalidPolygon], quota=quotas.computing
)
async def recognize_polygon(call: Call, body: pb.RecognizeRequest) -> pb.Recognition:
    """The polygon that a hand meant by some pen strokes, straightened."""
    return await call.services.geometry.Recognize(body)


@routes.get("/v1/geometry/properties")
async def list_properties(call: Call) -> pb.PropertyCatalogue:
    """Every named property, with its card's words."""
    return await call.services.geometry.ListProperties(pb.ListPropertiesRequest())


@routes.post("/v1/geometry/examples", changes=False, quota=quotas.computing)
async def find_example(call: Call, body: pb.ExampleRequest) -> pb.Example:
    """A clear polygon that has all the properties, a proof that none can, or `unknown`."""
    return await call.services.geometry.FindExample(body)
