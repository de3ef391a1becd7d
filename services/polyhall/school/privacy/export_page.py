"""A person's export as one page for a parent to read and print. It loads and runs nothing."""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from xml.etree.ElementTree import Element

from polyhall.infra.clock import now
from polyhall.play.export_sections import Describe, Place, Reader, Section
from polyhall.play.feature import Feature
from polyhall_proto import pb
from polyhall_rules.pictures.markup import as_html, digest, tag

_NOTHING_ELSE = "default-src 'none'; base-uri 'none'; form-action 'none'"


def export_page(
    features: Sequence[Feature], export: pb.PersonExport, reader: Reader
) -> pb.Document:
    describers: list[Describe] = [
        feature.load(feature.export_sections) for feature in features if feature.export_sections
    ]
    sections = [section for describe in describers for section in describe(export, reader)]
    title = reader.say(
        "What Polyhall holds about {name}",
        "Lo que Polyhall guarda sobre {name}",
        name=export.person.name,
    )
    parts = map(_section, sorted(sections, key=lambda section: section.place))
    body = tag("body", tag("main", _header(title, export, reader), *parts))
    policy = f"{_NOTHING_ELSE}; style-src {digest(_style())}"
    viewport = "width=device-width, initial-scale=1"
    page = as_html(
        body, title=title, style=_style(), policy=policy, viewport=viewport, lang=reader.language
    )
    return pb.Document(text=page, policy=policy)


def retention_sections(export: pb.PersonExport, reader: Reader) -> Iterator[Section]:
    if export.retention_days:
        kept = reader.say(
            "The district deletes each game {days:one day/# days} after it began, and erases a "
            "person {days:one day/# days} after they leave.",
            "El distrito elimina cada partida {days:un día/# días} después de su inicio, y borra "
            "a una persona {days:un día/# días} después de su baja.",
            days=export.retention_days,
        )
    else:
        kept = reader.say(
            "The district has set no time limit, so all this is kept until it is erased.",
            "El distrito no fijó un plazo, así que todo esto se conserva hasta que se borre.",
        )
    asking = reader.say(
        "You can ask the school to correct it or to erase it, and for a data file that also has "
        "every single move. Once it is erased, the games stay with no name in them.",
        "Puede pedir a la escuela que lo corrija o lo borre, y un archivo de datos que incluye "
        "además cada jugada. Tras el borrado, las partidas se conservan sin ningún nombre suyo.",
    )
    title = reader.say("How long it is kept", "Cuánto tiempo se conserva")
    yield Section(Place.OTHER, title, f"{kept} {asking}")


def _header(title: str, export: pb.PersonExport, reader: Reader) -> Element:
    made = reader.say(
        "Made on {day}. Times are those of {zone}.",
        "Documento del {day}. Las horas son las de {zone}.",
        day=reader.day(now()),
        zone=str(reader.zone).replace("_", " "),
    )
    about = reader.say(
        "Polyhall is where classes play geometry games. It holds a record of who each person is, "
        "their classes, and the games that they play. It holds no photograph, birthday, home "
        "address or password, and it has no chat, advertising or tracking.",
        "En Polyhall, las clases practican geometría con juegos. Guarda una ficha de cada "
        "persona, sus clases y las partidas que juega. No guarda fotografías, fechas de "
        "nacimiento, domicilios ni contraseñas, y no tiene chat, publicidad ni rastreo.",
    )
    return tag(
        "header",
        tag("p", export.district_name, class_="district"),
        tag("h1", title),
        tag("p", made, class_="made"),
        tag("p", about),
    )


def _section(section: Section) -> Element:
    element = tag("section", tag("h2", section.title))
    if section.text:
        element.append(tag("p", section.text))
    if facts := [tag("div", tag("dt", k), tag("dd", v)) for k, v in section.facts if v]:
        element.append(tag("dl", *facts))
    if section.rows:
        element.append(_table(section))
    return element


def _table(section: Section) -> Element:
    looks = ["number" if isinstance(cell, int) else "text" for cell in section.rows[0]]

    def row(name: str, cells: Sequence[str | int], **more: str) -> Element:
        looked = zip(cells, looks, strict=True)
        return tag("tr", *(tag(name, str(cell), class_=look, **more) for cell, look in looked))

    head = tag("thead", row("th", section.columns, scope="col"))
    return tag("table", head, tag("tbody", *(row("td", cells) for cells in section.rows)))


@cache
def _style() -> str:
    return files(__package__).joinpath("export_page.css").read_text(encoding="utf-8")
