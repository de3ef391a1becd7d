// Finds people together with a class of each, by which an admin knows one Kit Lee from another.

import { Finder } from "../parts/finder.js";
import { learn } from "../parts/names.js";
import { faceOf } from "./row.js";

/** @extends {Finder<Api.Person>} */
export class PeopleFinder extends Finder {
  /** @type {Map<string, Api.SchoolClass>} */
  #classes = new Map();

  /**
   * @param {ConstructorParameters<typeof Finder>[1]} options
   * @param {() => void} changed
   */
  constructor(options, changed) {
    super("people", options, async () => {
      const ids = this.items.flatMap((person) => person.class_ids.slice(0, 1));
      await learn(this.#classes, "classes", ids, options.signal);
      changed();
    });
  }

  /** @param {Api.Person} person */
  faceOf(person) {
    const [face, room] = [faceOf(person), this.#classes.get(person.class_ids[0])];
    const others = person.class_ids.length - 1;
    const place = room ? [others ? `${room.name} +${others}` : room.name, room.school] : [];
    return { ...face, details: [...place, ...face.details] };
  }
}
