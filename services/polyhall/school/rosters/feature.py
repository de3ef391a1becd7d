from polyhall.infra.redis.records import Records
from polyhall.infra.tasks import Lane
from polyhall.play.context import Context
from polyhall.play.feature import Feature, InJob, StorePolicy, TaskKind
from polyhall.school.rosters.imports.forgetting import erase_previews, expire_previews
from polyhall.school.rosters.store import IMPORTS, PREVIEWS, drop_district_uploads


async def _delete_district(context: Context, records: Records) -> None:
    drop_district_uploads(context.settings, records.district_id)


ROSTERS = Feature(
    folder=__package__,
    stores=[
        StorePolicy(
            places=[IMPORTS, "uploads/*"],
            export="What an import keeps of a person is in the directory.",
            erase="A file goes when its import ends, whose record names only files and a class.",
            expire="A record goes at the first import after 30 days.",
            delete_district=_delete_district,
        ),
        StorePolicy(
            places=[PREVIEWS],
            export="It repeats for a week what the directory holds, or held.",
            erase=InJob(erase_previews),
            expire=expire_previews,
        ),
    ],
    servicers=["imports.servicer:RosterImportServicer", "sample_servicer:RosterSampleServicer"],
    tasks={"roster_import": TaskKind("imports.job:run", Lane.SLOW)},
    sweeps=["imports.forgetting:drop_old_previews"],
)
