"""One drawing by hand, from its request to its polygon."""

from polyhall_proto import pb


def recognize_strokes(request: pb.RecognizeRequest) -> pb.Recognition:
    # Here, so that only `offload`'s processes pay for NumPy and Shapely, and only once asked.
    from polyhall_rules.geometry.recognition import recognize

    strokes = [[(point.x, point.y) for point in stroke.points] for stroke in request.strokes]
    return pb.Recognition(vertices=[pb.Point(x=x, y=y) for x, y in recognize(strokes)])
