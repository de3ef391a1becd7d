"""The outlines that a replay of Doodle shows, which are in no deck."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from polyhall_proto import pb


def outlines(
    entries: Sequence[pb.Entry], analysis: pb.GameAnalysis
) -> Iterator[pb.PolygonPictureRequest]:
    """Each drawing and example, with the tolerance of its round if that was freehand."""
    found = defaultdict(list)
    for finding in analysis.cards.findings:
        found[finding.version].append(finding.outline)
    freehand, tolerance = entries[0].events[0].game_created.options.doodle.tolerance, None
    for entry in entries:
        shown = found[entry.version]
        for event in entry.events:
            if event.HasField("grid_chosen"):
                tolerance = freehand if event.grid_chosen.grid == pb.GRID_NONE else None
            shown += [event.try_judged.judged.outline, event.example_shown.outline]
        for outline in filter(None, shown):
            yield pb.PolygonPictureRequest(vertices=outline, tolerance=tolerance)
