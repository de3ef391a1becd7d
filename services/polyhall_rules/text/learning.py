"""Skills and misconceptions, in a teacher's words."""

from typing import NamedTuple

from polyhall_proto import pb
from polyhall_rules.text.languages import Language


class MisconceptionWords(NamedTuple):
    title: str
    advice: str


# Each is in English, then in Spanish.
_SKILLS = {
    pb.SKILL_RIGHT_ANGLES: ("Right angles", "Ángulos rectos"),
    pb.SKILL_ANGLE_SIZES: ("Acute and obtuse angles", "Ángulos agudos y obtusos"),
    pb.SKILL_PARALLEL_SIDES: ("Parallel sides", "Lados paralelos"),
    pb.SKILL_PERPENDICULAR_SIDES: ("Perpendicular sides", "Lados perpendiculares"),
    pb.SKILL_EQUAL_MEASURES: ("Equal sides and angles", "Lados y ángulos iguales"),
    pb.SKILL_COUNTING_SIDES: ("Counting sides", "Contar lados"),
    pb.SKILL_TRIANGLES: ("Kinds of triangle", "Tipos de triángulo"),
    pb.SKILL_QUADRILATERALS: ("Kinds of quadrilateral", "Tipos de cuadrilátero"),
    pb.SKILL_CONVEXITY: ("Convex and concave", "Convexo y cóncavo"),
    pb.SKILL_RELATIONS: ("Always, sometimes, never", "Siempre, a veces, nunca"),
}
_MISCONCEPTIONS = {
    pb.MISCONCEPTION_TILTED_RIGHT_ANGLES: (
        MisconceptionWords(
            "Sees a right angle only when it stands upright",
            "Turn a paper square slowly, and ask at each stop whether its corners have changed.",
        ),
        MisconceptionWords(
            "Solo ve un ángulo recto si está derecho",
            "Gira despacio un cuadrado de papel y pregunta si sus esquinas van cambiando.",
        ),
    ),
    pb.MISCONCEPTION_TILTED_PARALLELS: (
        MisconceptionWords(
            "Sees parallel sides only when they are level or upright",
            "Draw along both edges of a slanted ruler. Would the two lines ever meet?",
        ),
        MisconceptionWords(
            "Solo ve lados paralelos si son horizontales o verticales",
            "Traza los dos bordes de una regla inclinada. ¿Llegarían a cruzarse las dos rectas?",
        ),
    ),
    pb.MISCONCEPTION_REFLEX_AS_OBTUSE: (
        MisconceptionWords(
            "Counts a reflex angle as obtuse",
            "Shade the inside of a dent, and lay a ruler along it: it is more than a half turn.",
        ),
        MisconceptionWords(
            "Cuenta un ángulo entrante como obtuso",
            "Colorea el interior de un entrante y pon una regla encima: es más de media vuelta.",
        ),
    ),
    pb.MISCONCEPTION_ACUTE_OBTUSE_SWAP: (
        MisconceptionWords(
            "Mixes up acute and obtuse",
            "Fit a square corner into each angle, and name it only after that: acute is sharp.",
        ),
        MisconceptionWords(
            "Confunde agudo y obtuso",
            "Compara cada ángulo con una escuadra antes de nombrarlo: el agudo es el puntiagudo.",
        ),
    ),
    pb.MISCONCEPTION_PARALLEL_PERPENDICULAR_SWAP: (
        MisconceptionWords(
            "Mixes up parallel and perpendicular",
            "Show each word with your arms: rails that never meet, then a square corner.",
        ),
        MisconceptionWords(
            "Confunde paralelo y perpendicular",
            "Pide que muestren cada palabra con los brazos: vías que no se cruzan y una esquina.",
        ),
    ),
    pb.MISCONCEPTION_EXCLUSIVE_CLASSES: (
        MisconceptionWords(
            "Gives a quadrilateral only one name",
            "List what a rectangle must have, and then check a square against the list.",
        ),
        MisconceptionWords(
            "Da un solo nombre a cada cuadrilátero",
            "Anota lo que debe tener un rectángulo y comprueba la lista con un cuadrado.",
        ),
    ),
    pb.MISCONCEPTION_PROTOTYPES_ONLY: (
        MisconceptionWords(
            "Knows a polygon only in its usual shape",
            "Stretch a triangle of string until it is very thin, and count its sides as you go.",
        ),
        MisconceptionWords(
            "Solo reconoce un polígono con su forma habitual",
            "Estira un triángulo de cuerda hasta dejarlo muy fino, y ve contando sus lados.",
        ),
    ),
    pb.MISCONCEPTION_ARM_LENGTH: (
        MisconceptionWords(
            "Takes longer arms for a bigger angle",
            "Lay a small set square on a large one: the corners match, however long the arms.",
        ),
        MisconceptionWords(
            "Cree que un ángulo es mayor si sus lados son más largos",
            "Pon una escuadra pequeña sobre una grande: las esquinas coinciden igual.",
        ),
    ),
}


def skill_title(skill: pb.Skill.ValueType, language: Language) -> str:
    return _SKILLS[skill][list(Language).index(language)]


def misconception_words(
    misconception: pb.Misconception.ValueType, language: Language
) -> MisconceptionWords:
    return _MISCONCEPTIONS[misconception][list(Language).index(language)]
