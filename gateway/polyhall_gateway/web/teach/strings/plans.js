/** @satisfies {Strings} */
export const en = {
  team: "Team",
  plan: {
    asks: {
      game: "Game",
      byCode: "Seating",
      tableSize: "Seats at a table",
      teamSize: "Pupils play",
      level: "Robots in empty seats",
      sameCards: "The same cards at every table",
      seconds: "Time for a turn",
      autoNextGame: "When a table finishes, its next game",
    },
    schoolClass: "Class",
    anyone: "Anyone with the code",
    seating: ["Seat them now", "As they join by code"],
    teams: ["Alone", "In pairs", "In threes"],
    teamsMean:
      "A team shares a seat, on one device or several. What it decides counts for the team, " +
      "and for no one pupil.",
    nextGames: ["Waits for me", "Starts by itself"],
    present: (here, all) => `Here today: ${here} of ${all}`,
    deck: "Deck",
    seatingPlan: "Seating plan",
    shuffle: "Shuffle",
    asLastTime: "Seat as last time",
    howToMove: "To move a pupil, choose their name, and then where they go.",
    whereTo: (name) =>
      `Moving ${name}. Choose a pupil to swap with, a robot's seat, or the button beside a pupil ` +
      "to make a team.",
    movedTo: (name, table) => `${name} is at table ${table}.`,
    teamUp: (names) => `Make a team with ${names}`,
    robot: "Robot",
    newTable: "New table",
    playsWith: (table) => `Table ${table} plays with`,
    usualDeck: "The lesson's deck",
    otherDecks: "A different deck for some tables",
    tablesOpenInOrder: "Tables fill in order, so let the pupils of table 1 type the code first.",
    anotherTable: "Another table",
    endLast: (game, date) => `End the last lesson, which is still running (${game}, ${date})`,
    lastGoesOn: "The last lesson could not be ended. Open it from your desk to end it.",
    start: "Lay the tables",
  },
  projector: {
    qr: "QR code that joins the lesson",
    locked: "Only pupils who already have a seat can get in",
    paused: "Paused",
    ended: "The lesson has ended",
  },
  lessonList: {
    all: "All lessons",
    more: "Show earlier lessons",
  },
  earlierGames: "Show earlier games",
  moreMoments: "Show more",
};

/** @type {typeof en} */
export const es = {
  team: "Equipo",
  plan: {
    asks: {
      game: "Juego",
      byCode: "Lugares",
      tableSize: "Lugares por mesa",
      teamSize: "Cómo juegan",
      level: "Robots en los lugares vacíos",
      sameCards: "Las mismas cartas en todas las mesas",
      seconds: "Tiempo por turno",
      autoNextGame: "Cuando una mesa termina, otra partida",
    },
    schoolClass: "Clase",
    anyone: "Cualquiera con el código",
    seating: ["Asignarlos ahora", "Al unirse con el código"],
    teams: ["A solas", "En parejas", "En tríos"],
    teamsMean:
      "Un equipo comparte un lugar, en uno o varios dispositivos. Lo que decide cuenta para el " +
      "equipo, y para nadie en particular.",
    nextGames: ["Me espera", "Empieza sola"],
    present: (here, all) => `Presentes hoy: ${here} de ${all}`,
    deck: "Mazo",
    seatingPlan: "Plano de lugares",
    shuffle: "Mezclar",
    asLastTime: "Como la última vez",
    howToMove: "Para mover a alguien, elige su nombre y luego adónde va.",
    whereTo: (name) =>
      `Moviendo a ${name}. Elige con quién cambia, el lugar de un robot, o el botón junto a ` +
      "alguien para formar equipo.",
    movedTo: (name, table) => `${name} está en la mesa ${table}.`,
    teamUp: (names) => `Formar equipo con ${names}`,
    robot: "Robot",
    newTable: "Mesa nueva",
    playsWith: (table) => `La mesa ${table} juega con`,
    usualDeck: "El mazo de la lección",
    otherDecks: "Otro mazo para algunas mesas",
    tablesOpenInOrder: "Las mesas se llenan en orden: que la mesa 1 escriba el código primero.",
    anotherTable: "Otra mesa",
    endLast: (game, date) => `Terminar la última lección, que sigue en marcha (${game}, ${date})`,
    lastGoesOn: "No se pudo terminar la última lección. Ábrela desde tu escritorio y termínala.",
    start: "Preparar las mesas",
  },
  projector: {
    qr: "Código QR para unirse a la lección",
    locked: "Solo puede entrar quien ya tiene un lugar",
    paused: "En pausa",
    ended: "La lección terminó",
  },
  lessonList: {
    all: "Todas las lecciones",
    more: "Mostrar lecciones anteriores",
  },
  earlierGames: "Mostrar partidas anteriores",
  moreMoments: "Mostrar más",
};
