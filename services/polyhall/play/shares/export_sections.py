"""The links that a person has made, on the page of their export."""

from collections.abc import Iterator

from polyhall.play.export_sections import Place, Reader, Section
from polyhall_proto import pb


def sections(export: pb.PersonExport, reader: Reader) -> Iterator[Section]:
    say, links = reader.say, [share.moment for share in export.shares]
    if links:
        yield Section(
            Place.MADE,
            say("Links that they made", "Enlaces que creó"),
            say(
                "Whoever has one of these links can watch a game's moves. It shows no names.",
                "Quien tenga uno de estos enlaces puede ver una partida, sin ningún nombre.",
            ),
            columns=[say("Made on", "Creado el"), say("Works until", "Válido hasta el")],
            rows=[(reader.day(link.created_at), reader.day(link.expires_at)) for link in links],
        )
