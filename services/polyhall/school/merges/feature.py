from polyhall.infra.tasks import Lane
from polyhall.play.feature import Feature, TaskKind, ids_only
from polyhall.school.merges.store import MERGES, TASK

MERGING = Feature(
    folder=__package__,
    stores=[ids_only(MERGES, expire="With the district.")],
    servicers=["servicer:MergeServicer"],
    # A live lesson may be waiting for it, so it works in short turns.
    tasks={TASK: TaskKind("merging:run", Lane.QUICK)},
)
