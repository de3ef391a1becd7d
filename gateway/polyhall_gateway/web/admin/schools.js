// The district's schools.

import { post, request } from "../core/api.js";
import { div, h } from "../core/dom.js";
import { heading } from "../shared/layout.js";
import { ask, nameField } from "../ui/asking.js";
import { button, confirmed } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { listSchools } from "./parts/names.js";
import { listRow, rowList } from "./parts/rows.js";
import { t } from "./strings/index.js";

/** @type {OpenAdminScreen} */
export async function openSchools(screen, id, me) {
  const schools = await listSchools(screen.signal);
  const again = () => openSchools(screen, id, me);
  const words = t.schools;

  async function add() {
    const labels = { title: words.add, yes: t.add };
    const fields = () => nameField(words.name);
    if (await ask(labels, fields, (body) => post("/v1/schools", body))) await again();
  }

  /** @param {Api.School} school */
  function schoolRow({ id, name, from_roster }) {
    const path = `/v1/schools/${id}`;
    async function rename() {
      const labels = { title: words.renameFor(name), yes: t.save };
      const fields = () => [
        from_roster && h("p", { class: "notice" }, t.classes.fromRoster),
        nameField(words.name, name),
      ];
      if (await ask(labels, fields, (body) => request("PATCH", path, { body }))) await again();
    }
    async function remove() {
      if (!(await confirmed(words.deleteFor(name), words.deleteDoes, words.delete))) return;
      await request("DELETE", path);
      await again();
    }
    /** @type {(text: string, act: () => Promise<void>) => Element} */
    const tool = (text, act) =>
      button(text, act, { class: "quiet small", "aria-label": `${text}: ${name}` });
    const picture = h("span", { class: "initial class-emblem" }, icon("school"));
    const details = [from_roster && t.person.imported];
    return listRow(
      { key: id, picture, name, details, href: `#/admin/classes?school=${id}` },
      tool(words.rename, rename),
      tool(words.delete, remove),
    );
  }

  screen.show(
    words.title,
    heading(words.title, null, button([icon("plus"), words.add], add, { class: "primary" })),
    div("panel stack", h("p", { class: "soft" }, words.why), rowList(schools.map(schoolRow))),
  );
}
