"""A person's decks, on the page of their export."""

from collections.abc import Iterator

from polyhall.play.export_sections import Place, Reader, Section
from polyhall_proto import pb


def sections(export: pb.PersonExport, reader: Reader) -> Iterator[Section]:
    say = reader.say
    if export.decks:
        yield Section(
            Place.MADE,
            say("Decks that they made", "Mazos que creó"),
            say(
                "A deck is a set of polygons and cards to play with. Others in the district can "
                "see it and use it.",
                "Un mazo es un conjunto de figuras y cartas para jugar. Otras personas del "
                "distrito pueden verlo y usarlo.",
            ),
            columns=[say("Deck", "Mazo"), say("Made on", "Creado el"), say("Polygons", "Figuras")],
            rows=[
                (each.deck.name, reader.day(each.created_at), len(each.deck.polygons))
                for each in export.decks
            ],
        )
