import { counted } from "../../core/language.js";

/** @satisfies {Strings} */
export const en = {
  rejoins: {
    title: "Asking for a seat",
    asks: (name) => `${name} asks for a seat`,
    check: (number) => `Their screen shows ${number}. Who is it?`,
    noSeatYet: "No seat yet",
    someoneElse: "Someone else…",
    choose: "Choose who…",
    asGuest: "A new guest",
    decline: "Say no",
    declineAll: "Say no to all",
    count: counted("child asks for a seat", "children ask for a seat"),
    more: counted("more is waiting.", "more are waiting."),
    whoIs: (name) => `Who is ${name}?`,
    oldDeviceLoses:
      "The child gets this one's seat. Any other device loses it, unless a team shares it.",
    back: (name) => `${name} has their seat back.`,
    seated: (name) => `${name} has a seat.`,
    seatedAsGuest: (name) => `${name} has a seat, as a new guest.`,
  },
  lock: {
    lock: "Lock",
    unlock: "Unlock",
    locked: "Locked",
    means: "The code seats nobody new. Those who are in can come back, and others can ask you.",
    mustAsk: (host) => `The lesson is locked. Others can ask you for a seat at ${host}, with:`,
    lifted: "Anyone with the code can take a seat again.",
  },
  guests: {
    title: "Guests",
    mark: "guest",
    none: "This lesson has no guests.",
    unmatched:
      "They came by the code, with no badge. Match one to a pupil, and the games are theirs.",
    everyone: "Everyone who came by the code is a guest, under the name that they typed.",
    rename: "Rename",
    renameWhom: (name) => `Rename ${name}`,
    name: "Name",
    saveName: "Save the name",
    renamed: (name) => `They are now called ${name}.`,
    remove: "Remove",
    removeWhom: (name) => `Remove ${name}?`,
    removeMeans:
      "They lose their seat, and leave the report for good. A robot plays on. " +
      "To stop them from joining again, lock the lesson.",
    removeFromTeamMeans:
      "Every device at their team's seat loses it, and their teammates must ask you for it again.",
    removed: (name) => `${name} has been removed.`,
    match: "Match to a pupil",
    matchMeans:
      "The guest's games become this pupil's, and the guest plays on where they are. " +
      "A robot takes any other seat that the pupil has.",
    pupil: "The pupil's name",
    find: "Find",
    nobodyFound: "No pupil of yours has that name.",
    isNow: (guest, pupil) => `${guest} is now ${pupil}.`,
    matched: "Guests whom you matched to pupils",
    undo: "Undo",
    notPupil: (name) => `This guest is not ${name}`,
    undoMeans: "They become a guest again. If they are playing, they must ask you for their seat.",
  },
};

/** @type {typeof en} */
export const es = {
  rejoins: {
    title: "Piden un lugar",
    asks: (name) => `${name} pide un lugar`,
    check: (number) => `Su pantalla muestra el ${number}. ¿Quién es?`,
    noSeatYet: "Aún sin lugar",
    someoneElse: "Otra persona…",
    choose: "Elegir quién…",
    asGuest: "Un visitante nuevo",
    decline: "Decir que no",
    declineAll: "Decir que no a todos",
    count: counted("estudiante pide un lugar", "estudiantes piden un lugar"),
    more: counted("más está esperando.", "más están esperando."),
    whoIs: (name) => `¿Quién es ${name}?`,
    oldDeviceLoses:
      "Recibirá el lugar de quien elijas. Los demás dispositivos lo pierden, si no es de un equipo.",
    back: (name) => `${name} recuperó su lugar.`,
    seated: (name) => `${name} ya tiene lugar.`,
    seatedAsGuest: (name) => `${name} ya tiene lugar, como visitante.`,
  },
  lock: {
    lock: "Cerrar la entrada",
    unlock: "Abrir la entrada",
    locked: "Entrada cerrada",
    means: "El código ya no da lugares. Quien ya entró puede volver, y los demás pueden pedírtelo.",
    mustAsk: (host) => `La entrada está cerrada. Los demás pueden pedirte lugar en ${host}, con:`,
    lifted: "Cualquiera con el código puede volver a tomar un lugar.",
  },
  guests: {
    title: "Visitantes",
    mark: "visitante",
    none: "Esta lección no tiene visitantes.",
    unmatched:
      "Entraron con el código, sin credencial. Si dices quién es, las partidas serán suyas.",
    everyone: "Quien entra con el código es visitante, con el nombre que escribió.",
    rename: "Cambiar el nombre",
    renameWhom: (name) => `Cambiar el nombre de ${name}`,
    name: "Nombre",
    saveName: "Guardar el nombre",
    renamed: (name) => `Ahora se llama ${name}.`,
    remove: "Quitar",
    removeWhom: (name) => `¿Quitar a ${name}?`,
    removeMeans:
      "Pierde su lugar y sale del informe para siempre. Un robot sigue jugando. " +
      "Para que no vuelva a unirse, cierra la entrada.",
    removeFromTeamMeans:
      "Todos los dispositivos de su equipo pierden el lugar, y los demás tendrán que pedírtelo.",
    removed: (name) => `Se quitó a ${name}.`,
    match: "Es un estudiante",
    matchMeans:
      "Sus partidas pasan a ser de ese estudiante, y sigue jugando donde está. " +
      "Un robot ocupa cualquier otro lugar que tenga el estudiante.",
    pupil: "Nombre del estudiante",
    find: "Buscar",
    nobodyFound: "Ninguno de tus estudiantes se llama así.",
    isNow: (guest, pupil) => `${guest} ahora es ${pupil}.`,
    matched: "Visitantes que resultaron ser estudiantes",
    undo: "Deshacer",
    notPupil: (name) => `Este visitante no es ${name}`,
    undoMeans: "Vuelve a ser visitante. Si está jugando, tendrá que pedirte su lugar.",
  },
};
