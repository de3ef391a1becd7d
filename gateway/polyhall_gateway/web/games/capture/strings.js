import { counted, inLanguage } from "../../core/language.js";

/** @satisfies {Strings} */
const en = {
  title: "Polygon Capture",
  howToPlay: {
    goal: "Find a polygon that fits two cards. Whoever captures the most wins.",
    steps: [
      "On your turn, flip an angle card and a side card.",
      "Capture one polygon that fits both cards, or say “No match”.",
      "The others check. Catch a wrong capture, or a missed match, and the polygon is yours.",
      "Be sure first: a wrong challenge or claim costs you your next chance to answer.",
      "WILD lets you pick the property. STEAL lets you take from another player, and the other " +
        "card does not count.",
    ],
    keys: "Tab moves between polygons and buttons. Enter chooses.",
    credit: "Polygon Capture is by William M. Carroll (1998).",
  },
  endings: { centre_empty: "Every polygon is captured.", cards_used_up: "The cards are used up." },
  centre: "The centre",
  polygonsLeft: counted("polygon left", "polygons left"),

  // Playing
  flipsLeft: (count) => `Flips left: ${count}`,
  findMatch: "Find a polygon that fits",
  maySteal: "You may take one from another player too.",
  stealing: (id, name) => `You are stealing ${id} from ${name}.`,
  capture: (id) => (id ? `Capture ${id}` : "Capture"),
  noMatch: "No match",
  isItRight: "Does it fit the cards?",
  picked: (property) => `Their pick: ${property}`,
  agree: "Agree",
  challenge: "Challenge",
  isNoMatchRight: (name) => `${name} says “no match”`,
  claimHelp: "See one that fits? Tap it and claim it.",
  claim: (id) => (id ? `Claim ${id}` : "Claim"),
  sitsOut: "Sits out one answer",
  lastTurn: "Last turn:",
  lastRuling: "The referee on the last turn",
  cardsWere: (cards) => `The cards then were: ${cards}`,
  lookAt: (id) => `Look closely at polygon ${id}.`,
  /** @type {Record<string, string>} */
  hints: {
    no_match: "Does any polygon fit both cards? Perhaps not.",
    accept: "That looks right.",
    challenge: "Check both cards again. Something is off.",
  },

  // Rulings
  saysNoMatch: (name) => `${name} says that there is no match.`,
  took: (name, id) => `${name} took ${id}.`,
  stole: (name, id, owner) => `${name} stole ${id} from ${owner}.`,
  saidNoMatch: (name) => `${name} said “no match”.`,
  challenged: (name, right) => `${name} challenged, and was ${right ? "right" : "wrong"}.`,
  claimed: (name, id) => `${name} claimed ${id}.`,
  claimedFrom: (name, id, owner) => `${name} claimed ${id}, to steal it from ${owner}.`,
  penalised: (name) => `${name} sits out the next chance to answer.`,
  goesTo: (id, name) => `${id} goes to ${name}.`,
  goesBack: (id) => `${id} goes back to the centre.`,
  goesBackTo: (id, name) => `${id} goes back to ${name}.`,
  unchallenged: "Nobody challenged, so it stands.",
  unclaimed: "Nobody claimed a polygon.",
  missed: (id) => `${id} would have matched.`,

  // Replays and reports
  actions: {
    accept: (name) => `${name} agreed.`,
    challenge: (name) => `${name} challenged.`,
    claim: (name) => `${name} claimed a polygon.`,
  },
  /** @type {Record<string, string>} */
  mistakes: {
    "wrong capture": "Took one that does not fit",
    "missed capture": "Missed a match",
    "wrong challenge": "Challenged a right capture",
    "missed challenge": "Let a wrong capture stand",
    "wrong claim": "Claimed one that does not fit",
    "missed claim": "Missed a claim",
  },
  decisions: {
    capture: "took a polygon",
    no_match: "said “no match”",
    challenge: "challenged a capture",
    claim: "claimed a polygon",
    accept: "agreed with the player",
  },
  misses: {
    capture: "said “no match” when there was one",
    challenge: "let a wrong capture through",
    claim: "agreed to “no match” when there was one",
  },
};

