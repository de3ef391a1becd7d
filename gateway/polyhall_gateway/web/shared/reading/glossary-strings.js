// Each term for a reader of about ten, with the meaning that the referee gives it.

import { inLanguage } from "../../core/language.js";
import { nameEntries } from "./name-strings.js";

/** @typedef {[title: string, meaning: string, picture: string]} Entry */

/** @type {Record<Exclude<import("./terms.js").Term, keyof typeof nameEntries>, Entry>} */
const en = {
  congruent: [
    "Congruent, or equal",
    "Congruent sides are the same length. Congruent angles open by the same amount. " +
      "Matching marks show which ones are congruent.",
    "Two sides of one length with a tick each, and two equal angles with an arc each.",
  ],
  parallel: [
    "Parallel",
    "Parallel sides go in the same direction, like train tracks. However long you made them, " +
      "they would never meet. They can be slanted.",
    "Two slanted lines that stay the same distance apart.",
  ],
  perpendicular: [
    "Perpendicular",
    "Perpendicular sides make a square corner. They count even if you have to make them " +
      "longer before they meet.",
    "Two sides that meet at a square corner, and two that would if they were longer.",
  ],
  acute: [
    "Acute angle",
    "An acute angle is narrower than a square corner. It is less than 90°.",
    "A narrow angle, inside a dotted square corner.",
  ],
  right: [
    "Right angle",
    "A right angle is a square corner, like the corner of a page. It is exactly 90°, " +
      "whichever way it is turned.",
    "Two square corners, one upright and one turned.",
  ],
  obtuse: [
    "Obtuse angle",
    "An obtuse angle is wider than a square corner, but not as wide as a straight line. " +
      "It is between 90° and 180°.",
    "A wide angle, which opens past a dotted square corner.",
  ],
  reflex: [
    "Reflex angle",
    "A reflex angle opens past a straight line: it is more than 180°. A polygon has one " +
      "wherever it has a dent. It is not acute, right or obtuse.",
    "A polygon with a dent. There, its inside angle goes more than half way round.",
  ],
  supplementary: [
    "Supplementary angles",
    "Two angles are supplementary if they add up to 180°. Put together, they would make a " +
      "straight line. In a polygon they can be far apart.",
    "An angle of 120° beside one of 60°, on a straight line.",
  ],
  adjacent: [
    "Adjacent sides",
    "Adjacent sides are next to each other. They meet at a corner.",
    "A polygon with two sides coloured, which share a corner.",
  ],
  opposite: [
    "Opposite sides",
    "Opposite sides face each other across a polygon. Going round either way, you pass the " +
      "same number of sides between them.",
    "A polygon with four sides. Two that face each other are coloured.",
  ],
  vertex: [
    "Vertex, or corner",
    "A vertex is a point where two sides meet. There is an angle at every vertex.",
    "A polygon with a dot on each corner.",
  ],
  even: [
    "Even number",
    "An even number can be put in twos with none left over: 2, 4, 6, 8 and so on.",
    "Six dots, in three pairs.",
  ],
  odd: [
    "Odd number",
    "Put an odd number in twos, and one is left over: 3, 5, 7, 9 and so on.",
    "Five dots: two pairs, and one alone.",
  ],
  triangle: [
    "Triangle",
    "A triangle is a polygon with 3 sides and 3 corners.",
    "Two different triangles.",
  ],
  quadrilateral: [
    "Quadrilateral",
    "A quadrilateral is any polygon with 4 sides and 4 corners. It does not have to be a " +
      "square or a rectangle.",
    "Two different figures with four sides each.",
  ],
  polygon: [
    "Polygon",
    "A polygon is a flat shape made of straight sides. It has no gaps, and its sides do not cross.",
    "A shape with three straight sides, and one with seven.",
  ],
};

