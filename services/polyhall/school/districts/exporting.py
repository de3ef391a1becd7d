"""What the audit trail says of a person, in their export."""

from collections.abc import Iterator

from polyhall.infra.redis.records import Records
from polyhall.play.context import Context
from polyhall.play.export_sections import Place, Reader, Section
from polyhall.play.person_ids import every_id
from polyhall.school.districts.store import DISTRICT, audit_entries_naming
from polyhall_proto import pb

_DONE_TO_THEM = {
    "person.created": ("Their record was made", "Se creó su ficha"),
    "person.changed": ("Their record was changed", "Se modificó su ficha"),
    "person.removed": ("They were taken off the roster", "Se le dio de baja"),
    "person.merged": ("Two records of theirs were merged", "Se fusionaron dos fichas suyas"),
    "person.exported": ("A copy like this one was made", "Se hizo una copia como esta"),
    "badge.issued": ("They were given a new badge", "Se le dio una credencial nueva"),
    "guest.matched": (
        "A guest's games were counted as theirs",
        "Se le asignaron partidas de invitado",
    ),
    "seat.given_back": (
        "They were given their seat back",
        "Se le devolvió su lugar en una partida",
    ),
    "credentials.revoked": ("Their badge was cancelled", "Se anuló su credencial"),
}
_DONE_BY_THEM = {
    "share.created": ("They made a link to a game", "Creó un enlace a una partida"),
    "share.revoked": ("They cancelled a link to a game", "Anuló un enlace a una partida"),
    "staff.signed_in": ("They signed in", "Inició sesión"),
}
_ELSE_TO_THEM = "Staff made another change about them", "El personal hizo otro cambio que le atañe"
_ELSE_BY_THEM = "They looked at or changed something", "Consultó o cambió algo"


async def export_audit(
    _: Context, records: Records, person: pb.Person, export: pb.PersonExport
) -> None:
    export.district_name = (await records.get_or_new(DISTRICT, records.district_id)).body.name
    ids = every_id(person)
    async for entry in audit_entries_naming(records, ids):
        export.audit.add(at=entry.at, action=entry.action, by_them=entry.actor in ids)


def sections(export: pb.PersonExport, reader: Reader) -> Iterator[Section]:
    say = reader.say
    if export.audit:
        yield Section(
            Place.OTHER,
            say(
                "What the district's log says of them", "Lo que consta en el registro del distrito"
            ),
            columns=[say("Date", "Fecha"), say("What happened", "Qué ocurrió")],
            rows=[(reader.moment(act.at), say(*_words_for(act))) for act in export.audit],
        )


def _words_for(act: pb.ExportedAct) -> tuple[str, str]:
    if act.by_them:
        return _DONE_BY_THEM.get(act.action, _ELSE_BY_THEM)
    return _DONE_TO_THEM.get(act.action, _ELSE_TO_THEM)
