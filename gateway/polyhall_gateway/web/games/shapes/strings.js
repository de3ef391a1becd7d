import { counted, inLanguage } from "../../core/language.js";

/** @satisfies {Strings} */
const en = {
  title: "Shapes",
  howToPlay: {
    goal: "Step, then build. Wall in the other peg before it traps yours.",
    steps: [
      "On your first turn, put your peg on any empty square.",
      "On every later turn, move it one square in any direction. Diagonals count!",
      "Then place one of your shapes on any empty squares. It stays there for good.",
      "If your peg cannot move when your turn starts, you lose.",
    ],
    keys:
      "Arrows move over the board, and Enter chooses a square. 1, 2 and 3 pick a shape, R turns " +
      "it, and Escape takes a step back.",
    credit: "Shapes is by Fletcher Colley (2008).",
  },
  board: "Board",
  endings: {
    trapped: "A peg is trapped.",
    territory: "No more shapes fit, so the peg with more room wins.",
  },

  // The board
  colours: ["Black", "Grey"],
  empty: "empty",
  peg: (colour) => `${colour} peg`,
  shape: (colour) => `${colour} shape`,
  boardSummary: (columns, rows, shapes) =>
    `A board of ${columns} by ${rows}. Shapes placed: ${shapes}.`,
  shapesPlaced: counted("shape placed", "shapes placed"),
  stepped: (name, square) => `${name} stepped to ${square}.`,
  placed: (piece, squares) => `${piece} on ${squares}.`,

  // Playing
  pieces: { small: "Small square", rectangle: "Rectangle", large: "Large square" },
  piecesLeft: (piece, count) => `${piece}: ${count} left`,
  putPeg: "Put your peg on any empty square",
  movePeg: "Move your peg one square",
  placeShape: "Now place a shape",
  nothingFits: "No shape fits, so you only step",
  confirmMove: "Happy with this move?",
  pegMayGo: "your peg can go here",
  shapeFits: "your shape fits here",
  turn: "Turn",
  takeBack: "Take back",
  send: "Done",
  lastMoves: "Last moves",
  hint: (peg, squares) => `Try your peg on ${peg}${squares && `, and a shape on ${squares}`}.`,

  // Replays
  whoIsAhead: "Who is ahead?",
  graph: "A graph of who is ahead after each turn. The line above it tells this step’s value.",
  ahead: (colour) => `${colour} ahead`,
  estimate: "Estimate",
  proven: "Proven",
  turningPoint: (turn) => `Turning point: turn ${turn}`,
  estimated: (name, chance) => `Estimate: ${name} wins about ${chance} times in 100.`,
  provenWin: (name, turns) =>
    turns
      ? `Proven: ${name} can force a win within ${turns} ${turns > 1 ? "turns" : "turn"}.`
      : `Proven: ${name} wins.`,
  mistakeKinds: {
    missed_trap: "Missed a trap",
    walked_into_trap: "Walked into a trap",
    blunder: "Gave a lot away",
  },
  lookForTraps: "Before each move, count the other peg’s ways out. Could one shape close them all?",
  keepWaysOut: "Before stepping, count your own ways out from the new square.",
  better: (peg, squares) => `Better: peg to ${peg}${squares && `, shape on ${squares}`}.`,
  lostAWin: "Let a sure win go",
  leadsTo: (standing) => `With that move? ${standing}`,
  showBetter: "Show the better move",
  showPlayed: "Show the move played",
};

/** @type {typeof en} */
const es = {
  title: "Formas",
  howToPlay: {
    goal: "Avanza y construye. Encierra al otro peón antes de que atrape al tuyo.",
    steps: [
      "En tu primer turno, pon tu peón en cualquier casilla vacía.",
      "En los demás turnos, muévelo una casilla en cualquier dirección. ¡También en diagonal!",
      "Luego pon una de tus formas en casillas vacías. Ahí se queda para siempre.",
      "Si tu peón no puede moverse al empezar tu turno, pierdes.",
    ],
    keys:
      "Las flechas recorren el tablero y Enter elige una casilla. 1, 2 y 3 eligen una forma, R " +
      "la gira y Escape deshace un paso.",
    credit: "Shapes es un juego de Fletcher Colley (2008).",
  },
  board: "Tablero",
  endings: {
    trapped: "Un peón quedó atrapado.",
    territory: "Ya no caben formas: gana el peón con más espacio.",
  },

  // The board
  colours: ["Negro", "Gris"],
  empty: "vacía",
  peg: (colour) => `peón de ${colour}`,
  shape: (colour) => `forma de ${colour}`,
  boardSummary: (columns, rows, shapes) =>
    `Tablero de ${columns} por ${rows}. Formas puestas: ${shapes}.`,
  shapesPlaced: counted("forma colocada", "formas colocadas"),
  stepped: (name, square) => `${name} avanzó a ${square}.`,
  placed: (piece, squares) => `${piece} en ${squares}.`,

  // Playing
  pieces: { small: "Cuadrado pequeño", rectangle: "Rectángulo", large: "Cuadrado grande" },
  piecesLeft: (piece, count) => `${piece}: quedan ${count}`,
  putPeg: "Pon tu peón en una casilla vacía",
  movePeg: "Mueve tu peón una casilla",
  placeShape: "Ahora pon una forma",
  nothingFits: "No cabe ninguna forma: solo avanzas",
  confirmMove: "¿Te gusta esta jugada?",
  pegMayGo: "tu peón puede ir aquí",
  shapeFits: "tu forma cabe aquí",
  turn: "Girar",
  takeBack: "Deshacer",
  send: "Listo",
  lastMoves: "Últimas jugadas",
  hint: (peg, squares) => `Prueba tu peón en ${peg}${squares && ` y una forma en ${squares}`}.`,

  // Replays
  whoIsAhead: "¿Quién va ganando?",
  graph: "Gráfica de quién va ganando tras cada turno. La línea de arriba da el valor actual.",
  ahead: (colour) => `Ventaja de ${colour}`,
  estimate: "Estimación",
  proven: "Demostrado",
  turningPoint: (turn) => `Momento decisivo: turno ${turn}`,
  estimated: (name, chance) => `Estimación: ${name} gana unas ${chance} veces de cada 100.`,
  provenWin: (name, turns) =>
    turns
      ? `Demostrado: ${name} puede ganar en ${turns} ${turns > 1 ? "turnos" : "turno"} o menos.`
      : `Demostrado: gana ${name}.`,
  mistakeKinds: {
    missed_trap: "No vio una trampa",
    walked_into_trap: "Cayó en una trampa",
    blunder: "Cedió mucha ventaja",
  },
  lookForTraps: "Antes de jugar, cuenten las salidas del otro peón. ¿Las cierra una sola figura?",
  keepWaysOut: "Antes de avanzar, cuenten las salidas propias desde la nueva casilla.",
  better: (peg, squares) => `Mejor: peón a ${peg}${squares && `, forma en ${squares}`}.`,
  lostAWin: "Dejó ir una victoria segura",
  leadsTo: (standing) => `¿Y con esa jugada? ${standing}`,
  showBetter: "Ver la mejor jugada",
  showPlayed: "Ver la jugada hecha",
};

export const t = inLanguage({ en, es });
