"""How a person signs in, on the page of their export."""

from collections.abc import Iterator

from polyhall.play.export_sections import Place, Reader, Section
from polyhall_proto import pb


def sections(export: pb.PersonExport, reader: Reader) -> Iterator[Section]:
    say, held = reader.say, export.sign_in

    def answer(is_so: bool) -> str:
        return say("Yes", "Sí") if is_so else "No"

    may = export.person.can_sign_in and not export.person.removed_at
    yield Section(
        Place.OTHER,
        say("Signing in", "Acceso"),
        say(
            "Polyhall keeps only what it needs to recognise a badge or a school account.",
            "Polyhall solo guarda lo necesario para reconocer una credencial o una cuenta escolar.",
        ),
        facts=[
            (say("Allowed to sign in", "Tiene permitido entrar"), answer(may)),
            (say("Badges that work", "Credenciales válidas"), str(held.badges)),
            (say("Has used a school account", "Usó una cuenta escolar"), answer(held.has_account)),
            (say("Signed in at present", "Tiene una sesión abierta"), answer(held.sessions > 0)),
        ],
    )
