const EXPORTS = {
  oneroster_1_1: "OneRoster 1.1",
  oneroster_1_2: "OneRoster 1.2",
  sds_classic: "School Data Sync",
  sds_2: "School Data Sync 2",
  clever: "Clever",
};

/** @satisfies {Strings} */
export const en = {
  imports: {
    title: "Imports",
    choose: "Import the district's export, or a class list",
    past: "Past imports",
    none: "Nothing has been imported in the last 30 days.",
    file: "A file",
    formats: { ...EXPORTS, class_list: "Class list" },
    statuses: {
      queued: "Waiting",
      running: "Under way",
      done: "Imported",
      checked: "Only checked",
      stopped: "Stopped",
      failed: "Failed",
    },
    pupils: ({ added, changed, removed }) =>
      `Pupils: ${added} added, ${changed} changed, ${removed} removed`,
    stopped: (count) =>
      `It would have removed ${count} people and classes, so it changed nothing. ` +
      `If that is right, import the file here, and agree when you are asked.`,
    warnings: "Worth a look",
    who: "By name",
    namesGone: "The names are no longer kept. They go after a week, or when anyone is erased.",
  },
};

/** @type {typeof en} */
export const es = {
  imports: {
    title: "Importaciones",
    choose: "Importa la exportación del distrito o una lista de clase",
    past: "Importaciones anteriores",
    none: "No se ha importado nada en los últimos 30 días.",
    file: "Un archivo",
    formats: { ...EXPORTS, class_list: "Lista de clase" },
    statuses: {
      queued: "En espera",
      running: "En curso",
      done: "Importada",
      checked: "Solo revisada",
      stopped: "Detenida",
      failed: "Falló",
    },
    pupils: ({ added, changed, removed }) =>
      `Estudiantes: altas ${added}, cambios ${changed}, bajas ${removed}`,
    stopped: (count) =>
      `Habría dado de baja a ${count} personas y clases, así que no cambió nada. ` +
      `Si es correcto, importa el archivo aquí y confirma cuando se te pregunte.`,
    warnings: "Conviene revisar",
    who: "Por nombre",
    namesGone: "Los nombres ya no se guardan. Se van tras una semana o cuando se borra a alguien.",
  },
};
