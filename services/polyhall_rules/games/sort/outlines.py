"""The outlines that a replay of Sort shows: each question's, and each of the referee's own."""

from collections.abc import Iterator, Sequence

from polyhall_proto import pb


def outlines(entries: Sequence[pb.Entry], _: pb.GameAnalysis) -> Iterator[pb.PolygonPictureRequest]:
    for event in (event for entry in entries for event in entry.events):
        shown = [
            *(polygon.vertices for polygon in event.question_asked.question.pick.polygons),
            event.question_ruled.example.vertices,
            event.question_ruled.counter_example.vertices,
            *(contrast.twin.vertices for contrast in event.contrasts_shown.contrasts),
        ]
        yield from (pb.PolygonPictureRequest(vertices=each) for each in shown if each)
