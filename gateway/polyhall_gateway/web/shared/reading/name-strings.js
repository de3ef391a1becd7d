// The names of polygons, each by its own definition. None says which other names it includes,
// since a question may ask that.

import { inLanguage } from "../../core/language.js";

/** @import { Entry } from "./glossary-strings.js" */

/** @satisfies {Record<string, Entry>} */
const en = {
  convex: [
    "Convex",
    "A convex polygon has no dents. Every corner points outwards.",
    "Two polygons with no dents.",
  ],
  concave: [
    "Concave",
    "A concave polygon has a dent, like a little cave. At least one corner points inwards.",
    "Two polygons, each with a dot in its dent.",
  ],
  regular: [
    "Regular polygon",
    "In a regular polygon, all the sides are the same length and all the angles are equal.",
    "Regular polygons with five and with six sides.",
  ],
  equilateral: [
    "Equilateral triangle",
    "An equilateral triangle has 3 sides of the same length.",
    "A triangle with a tick on each side.",
  ],
  isoscelesTrapezoid: [
    "Isosceles trapezoid",
    "An isosceles trapezoid is a trapezoid whose two halves mirror each other, so the sides " +
      "that join its parallel sides are the same length.",
    "A trapezoid with a tick on each slanted side.",
  ],
  rightTrapezoid: [
    "Right trapezoid",
    "A right trapezoid is a trapezoid with right angles.",
    "A trapezoid with two square corners.",
  ],
  isosceles: [
    "Isosceles triangle",
    "An isosceles triangle has at least 2 sides of the same length.",
    "A triangle on its side, with a tick on two of its sides.",
  ],
  scalene: [
    "Scalene triangle",
    "A scalene triangle has 3 sides that are all different lengths.",
    "A triangle with a short, a middling and a long side.",
  ],
  acuteTriangle: [
    "Acute triangle",
    "In an acute triangle, all 3 angles are narrower than a square corner.",
    "A triangle with three narrow angles.",
  ],
  rightTriangle: [
    "Right triangle",
    "A right triangle has one square corner, whichever way it is turned.",
    "Two triangles with a square corner, one upright and one turned.",
  ],
  obtuseTriangle: [
    "Obtuse triangle",
    "An obtuse triangle has one angle that is wider than a square corner.",
    "A triangle with its wide angle coloured.",
  ],
  square: [
    "Square",
    "A square has 4 sides of the same length, and 4 right angles. It can be turned any way.",
    "Two squares, one upright and one turned.",
  ],
  rectangle: [
    "Rectangle",
    "A rectangle is any polygon with 4 sides and 4 right angles.",
    "Two rectangles, one upright and one turned.",
  ],
  rhombus: [
    "Rhombus",
    "A rhombus is any polygon with 4 sides that are all the same length.",
    "A rhombus with a tick on each side.",
  ],
  parallelogram: [
    "Parallelogram",
    "A parallelogram is any polygon with 4 sides, in 2 pairs of parallel sides.",
    "A leaning parallelogram.",
  ],
  trapezoid: [
    "Trapezoid",
    "A trapezoid has 4 sides, and one pair of them is parallel. Schools differ on whether " +
      "the other pair may be parallel too. Here it may not, unless the question says so.",
    "A trapezoid with its parallel sides coloured.",
  ],
  dart: [
    "Dart",
    "A dart has 4 sides and a dent. Two sides that meet are the same length, and so are the " +
      "other two.",
    "A dart, like the head of an arrow.",
  ],
  kite: [
    "Kite",
    "A kite has 4 sides and no dent. Two sides that meet are the same length, and so are " +
      "the other two. Here all four may be the same, unless the question says not.",
    "A kite on its side.",
  ],
  pentagon: [
    "Pentagon",
    "A pentagon is any polygon with 5 sides. They can be different lengths.",
    "Two different figures with five sides each.",
  ],
  hexagon: [
    "Hexagon",
    "A hexagon is any polygon with 6 sides. They can be different lengths.",
    "Two different figures with six sides each.",
  ],
  manySided: [
    "Names that count sides",
    "A heptagon has 7 sides, an octagon 8, a nonagon 9, a decagon 10, a hendecagon 11 and a " +
      "dodecagon 12. The sides can be different lengths.",
    "A polygon with seven sides, and one with eight.",
  ],
};

