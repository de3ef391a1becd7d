// What the sender has said of an import's guesses. It goes with the file when that is sent again.

export class Answers {
  /** @type {Map<string, {id: string | null, offered: string[]}>} By the row's entry. */
  #given = new Map();
  /** Some have been given since the file was last checked, so its preview is out of date. */
  areUnchecked = false;

  /**
   * @param {string} entry
   * @param {string | null} id The known pupil or class that the row is, or null if it is new.
   * @param {string[]} offered Those that it was guessed to be.
   */
  give(entry, id, offered) {
    for (const answer of this.#given.values()) {
      if (answer.id === id) answer.id = null;
    }
    const earlier = this.#given.get(entry)?.offered ?? [];
    this.#given.set(entry, { id, offered: [...new Set([...earlier, ...offered])] });
    this.areUnchecked = true;
  }

  /**
   * Undefined if there is no answer.
   * @param {string} entry
   */
  to(entry) {
    return this.#given.get(entry)?.id;
  }

  get query() {
    const given = [...this.#given];
    const same = given.flatMap(([entry, { id }]) => (id ? [`${entry}:${id}`] : []));
    const different = given.flatMap(([entry, { id, offered }]) =>
      id ? [] : offered.map((each) => `${entry}:${each}`),
    );
    return { same: same.join(",") || null, different: different.join(",") || null };
  }
}