/** @type {typeof en} */
const es = {
  title: "Captura de polígonos",
  howToPlay: {
    goal: "Busca un polígono que cumpla dos cartas. Gana quien capture más.",
    steps: [
      "En tu turno, voltea una carta de ángulos y una de lados.",
      "Captura un polígono que cumpla las dos cartas, o di «Ninguno cumple».",
      "Los demás revisan. Si descubres un error o un polígono olvidado, te lo quedas.",
      "Piénsalo bien: si desafías o reclamas sin razón, pierdes tu próxima respuesta.",
      "Con un COMODÍN eliges la propiedad. Con un ROBO puedes quitarle un polígono a otra " +
        "persona, y la otra carta no cuenta.",
    ],
    keys: "Tab pasa por los polígonos y los botones. Enter elige.",
    credit: "Polygon Capture es un juego de William M. Carroll (1998).",
  },
  endings: { centre_empty: "Ya no quedan polígonos.", cards_used_up: "Se acabaron las cartas." },
  centre: "El centro",
  polygonsLeft: counted("polígono en el centro", "polígonos en el centro"),

  // Playing
  flipsLeft: (count) => `Turnos que quedan: ${count}`,
  findMatch: "Busca un polígono que cumpla",
  maySteal: "También puedes quitarle uno a otra persona.",
  stealing: (id, name) => `Vas a robarle ${id} a ${name}.`,
  capture: (id) => (id ? `Capturar ${id}` : "Capturar"),
  noMatch: "Ninguno cumple",
  isItRight: "¿Cumple las cartas?",
  picked: (property) => `Eligió: ${property}`,
  agree: "De acuerdo",
  challenge: "Desafiar",
  isNoMatchRight: (name) => `${name} dice «ninguno cumple»`,
  claimHelp: "¿Ves uno que sí cumple? Tócalo y reclámalo.",
  claim: (id) => (id ? `Reclamar ${id}` : "Reclamar"),
  sitsOut: "Pierde una respuesta",
  lastTurn: "Antes:",
  lastRuling: "El árbitro, en el turno anterior",
  cardsWere: (cards) => `Las cartas de entonces: ${cards}`,
  lookAt: (id) => `Fíjate bien en el polígono ${id}.`,
  hints: {
    no_match: "¿Algún polígono cumple las dos cartas? Quizá no.",
    accept: "Eso parece correcto.",
    challenge: "Revisa las dos cartas. Algo no cuadra.",
  },

  // Rulings
  saysNoMatch: (name) => `${name} dice que ninguno cumple.`,
  took: (name, id) => `${name} tomó ${id}.`,
  stole: (name, id, owner) => `${name} le robó ${id} a ${owner}.`,
  saidNoMatch: (name) => `${name} dijo «ninguno cumple».`,
  challenged: (name, right) => `${name} desafió y ${right ? "acertó" : "falló"}.`,
  claimed: (name, id) => `${name} reclamó ${id}.`,
  claimedFrom: (name, id, owner) => `${name} reclamó ${id}, para robárselo a ${owner}.`,
  penalised: (name) => `${name} pierde su próxima respuesta.`,
  goesTo: (id, name) => `${id} pasa a ${name}.`,
  goesBack: (id) => `${id} vuelve al centro.`,
  goesBackTo: (id, name) => `${id} vuelve a ${name}.`,
  unchallenged: "Nadie desafió, así que la captura vale.",
  unclaimed: "Nadie reclamó un polígono.",
  missed: (id) => `${id} sí cumplía.`,

  // Replays and reports
  actions: {
    accept: (name) => `${name} estuvo de acuerdo.`,
    challenge: (name) => `${name} desafió.`,
    claim: (name) => `${name} reclamó un polígono.`,
  },
  mistakes: {
    "wrong capture": "Tomó uno que no cumple",
    "missed capture": "No vio uno que cumplía",
    "wrong challenge": "Desafió una captura correcta",
    "missed challenge": "Aceptó una captura incorrecta",
    "wrong claim": "Reclamó uno que no cumple",
    "missed claim": "No reclamó uno que cumplía",
  },
  decisions: {
    capture: "tomó un polígono",
    no_match: "dijo que ninguno cumplía",
    challenge: "desafió una captura",
    claim: "reclamó un polígono",
    accept: "estuvo de acuerdo",
  },
  misses: {
    capture: "dijo que ninguno cumplía, y había uno",
    challenge: "dejó pasar una captura incorrecta",
    claim: "aceptó que ninguno cumplía, y había uno",
  },
};

export const t = inLanguage({ en, es });
