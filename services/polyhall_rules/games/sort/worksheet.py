"""Sort on paper: the questions that a game would deal, and their answer key."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple
from xml.etree.ElementTree import Element

from polyhall_proto import pb
from polyhall_rules.cards import TurnOrder
from polyhall_rules.games.sort.dealing import deal
from polyhall_rules.games.sort.outcomes import completed
from polyhall_rules.games.sort.position import Position, Round, viewing_in
from polyhall_rules.games.sort.ruling import truth_about
from polyhall_rules.games.sort.spec import SORT
from polyhall_rules.pictures.markup import INK, label, line, picture, tag
from polyhall_rules.pictures.polygons import deck_pictures, polygon_element
from polyhall_rules.pictures.wording import WORDING
from polyhall_rules.text import Language, add_words

_WIDTH, _GAP, _LETTERS = 184, 4, 8
"""In millimetres: a row of polygons, the least room beside each, and the line below them."""
_LARGEST_SCALE = 0.04


class _Words(NamedTuple):
    task: str
    sheet: str
    circle: str
    both: str
    none: str
    how_often: str
    frequencies: tuple[str, str, str]


_WORDS = {
    Language.ENGLISH: _Words(
        task="Perhaps none fits, and perhaps all do. You may turn the paper, and use a ruler or "
        "the corner of another page.",
        sheet="Sheet {}",
        circle="Circle all that fit:",
        both="and",
        none="None of them",
        how_often="Is {} always, sometimes or never {}?",
        frequencies=("Always", "Sometimes", "Never"),
    ),
    Language.SPANISH: _Words(
        task="Quizá no cumpla ninguno, o quizá todos. Puedes girar la hoja y usar una regla o la "
        "esquina de otra hoja.",
        sheet="Hoja {}",
        circle="Encierra todos los que cumplan:",
        both="y",
        none="Ninguno",
        how_often="¿Es {} siempre, a veces o nunca {}?",
        frequencies=("Siempre", "A veces", "Nunca"),
    ),
}


def worksheet(options: pb.SortOptions, seed: int, language: Language) -> list[Element]:
    rounds = _dealt(options, Random(seed))
    for each in rounds:
        add_words(each.question, language)
        add_words(each.ruling, language)
    wording, words = WORDING[language], _WORDS[language]
    title = f"{SORT.title_in(language)} · {words.sheet.format(seed)}"
    name = tag("span", f"{wording.name} ", tag("span", class_="blank"))
    return [
        tag(
            "section",
            tag("div", tag("h2", title), name, class_="heading"),
            tag("p", words.task),
            tag("ol", *(_question(each.question, language) for each in rounds), class_="questions"),
        ),
        tag(
            "section",
            tag("h2", f"{wording.answer_key}: {title}"),
            tag("p", wording.legend),
            tag("ol", *(_answer(each, language) for each in rounds), class_="questions key"),
        ),
    ]


def _dealt(options: pb.SortOptions, random: Random) -> Sequence[Round]:
    position, definitions = Position(options, TurnOrder(1), (0,)), viewing_in(options).definitions
    for _ in range(options.rounds):
        question = completed(deal(position, None, random), definitions)
        played = Round(question, truth_about(question, definitions))
        position = position._replace(played=(*position.played, played))
    return position.played


def _question(question: pb.Question, language: Language) -> Element:
    words, asked = _WORDS[language], _asked(question, language)
    if question.HasField("relate"):
        choices = tag("p", *(tag("span", each) for each in words.frequencies), class_="choices")
        return tag("li", tag("h3", asked), *_definitions(question), choices)
    heading = tag("h3", tag("span", words.circle), f" {asked}")
    none = tag("p", tag("span", words.none), class_="choices aside")
    return tag("li", none, heading, *_definitions(question), _row(question.pick.polygons, language))


def _asked(question: pb.Question, language: Language) -> str:
    words = _WORDS[language]
    if question.HasField("relate"):
        return words.how_often.format(*(term.text.lower() for term in question.relate.terms))
    first, *others = (term.text for term in question.pick.terms)
    return f" {words.both} ".join([first, *map(str.lower, others)])


def _definitions(question: pb.Question) -> Iterator[Element]:
    terms = *question.pick.terms, *question.relate.terms
    return (tag("p", term.definition) for term in terms if term.definition)


def _row(polygons: Sequence[pb.Polygon], language: Language) -> Element:
    """Side by side, unmarked, and to the largest one scale that fits the paper."""
    outlines = [[complex(point.x, -point.y) for point in each.vertices] for each in polygons]
    middles, sizes = zip(*map(_box, outlines), strict=True)
    across = sum(size.real for size in sizes)
    scale = min(_LARGEST_SCALE, (_WIDTH - _GAP * len(polygons)) / across)
    height = scale * max(size.imag for size in sizes) + _GAP
    gap, left, parts = (_WIDTH - scale * across) / len(polygons), 0.0, []
    for polygon, outline, middle, size in zip(polygons, outlines, middles, sizes, strict=True):
        centre = complex(left + (gap + scale * size.real) / 2, height / 2)
        path = line(centre + scale * (corner - middle) for corner in outline) + "Z"
        parts.append(tag("path", d=path, fill="#f1f4f7", stroke=INK, stroke_width=0.45))
        parts.append(label(polygon.id, complex(centre.real, height + _LETTERS / 3), 4, fill=INK))
        left += gap + scale * size.real
    drawn, polygon_word = (
        deck_pictures(pb.Deck(polygons=polygons), language),
        WORDING[language].polygon,
    )
    measures = " ".join(f"{polygon_word} {each.id}. {each.description}" for each in drawn)
    return picture(_WIDTH, height + _LETTERS, WORDING[language].names, measures, *parts)


def _box(outline: Sequence[complex]) -> tuple[complex, complex]:
    """Its middle, and its width and height."""
    xs, ys = [corner.real for corner in outline], [corner.imag for corner in outline]
    least, most = complex(min(xs), min(ys)), complex(max(xs), max(ys))
    return (least + most) / 2, most - least


def _answer(played: Round, language: Language) -> Element:
    words, (question, ruling, _) = _WORDS[language], played
    if question.HasField("relate"):
        answer = words.frequencies[ruling.truth - pb.FREQUENCY_ALWAYS]
        shown = [each for each in (ruling.example, ruling.counter_example) if each.vertices]
        figures = [_figure(pb.Polygon(vertices=each.vertices), each, language) for each in shown]
    else:
        answer = ", ".join(each.id for each in ruling.polygons if each.fits) or words.none
        pairs = zip(question.pick.polygons, ruling.polygons, strict=True)
        figures = [_figure(polygon, ruled, language) for polygon, ruled in pairs]
    heading = tag("h3", tag("span", _asked(question, language)), " ", tag("mark", answer))
    return tag("li", heading, tag("div", *figures, class_="reasons"))


def _figure(
    polygon: pb.Polygon, ruled: pb.PolygonRuled | pb.Exhibit, language: Language
) -> Element:
    (drawn,) = deck_pictures(pb.Deck(polygons=[polygon]), language)
    verdict = tag("b", f"{polygon.id} {'✓' if ruled.fits else '✗'}")
    caption = tag("figcaption", verdict, " ".join(each.sentence for each in ruled.verdicts))
    return tag("figure", polygon_element(drawn, language, highlight=ruled.verdicts), caption)
