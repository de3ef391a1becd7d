"""Spanish, for a reader of about ten."""

from polyhall_proto import pb
from polyhall_proto.counts import Bound, Counted
from polyhall_rules.text.phrasebook import CountForms, NounForms, Phrasebook, PropertyWords

SPANISH = Phrasebook(
    numbers=(
        *("cero", "uno", "dos", "tres", "cuatro", "cinco"),
        *("seis", "siete", "ocho", "nueve", "diez"),
    ),
    conjunction=lambda following: "e" if following.startswith("I") else "y",
    more="{n} más",
    decimal_mark=",",
    named={
        "all_right_angles": PropertyWords(
            "Todos los ángulos son rectos", "{asker} pide que todos sean rectos."
        ),
        "no_congruent_angles": PropertyWords(
            "No hay dos ángulos iguales", "{asker} pide que todos los ángulos sean distintos."
        ),
        "congruent_angles": PropertyWords(
            "Al menos 2 ángulos iguales", "{asker} pide dos ángulos iguales."
        ),
        "exactly_1_pair_congruent_angles": PropertyWords(
            "Exactamente 1 par de ángulos iguales",
            "{asker} pide solo dos ángulos iguales, y que los demás sean distintos.",
        ),
        "at_least_2_pairs_congruent_angles": PropertyWords(
            "Al menos 2 pares de ángulos iguales",
            "{asker} pide dos pares, y ningún ángulo puede estar en los dos.",
        ),
        "supplementary_angles": PropertyWords(
            "Dos ángulos suman 180°", "{asker} pide dos que sumen eso."
        ),
        "not_quadrilateral": PropertyWords(
            "No es un cuadrilátero", "{asker} pide cualquier número de lados menos cuatro."
        ),
        "even_sides": PropertyWords("Un número par de lados", "{asker} pide un número par."),
        "odd_sides": PropertyWords("Un número impar de lados", "{asker} pide un número impar."),
        "no_congruent_sides": PropertyWords(
            "No hay dos lados iguales", "{asker} pide que todos los lados sean distintos."
        ),
        "congruent_sides": PropertyWords(
            "Al menos 2 lados iguales", "{asker} pide dos lados iguales."
        ),
        "at_least_3_congruent_sides": PropertyWords(
            "Al menos 3 lados iguales", "{asker} pide tres lados que midan lo mismo."
        ),
        "all_sides_congruent": PropertyWords(
            "Todos los lados son iguales", "{asker} pide que todos los lados midan lo mismo."
        ),
        "adjacent_congruent_sides": PropertyWords(
            "Dos lados que se tocan son iguales",
            "{asker} pide dos lados iguales que se toquen en un vértice.",
        ),
        "opposite_sides_congruent": PropertyWords(
            "Cada lado mide lo mismo que su opuesto",
            "{asker} pide que cada lado tenga enfrente otro que mida lo mismo.",
        ),
        "non_adjacent_non_parallel_sides": PropertyWords(
            "Dos lados que no se tocan no son paralelos",
            "{asker} pide dos lados que no se toquen y que no sean paralelos.",
        ),
    },
    card_texts={"quadrilateral": "Un cuadrilátero", "no_parallel_sides": "Sin lados paralelos"},
    nouns={
        Counted.ANGLES: NounForms("ángulo", "ángulos"),
        Counted.ACUTE_ANGLES: NounForms("ángulo agudo", "ángulos agudos"),
        Counted.RIGHT_ANGLES: NounForms("ángulo recto", "ángulos rectos"),
        Counted.OBTUSE_ANGLES: NounForms("ángulo obtuso", "ángulos obtusos"),
        Counted.REFLEX_ANGLES: NounForms("ángulo entrante", "ángulos entrantes"),
        Counted.SIDES: NounForms("lado", "lados"),
        Counted.PARALLEL_PAIRS: NounForms("par de lados paralelos", "pares de lados paralelos"),
        Counted.PERPENDICULAR_PAIRS: NounForms(
            "par de lados perpendiculares", "pares de lados perpendiculares"
        ),
    },
    bounds={Bound.AT_LEAST: "Al menos", Bound.AT_MOST: "Como máximo", Bound.EXACTLY: "Exactamente"},
    none_of="Ningún {one}",
    wild="COMODÍN. {pick}",
    steal="ROBO. Ignora la otra carta y toma un polígono de un rival o del centro. {pick}",
    pick_listed="Elige una: {picks}.",
    pick_angle="Elige una de las {n} propiedades de ángulos.",
    pick_side="Elige una de las {n} propiedades de lados.",
    pick_any="Elige una de las {n} propiedades.",
    indefinite=lambda noun: f"un {noun}",
    convexity={"convex": "polígono convexo", "concave": "polígono cóncavo"},
    names={
        pb.POLYGON_NAME_TRIANGLE: "triángulo",
        pb.POLYGON_NAME_QUADRILATERAL: "cuadrilátero",
        pb.POLYGON_NAME_PENTAGON: "pentágono",
        pb.POLYGON_NAME_HEXAGON: "hexágono",
        pb.POLYGON_NAME_HEPTAGON: "heptágono",
        pb.POLYGON_NAME_OCTAGON: "octágono",
        pb.POLYGON_NAME_NONAGON: "eneágono",
        pb.POLYGON_NAME_DECAGON: "decágono",
        pb.POLYGON_NAME_HENDECAGON: "endecágono",
        pb.POLYGON_NAME_DODECAGON: "dodecágono",
        pb.POLYGON_NAME_REGULAR_POLYGON: "polígono regular",
        pb.POLYGON_NAME_EQUILATERAL_TRIANGLE: "triángulo equilátero",
        pb.POLYGON_NAME_ISOSCELES_TRIANGLE: "triángulo isósceles",
        pb.POLYGON_NAME_SCALENE_TRIANGLE: "triángulo escaleno",
        pb.POLYGON_NAME_ACUTE_TRIANGLE: "triángulo acutángulo",
        pb.POLYGON_NAME_RIGHT_TRIANGLE: "triángulo rectángulo",
        pb.POLYGON_NAME_OBTUSE_TRIANGLE: "triángulo obtusángulo",
        pb.POLYGON_NAME_SQUARE: "cuadrado",
        pb.POLYGON_NAME_RECTANGLE: "rectángulo",
        pb.POLYGON_NAME_RHOMBUS: "rombo",
        pb.POLYGON_NAME_PARALLELOGRAM: "paralelogramo",
        pb.POLYGON_NAME_KITE: "deltoide",
        pb.POLYGON_NAME_DART: "deltoide cóncavo",
        pb.POLYGON_NAME_TRAPEZOID: "trapecio",
        pb.POLYGON_NAME_ISOSCELES_TRAPEZOID: "trapecio isósceles",
        pb.POLYGON_NAME_RIGHT_TRAPEZOID: "trapecio rectángulo",
    },
    has="Tiene {n} {noun}.",
    has_even="Tiene {n} lados, un número par.",
    has_odd="Tiene {n} lados, un número impar.",
    kinds={
        pb.RELATION_ACUTE: NounForms("agudo", "agudos"),
        pb.RELATION_RIGHT: NounForms("recto", "rectos"),
        pb.RELATION_OBTUSE: NounForms("obtuso", "obtusos"),
        pb.RELATION_REFLEX: NounForms("entrante", "entrantes"),
    },
    angles_of_kind=CountForms(
        "Ninguno de sus ángulos es {one}.",
        "El ángulo {list} es {one}.",
        "Los ángulos {list} son {many}.",
    ),
    too_few_of_kind=NounForms(
        "Solo el ángulo {list} es {one}.", "Solo los ángulos {list} son {many}."
    ),
    all_of_kind="Sus {n} ángulos son {many}.",
    equal_angles=CountForms(
        "No tiene dos ángulos iguales.",
        "Los ángulos {list} son iguales.",
        "{list} comparten otra medida.",
    ),
    equal_sides=CountForms(
        "No tiene dos lados que midan lo mismo.",
        "Los lados {list} miden lo mismo.",
        "{list} comparten otra longitud.",
    ),
    opposites_equal="Cada lado mide lo mismo que su opuesto, como {list}.",
    more_groups="Hay más casos así.",
    pairs={
        pb.RELATION_SUPPLEMENTARY: CountForms(
            "No tiene dos ángulos que sumen 180°.",
            "Los ángulos {list} suman 180°.",
            "Tiene {n} pares de ángulos que suman 180°{list}.",
        ),
        pb.RELATION_PARALLEL: CountForms(
            "No tiene lados paralelos.",
            "Los lados {list} son paralelos.",
            "Tiene {n} pares de lados paralelos{list}.",
        ),
        pb.RELATION_PERPENDICULAR: CountForms(
            "No tiene lados perpendiculares.",
            "Los lados {list} son perpendiculares.",
            "Tiene {n} pares de lados perpendiculares{list}.",
        ),
        pb.RELATION_NOT_PARALLEL: CountForms(
            "", "Los lados {list} no se tocan y no son paralelos.", ""
        ),
        pb.RELATION_UNEQUAL: CountForms(
            "",
            "Los lados opuestos {list} no miden lo mismo.",
            "Tiene {n} pares de lados opuestos que no miden lo mismo{list}.",
        ),
        pb.RELATION_EQUAL: CountForms(
            "",
            "Los lados {list} se tocan y miden lo mismo.",
            "Tiene {n} pares de lados iguales que se tocan{list}.",
        ),
    },
    such_as=", como ",
    reflex_not_counted=NounForms(
        "El ángulo {list} mide más de 180° por dentro, así que no cuenta.",
        "Los ángulos {list} miden más de 180° por dentro, así que no cuentan.",
    ),
    collinear_not_counted="Los lados {list} están en la misma recta, así que no cuentan.",
    triangle_sides_all_meet="En un triángulo, cada lado toca a los otros dos.",
    the_card="La carta",
    the_question="La pregunta",
    needs={
        Bound.AT_LEAST: "{asker} pide al menos {n}.",
        Bound.AT_MOST: "{asker} permite como máximo {n}.",
        Bound.EXACTLY: "{asker} pide exactamente {n}.",
    },
    so_many_pairs=NounForms("un par", "{n} pares"),
    needs_none="{asker} no permite ninguno.",
    definition="{name} tiene {parts}.",
    parts={
        "all_right_angles": "cuatro ángulos rectos",
        "at_least_1_right_angle": "un ángulo recto",
        "at_least_1_obtuse_angle": "un ángulo obtuso",
        "exactly_3_acute_angles": "tres ángulos agudos",
        "no_reflex_angles": "todos los vértices hacia fuera",
        "at_least_1_reflex_angle": "un vértice hacia dentro",
        "only_congruent_angles": "todos los ángulos iguales",
        "congruent_base_angles": "ángulos iguales en los extremos de una base",
        "all_sides_congruent": "todos los lados iguales",
        "not_all_sides_congruent": "lados de dos longitudes distintas",
        "congruent_sides": "al menos dos lados iguales",
        "no_congruent_sides": "todos los lados distintos",
        "two_pairs_adjacent_congruent_sides": "dos pares separados de lados iguales que se tocan",
        "parallel_sides": "al menos un par de lados paralelos",
        "exactly_1_pair_parallel_sides": "exactamente un par de lados paralelos",
        "exactly_2_pairs_parallel_sides": "dos pares de lados paralelos",
    },
    nearly_angles={
        pb.RELATION_RIGHT: "El ángulo {list} es casi recto",
        pb.RELATION_STRAIGHT: "El ángulo {list} es casi llano",
        pb.RELATION_EQUAL: "Los ángulos {list} son casi iguales",
        pb.RELATION_SUPPLEMENTARY: "Los ángulos {list} suman casi 180°",
    },
    nearly_sides={
        pb.RELATION_EQUAL: "Los lados {list} miden casi lo mismo",
        pb.RELATION_PARALLEL: "Los lados {list} son casi paralelos",
        pb.RELATION_PERPENDICULAR: "Los lados {list} son casi perpendiculares",
    },
    off_by="{nearly} (la diferencia es de {gap}).",
    advice=(
        "Algunas medidas fallan por muy poco. Si las coordenadas están redondeadas, escribe más "
        'decimales o envía "tolerance": {tolerance} para admitirlo.'
    ),
)
