// Choosing people by typing a name.

import { div, h, redraw } from "../../core/dom.js";
import { button, dialog } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { listRow, rowList } from "../parts/rows.js";
import { t } from "../strings/index.js";
import { PeopleFinder } from "./finder.js";

const MOST_SHOWN = 30;

/**
 * A dialog in which each tap adds one person, until it is closed.
 * @param {object} options
 * @param {string} options.title
 * @param {Api.PersonRole} options.role
 * @param {Api.Person[]} [options.also] On offer too, whatever their role.
 * @param {(id: string) => boolean} options.isIn
 * @param {(person: Api.Person) => Promise<void>} options.add
 * @param {(name: string) => Promise<void>} options.addNew Makes someone who is not there yet.
 * @param {AbortSignal} options.signal
 */
export async function pickPeople({ title, role, also = [], isIn, add, addNew, signal }) {
  const content = div("stack picker");
  const finder = new PeopleFinder({ query: { role }, most: MOST_SHOWN, signal }, draw);

  /** @param {Api.Person} person */
  function offer(person) {
    const face = finder.faceOf(person);
    const choose = async () => {
      await add(person);
      announce(t.picker.wasAdded(face.name));
      draw();
    };
    const tool = isIn(person.id)
      ? h("span", { class: "chip right" }, icon("check"), t.picker.isIn)
      : button(t.add, choose, { class: "small", "aria-label": `${t.add}: ${face.name}` });
    return listRow(face, tool);
  }

  async function create() {
    const name = finder.found;
    await addNew(name);
    announce(t.picker.wasAdded(name));
    await finder.find();
    content.querySelector("input")?.select();
  }

  function draw() {
    const typed = finder.found.toLowerCase();
    const others = also.filter(({ name }) => name.toLowerCase().includes(typed));
    const people = [...finder.items, ...others];
    // Someone of this name in another class may well be another child.
    const isNew = typed && !people.some(({ id, name }) => name.toLowerCase() === typed && isIn(id));
    redraw(
      content,
      finder.box(t.picker.search),
      div(
        "stack picker-list",
        rowList(people.map(offer)),
        (finder.cursor || !people.length) && finder.footer(t.people.count, t.picker.none),
        isNew && button([icon("plus"), t.picker.create(finder.found)], create, { class: "quiet" }),
      ),
    );
  }

  await finder.find();
  const closing = dialog(title, content);
  content.querySelector("input")?.focus();
  await closing;
}