/** @type {typeof en} */
const es = {
  congruent: [
    "Congruentes o iguales",
    "Los lados congruentes miden lo mismo. Los ángulos congruentes tienen la misma abertura. " +
      "Las marcas iguales muestran cuáles son congruentes.",
    "Dos lados iguales con una rayita cada uno, y dos ángulos iguales con un arco cada uno.",
  ],
  parallel: [
    "Lados paralelos",
    "Los lados paralelos van en la misma dirección, como las vías del tren. Por mucho que los " +
      "alargues, nunca se juntan. Pueden estar inclinados.",
    "Dos líneas inclinadas que siempre están a la misma distancia.",
  ],
  perpendicular: [
    "Lados perpendiculares",
    "Los lados perpendiculares forman una esquina cuadrada. Cuentan aunque tengas que " +
      "alargarlos para que se junten.",
    "Dos lados que forman una esquina cuadrada, y dos que la formarían si fueran más largos.",
  ],
  acute: [
    "Ángulo agudo",
    "Un ángulo agudo es más cerrado que una esquina cuadrada. Mide menos de 90°.",
    "Un ángulo cerrado, dentro de una esquina cuadrada punteada.",
  ],
  right: [
    "Ángulo recto",
    "Un ángulo recto es una esquina cuadrada, como la de una hoja. Mide justo 90°, aunque lo gires.",
    "Dos esquinas cuadradas, una derecha y otra girada.",
  ],
  obtuse: [
    "Ángulo obtuso",
    "Un ángulo obtuso es más abierto que una esquina cuadrada, pero menos que una línea recta. " +
      "Mide entre 90° y 180°.",
    "Un ángulo que se abre más que una esquina cuadrada punteada.",
  ],
  reflex: [
    "Ángulo entrante",
    "Un ángulo entrante se abre más que una línea recta: mide más de 180°. Está donde el " +
      "polígono se mete hacia dentro. No es agudo, recto ni obtuso.",
    "Un polígono que se mete hacia dentro. Ahí, el ángulo interior da más de media vuelta.",
  ],
  supplementary: [
    "Ángulos suplementarios",
    "Dos ángulos son suplementarios si suman 180°. Juntos formarían una línea recta. " +
      "En un polígono pueden estar separados.",
    "Un ángulo de 120° junto a uno de 60°, sobre una línea recta.",
  ],
  adjacent: [
    "Lados adyacentes",
    "Los lados adyacentes están uno junto al otro. Se tocan en un vértice.",
    "Un polígono con dos lados de color, que comparten un vértice.",
  ],
  opposite: [
    "Lados opuestos",
    "Los lados opuestos están uno enfrente del otro. Vayas por donde vayas, hay el mismo " +
      "número de lados entre ellos.",
    "Un polígono de cuatro lados. Dos que están frente a frente son de color.",
  ],
  vertex: [
    "Vértice o esquina",
    "Un vértice es el punto donde se juntan dos lados. En cada vértice hay un ángulo.",
    "Un polígono con un punto en cada esquina.",
  ],
  even: [
    "Número par",
    "Un número par se agrupa de dos en dos sin que sobre nada: 2, 4, 6, 8…",
    "Seis puntos, en tres parejas.",
  ],
  odd: [
    "Número impar",
    "Si agrupas un número impar de dos en dos, sobra uno: 3, 5, 7, 9…",
    "Cinco puntos: dos parejas y uno solo.",
  ],
  triangle: [
    "Triángulo",
    "Un triángulo es un polígono de 3 lados y 3 vértices.",
    "Dos triángulos distintos.",
  ],
  quadrilateral: [
    "Cuadrilátero",
    "Un cuadrilátero es cualquier polígono de 4 lados y 4 vértices. No tiene que ser un " +
      "cuadrado ni un rectángulo.",
    "Dos figuras distintas de cuatro lados.",
  ],
  polygon: [
    "Polígono",
    "Un polígono es una figura plana hecha de lados rectos. Está cerrada y sus lados no se cruzan.",
    "Una figura de tres lados rectos y otra de siete.",
  ],
};

export const entries = { ...inLanguage({ en, es }), ...nameEntries };
