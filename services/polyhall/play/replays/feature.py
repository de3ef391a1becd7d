from polyhall.infra.tasks import Lane
from polyhall.play.feature import Feature, StorePolicy, TaskKind, ids_only, impersonal
from polyhall.play.log.owners import owner_of_subject
from polyhall.play.log.storage import Storage
from polyhall.play.replays.cleaning import delete_district
from polyhall.play.replays.files import REPLAY_PREFIX
from polyhall.play.replays.store import ReplayStore
from polyhall_proto import pb

_NAMES_NOBODY = "Only a log that verifies is kept, and a log names seats and never people."


async def _owner(storage: Storage, subject: str) -> pb.Owner:
    playback_id = subject.partition(".")[0]
    if playback_id.startswith(REPLAY_PREFIX):
        return (await ReplayStore(storage).get(playback_id)).body.owner
    return await owner_of_subject(storage, playback_id)


REPLAYS = Feature(
    folder=__package__,
    stores=[
        ids_only("ph:{?}:doc:rp_*", expire="After 7 days."),
        StorePolicy(
            places=["replays/*"],
            export=_NAMES_NOBODY,
            erase=_NAMES_NOBODY,
            expire="A file goes when it is rejected, or with its replay.",
            delete_district=delete_district,
        ),
        impersonal("ph:{?}:analysis:*", expire="After a day."),
    ],
    service="geometry",
    servicers=["servicer:ReplayServicer"],
    tasks={
        "replay": TaskKind("tasks:verify_upload", Lane.BACKGROUND, _owner),
        "analysis": TaskKind("tasks:analyse_game", Lane.BACKGROUND, _owner),
    },
    sweeps=["cleaning:drop_unneeded_files"],
)