/** @type {Record<keyof typeof en, Entry>} */
const es = {
  convex: [
    "Convexo",
    "Un polígono convexo no tiene entrantes. Todas sus esquinas apuntan hacia fuera.",
    "Dos polígonos sin entrantes.",
  ],
  concave: [
    "Cóncavo",
    "Un polígono cóncavo tiene un entrante, como una cuevita. Al menos una esquina apunta " +
      "hacia dentro.",
    "Dos polígonos, cada uno con un punto en su entrante.",
  ],
  regular: [
    "Polígono regular",
    "En un polígono regular, todos los lados miden lo mismo y todos los ángulos son iguales.",
    "Polígonos regulares de cinco y de seis lados.",
  ],
  equilateral: [
    "Triángulo equilátero",
    "Un triángulo equilátero tiene 3 lados que miden lo mismo.",
    "Un triángulo con una rayita en cada lado.",
  ],
  isoscelesTrapezoid: [
    "Trapecio isósceles",
    "Un trapecio isósceles tiene dos mitades que son reflejo una de otra, así que los lados " +
      "que unen sus lados paralelos miden lo mismo.",
    "Un trapecio con una rayita en cada lado inclinado.",
  ],
  rightTrapezoid: [
    "Trapecio rectángulo",
    "Un trapecio rectángulo es un trapecio con ángulos rectos.",
    "Un trapecio con dos esquinas cuadradas.",
  ],
  isosceles: [
    "Triángulo isósceles",
    "Un triángulo isósceles tiene al menos 2 lados que miden lo mismo.",
    "Un triángulo acostado, con una rayita en dos de sus lados.",
  ],
  scalene: [
    "Triángulo escaleno",
    "Un triángulo escaleno tiene 3 lados que miden todos distinto.",
    "Un triángulo con un lado corto, uno mediano y uno largo.",
  ],
  acuteTriangle: [
    "Triángulo acutángulo",
    "En un triángulo acutángulo, los 3 ángulos son más cerrados que una esquina cuadrada.",
    "Un triángulo con tres ángulos cerrados.",
  ],
  rightTriangle: [
    "Triángulo rectángulo",
    "Un triángulo rectángulo tiene una esquina cuadrada, sin importar cómo esté girado.",
    "Dos triángulos con una esquina cuadrada, uno derecho y otro girado.",
  ],
  obtuseTriangle: [
    "Triángulo obtusángulo",
    "Un triángulo obtusángulo tiene un ángulo más abierto que una esquina cuadrada.",
    "Un triángulo con su ángulo abierto coloreado.",
  ],
  square: [
    "Cuadrado",
    "Un cuadrado tiene 4 lados que miden lo mismo y 4 ángulos rectos. Puede estar girado.",
    "Dos cuadrados, uno derecho y otro girado.",
  ],
  rectangle: [
    "Rectángulo",
    "Un rectángulo es cualquier polígono con 4 lados y 4 ángulos rectos.",
    "Dos rectángulos, uno derecho y otro girado.",
  ],
  rhombus: [
    "Rombo",
    "Un rombo es cualquier polígono con 4 lados que miden todos lo mismo.",
    "Un rombo con una rayita en cada lado.",
  ],
  parallelogram: [
    "Paralelogramo",
    "Un paralelogramo es cualquier polígono de 4 lados con 2 pares de lados paralelos.",
    "Un paralelogramo inclinado.",
  ],
  trapezoid: [
    "Trapecio",
    "Un trapecio tiene 4 lados, y un par de ellos es paralelo. En algunas escuelas el otro " +
      "par también puede serlo. Aquí no, salvo que la pregunta lo diga.",
    "Un trapecio con sus lados paralelos coloreados.",
  ],
  dart: [
    "Deltoide cóncavo",
    "Un deltoide cóncavo tiene 4 lados y un entrante. Dos lados que se tocan miden lo " +
      "mismo, y los otros dos también.",
    "Un deltoide cóncavo, como una punta de flecha.",
  ],
  kite: [
    "Deltoide",
    "Un deltoide tiene 4 lados y ningún entrante. Dos lados que se tocan miden lo mismo, y " +
      "los otros dos también. Aquí los cuatro pueden medir lo mismo, salvo que la pregunta " +
      "diga que no.",
    "Un deltoide acostado, como una cometa.",
  ],
  pentagon: [
    "Pentágono",
    "Un pentágono es cualquier polígono de 5 lados. Pueden medir distinto.",
    "Dos figuras distintas de cinco lados cada una.",
  ],
  hexagon: [
    "Hexágono",
    "Un hexágono es cualquier polígono de 6 lados. Pueden medir distinto.",
    "Dos figuras distintas de seis lados cada una.",
  ],
  manySided: [
    "Nombres que cuentan lados",
    "Un heptágono tiene 7 lados; un octágono, 8; un eneágono, 9; un decágono, 10; un " +
      "endecágono, 11, y un dodecágono, 12. Los lados pueden medir distinto.",
    "Un polígono de siete lados y otro de ocho.",
  ],
};

export const nameEntries = inLanguage({ en, es });
