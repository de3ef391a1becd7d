"""Why no polygon has a set of properties."""

from polyhall_proto import pb
from polyhall_rules.text.cards import property_text
from polyhall_rules.text.languages import PHRASEBOOKS, Language

# Each is in English, then in Spanish.
_ALONE = ("No polygon can meet “{}”.", "Ningún polígono puede cumplir «{}».")
_TOGETHER = (
    "No polygon can meet “{}” at the same time.",
    "Ningún polígono puede cumplir a la vez «{}».",
)
_QUOTES = ("”{}“", "»{}«")
_TOO_FEW = ("Every polygon has at least 3 sides.", "Todo polígono tiene al menos 3 lados.")
_CONTRADICTION = ("They contradict each other.", "Se contradicen.")
_FACTS = {
    pb.FACT_RECTANGLE: (
        "A polygon with only right angles has 4 sides: no other number fits the angle sum.",
        "Un polígono con solo ángulos rectos tiene 4 lados: con otro número no da la suma.",
    ),
    pb.FACT_SIDE_COUNT: (
        "The number of sides does not work out.",
        "El número de lados no cuadra.",
    ),
    pb.FACT_ANGLE_SUM: (
        "The angles cannot have the right sum: 180° for a triangle, and 180° more for each"
        " extra side.",
        "Los ángulos no pueden sumar lo debido: 180° en un triángulo, y 180° más por cada"
        " lado adicional.",
    ),
    pb.FACT_RIGHT_ANGLES: (
        "The sides of a right angle are perpendicular. Any two right angles are equal, and add"
        " up to 180°.",
        "Los lados de un ángulo recto son perpendiculares. Dos ángulos rectos son iguales y"
        " suman 180°.",
    ),
    pb.FACT_SUPPLEMENTS: (
        "Two angles that add up to 180° are both right, or one is acute and one is obtuse.",
        "Si dos ángulos suman 180°, los dos son rectos, o uno es agudo y el otro obtuso.",
    ),
    pb.FACT_TRIANGLE: (
        "In a triangle every two sides meet, and no two angles add up to 180°.",
        "En un triángulo todos los lados se tocan, y no hay dos ángulos que sumen 180°.",
    ),
    pb.FACT_ISOSCELES: (
        "In a triangle, equal sides lie opposite equal angles.",
        "En un triángulo, a lados iguales se oponen ángulos iguales.",
    ),
    pb.FACT_PARALLELOGRAM: (
        "A quadrilateral whose opposite sides are all equal, or all parallel, is a parallelogram:"
        " they are both, and its opposite angles are equal.",
        "Un cuadrilátero con los lados opuestos iguales, o paralelos, es un paralelogramo: cumple"
        " las dos cosas, y sus ángulos opuestos son iguales.",
    ),
    pb.FACT_TRAPEZOID: (
        "A quadrilateral has parallel sides exactly when two neighbouring angles add up to 180°."
        " With two pairs of equal angles, it is a parallelogram or an isosceles trapezoid.",
        "Un cuadrilátero tiene lados paralelos justo cuando dos ángulos vecinos suman 180°."
        " Con dos pares de ángulos iguales, es un paralelogramo o un trapecio isósceles.",
    ),
    pb.FACT_KITE: (
        "A kite or a dart has two equal angles. It has parallel sides only if it is a rhombus.",
        "Un deltoide tiene dos ángulos iguales. Solo tiene lados paralelos si es un rombo.",
    ),
    pb.FACT_REGULAR: (
        "In a regular polygon, either every side has a parallel side, or none has.",
        "En un polígono regular, o cada lado tiene otro paralelo, o ninguno lo tiene.",
    ),
    pb.FACT_TRAPEZOID_SIDES: (
        "A trapezoid's parallel sides differ in length. A slanting side is longer than an upright"
        " one, and is not perpendicular to them.",
        "Los lados paralelos de un trapecio no miden lo mismo. Un lado inclinado es más largo que"
        " uno recto, y no es perpendicular a ellos.",
    ),
    pb.FACT_DIRECTIONS: (
        "With 5 or more sides, there are always two that neither touch nor are parallel.",
        "Con 5 lados o más, siempre hay dos que no se tocan ni son paralelos.",
    ),
}


def reason(proof: pb.Proof, language: Language) -> str:
    """The conflict, then each fact that the proof uses."""
    column = list(Language).index(language)
    *others, last = (property_text(name, language) for name in proof.conflict)
    if others:
        listed = _QUOTES[column].format(", ").join(others)
        listed += _QUOTES[column].format(f" {PHRASEBOOKS[language].conjunction(last)} ") + last
        opening, plain = _TOGETHER[column].format(listed), _CONTRADICTION
    else:
        opening, plain = _ALONE[column].format(last), _TOO_FEW
    facts = [_FACTS[fact] for fact in proof.facts] or [plain]
    return " ".join([opening, *(fact[column] for fact in facts)])
