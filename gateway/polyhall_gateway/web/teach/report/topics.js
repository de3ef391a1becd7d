// A report's decisions can be grouped in three ways. A topic is one skill, standard or property.

/** @typedef {"skills" | "standards" | "properties"} Grouping */
/** @typedef {{grouping: Grouping, id: string, title: string}} Topic */
/**
 * Decisions that were made at once and turned out alike, such as marking three polygons.
 * @typedef {Api.ReportMoment & {about: string[], count: number, who?: string}} Decision
 */

/** "Is a square a rectangle?" is listed under both names, but counts for neither's skill. */
const RELATIONS = { skill: "relations", standard: "5.G.B.4" };

/**
 * @param {Api.Report} report
 * @param {Grouping} grouping
 * @returns {Topic[]}
 */
export function topicsOf({ skills, standards }, grouping) {
  const met = standards.filter(({ properties }) => properties.length);
  const properties = met.flatMap((standard) => standard.properties);
  const topics = {
    skills,
    standards: met.map(({ id, title }) => ({ id, title: `${id}: ${title}` })),
    properties: properties.map(({ id, text }) => ({ id, title: text })),
  };
  return topics[grouping].map(({ id, title }) => ({ grouping, id, title }));
}

/**
 * Undefined if the pupil has not met the topic.
 * @param {Api.PupilReport} pupil
 * @param {Topic} topic
 */
export function tallyOf(pupil, { grouping, id }) {
  const tally = pupil[grouping].find((each) => each.id === id);
  return tally && tally.right + tally.wrong + tally.missed > 0 ? tally : undefined;
}

/**
 * Newest first. A decision is listed under each property that it met, and comes out once here.
 * @param {Api.Report} report
 * @param {Api.PupilReport} pupil With their moments.
 * @param {Topic} [topic]
 */
export function decisionsOf(report, pupil, topic) {
  const titles = new Map(topicsOf(report, "properties").map(({ id, title }) => [id, title]));
  /** @type {Map<string, {moment: Api.ReportMoment, counts: Map<string, number>}>} */
  const alike = new Map();
  for (const property of pupil.properties) {
    for (const moment of property.moments) {
      if (topic && !isAbout(topic, property, moment)) continue;
      const key = JSON.stringify([moment.game_id, moment.version, moment.decision, moment.mark]);
      const { counts } = alike.get(key) ?? { counts: new Map() };
      counts.set(property.id, (counts.get(property.id) ?? 0) + 1);
      alike.set(key, { moment, counts });
    }
  }
  /** @type {Decision[]} */
  const decisions = [...alike.values()].map(({ moment, counts }) => ({
    ...moment,
    about: [...counts.keys()].map((id) => titles.get(id) ?? ""),
    count: Math.max(...counts.values()),
  }));
  return decisions.sort((one, other) => Date.parse(other.at) - Date.parse(one.at));
}

/** @type {(topic: Topic, property: Api.PropertyReport, moment: Api.ReportMoment) => boolean} */
function isAbout({ grouping, id }, property, moment) {
  const { skill, standard } = moment.decision === "relate" ? RELATIONS : property;
  return { skills: skill, standards: standard, properties: property.id }[grouping] === id;
}
