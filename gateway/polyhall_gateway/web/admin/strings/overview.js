// The menu, and the admin's first screen.

export const en = {
  frame: {
    menu: "The district",
    notAllowed: "This page is for the district's admins.",
  },
  overview: { title: "Overview" },
};

/** @type {typeof en} */
export const es = {
  frame: {
    menu: "El distrito",
    notAllowed: "Esta página es para quienes administran el distrito.",
  },
  overview: { title: "Resumen" },
};
