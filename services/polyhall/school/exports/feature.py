from polyhall.infra.tasks import Lane
from polyhall.play.feature import Feature, InJob, StorePolicy, TaskKind
from polyhall.school.exports.policies import delete_district, erase, expire, export_pseudonym
from polyhall.school.exports.store import EXPORTS, TASK

# Listed after the features that erase and delete games, so that a new start finds none of it.
EXPORTING = Feature(
    folder=__package__,
    stores=[
        StorePolicy(
            places=[EXPORTS, "exports/*"],
            export=export_pseudonym,
            erase=InJob(erase),
            expire=expire,
            delete_district=delete_district,
        )
    ],
    servicers=["servicer:ExportServicer"],
    export_sections="export_sections:sections",
    tasks={TASK: TaskKind("job:run", Lane.BACKGROUND)},
)
