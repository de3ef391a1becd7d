"""The limits of an export, and each way in which it may come to have no file."""

from polyhall.school.exports.refusals import ExportHasNoFile, ExportNotMadeYet
from polyhall_proto import pb
from polyhall_proto.wording import Language, Words

MOST_GAMES = 1_000_000
DISTRICT_GIGABYTES = 20

_DETAILS = {
    pb.EXPORT_FAILURE_TOO_MANY_GAMES: Words(
        "too_many_games",
        f"An export holds at most {MOST_GAMES:,} games. Choose a class or a shorter time.",
        "Son demasiadas partidas para un archivo. Elige una clase o menos días.",
    ),
    pb.EXPORT_FAILURE_NO_ROOM: Words(
        "no_room",
        f"There is no room for it: the district's exports take {DISTRICT_GIGABYTES} GB, or the "
        "server's disk is nearly full. Delete older exports, or tell whoever runs the server.",
        f"No cabe: las exportaciones del distrito ocupan {DISTRICT_GIGABYTES} GB, o el disco del "
        "servidor está casi lleno. Elimina otras exportaciones o avisa a la administración.",
    ),
    pb.EXPORT_FAILURE_INTERRUPTED: Words(
        "interrupted",
        "It was interrupted too often. Ask again. If this goes on, tell whoever runs the server.",
        "El servidor no pudo terminarla. Repítela; si sigue, avisa a la administración.",
    ),
    pb.EXPORT_FAILURE_CLASS_LOST: Words(
        "class_lost",
        "Whoever asked for it no longer has that class.",
        "Quien la pidió ya no tiene esa clase.",
    ),
    pb.EXPORT_FAILURE_WITHDRAWN: Words(
        "withdrawn",
        "It was withdrawn, as it held someone who has since been erased, or games that the "
        "district no longer keeps. Ask for a new one.",
        "Se ha borrado a alguien o algo que contenía. Crea un archivo nuevo.",
    ),
    pb.EXPORT_FAILURE_FILE_LOST: Words(
        "file_lost",
        "Its file is no longer on the server, as after a restore. Ask for a new one.",
        "Su archivo ya no está en el servidor. Crea uno nuevo.",
    ),
}


class ExportFailed(Exception):
    def __init__(self, reason: pb.ExportFailure.ValueType) -> None:
        self.reason = reason


def fail(job: pb.Export, reason: pb.ExportFailure.ValueType) -> None:
    """Its folder is then left over."""
    job.status, job.reason = pb.EXPORT_STATUS_FAILED, reason
    job.ClearField("size_bytes")
    job.ClearField("work")


def explained(job: pb.Export, language: Language) -> pb.Export:
    """Only the reason is stored, so each reader has it in their own language."""
    if job.status == pb.EXPORT_STATUS_FAILED:
        job.detail = _DETAILS[job.reason].worded(language)
    return job


def check_done(job: pb.Export) -> None:
    if job.status == pb.EXPORT_STATUS_FAILED:
        raise ExportHasNoFile(failure=_DETAILS[job.reason])
    if job.status != pb.EXPORT_STATUS_DONE:
        raise ExportNotMadeYet
