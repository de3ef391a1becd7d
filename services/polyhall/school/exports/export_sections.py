"""A person's pseudonym, on the page of their export."""

from collections.abc import Iterator

from polyhall.play.export_sections import Place, Reader, Section
from polyhall_proto import pb


def sections(export: pb.PersonExport, reader: Reader) -> Iterator[Section]:
    say = reader.say
    yield Section(
        Place.OTHER,
        say("Downloads of many games", "Descargas de muchas partidas"),
        say(
            "Staff can download games in order to study them. Such a file has a code in place of "
            "each name.",
            "El personal puede descargar partidas para estudiarlas. En esos archivos, un código "
            "sustituye a cada nombre.",
        ),
        facts=[
            (say("Their code", "Su código"), export.pseudonym),
            (say("Earlier codes", "Códigos anteriores"), ", ".join(export.earlier_pseudonyms)),
        ],
    )
