import { counted } from "../../core/language.js";

/** @satisfies {Strings} */
export const en = {
  lesson: {
    statuses: {
      waiting: "Pupils are joining",
      playing: "Playing",
      paused: "Paused",
      ended: "Ended",
    },
    headcount: (pupils, tables) =>
      `${counted("pupil", "pupils")(pupils)} at ${counted("table", "tables")(tables)}`,
    noTables: "Show the code. Tables open here as pupils join.",
    code: "Show the code",
    start: "Fill with robots and start",
    pause: "Pause all",
    resume: "Resume all",
    end: "End the lesson",
    sure: "End the lesson?",
    endMeans: "Unfinished games stop and the code closes. The report and the replays stay.",
    table: (number) => `Table ${number}`,
    tableFinished: (number) => `Table ${number} has finished.`,
    watch: "Watch",
    game: (number) => `Game ${number}`,
    nextGame: "Next game",
    autoNextGame: "Start a table's next game by itself when it finishes",
    deck: (name) => `Deck: ${name}`,
    otherDeck: "A different deck",
    won: "won",
    thinking: "is to play",
    joinTitle: "Join the lesson",
    goTo: "Go to",
    typeCode: "and type this code",
    arrived: counted("pupil is in", "pupils are in"),
    toTables: "See the tables",
  },
  substitute: {
    title: "Someone left",
    pick: "Who has left? A robot plays on in their seat, so that their table need not wait.",
    done: (name) => `A robot is playing for ${name}.`,
  },
  latecomer: {
    title: "Seat a latecomer",
    pick: "Who has come? They get an empty seat, a robot's, or a new table.",
    byCode: (host) => `Anyone can still take a seat at ${host} with this code:`,
    seated: (name, table) => `${name} is at table ${table}.`,
  },
};

/** @type {typeof en} */
export const es = {
  lesson: {
    statuses: {
      waiting: "La clase se está uniendo",
      playing: "En juego",
      paused: "En pausa",
      ended: "Terminada",
    },
    headcount: (pupils, tables) =>
      `${counted("estudiante", "estudiantes")(pupils)} en ${counted("mesa", "mesas")(tables)}`,
    noTables: "Muestra el código. Las mesas se abren aquí a medida que se unen.",
    code: "Mostrar el código",
    start: "Completar con robots y empezar",
    pause: "Pausar todas",
    resume: "Reanudar todas",
    end: "Terminar la lección",
    sure: "¿Terminar la lección?",
    endMeans: "Las partidas se detienen y el código se cierra. El informe y los repasos quedan.",
    table: (number) => `Mesa ${number}`,
    tableFinished: (number) => `La mesa ${number} terminó.`,
    watch: "Mirar",
    game: (number) => `Partida ${number}`,
    nextGame: "Otra partida",
    autoNextGame: "Empezar otra partida en cuanto una mesa termine",
    deck: (name) => `Mazo: ${name}`,
    otherDeck: "Otro mazo",
    won: "ganó",
    thinking: "tiene que jugar",
    joinTitle: "Únete a la lección",
    goTo: "Ve a",
    typeCode: "y escribe este código",
    arrived: counted("estudiante ya entró", "estudiantes ya entraron"),
    toTables: "Ver las mesas",
  },
  substitute: {
    title: "Alguien se fue",
    pick: "¿Quién se fue? Un robot sigue en su lugar, para que su mesa no tenga que esperar.",
    done: (name) => `Un robot juega por ${name}.`,
  },
  latecomer: {
    title: "Alguien llegó tarde",
    pick: "¿Quién llegó? Recibe un lugar vacío, el de un robot o una mesa nueva.",
    byCode: (host) => `Cualquiera puede tomar un lugar en ${host} con este código:`,
    seated: (name, table) => `${name} está en la mesa ${table}.`,
  },
};
