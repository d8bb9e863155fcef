/* Practice: a fresh task, a check of each answer with a hint, and the worked solution. */

/**
 * @typedef {{name: string, description: string, games: string[]}} Family
 * @typedef {{exam: object, form: FormSpec, games: Challenge[]}} DrawnTask
 * @typedef {object} Attempt One task, and all that the pupil has done with it.
 * @property {string} family
 * @property {string} seed
 * @property {Draft} draft
 * @property {Set<string>} checked The questions whose marks are on the screen.
 * @property {boolean} revealed Whether the solution is.
 * @property {boolean} solved Whether it counts among those solved unaided.
 */

const practice = {
  /** @type {Attempt | undefined} */
  attempt: undefined,
  solvedCount: 0,
};

/** @param {string} family @returns {Attempt} */
function newAttempt(family) {
  return { family, seed: freshSeed(), draft: {}, checked: new Set(), revealed: false, solved: false };
}

/** @param {HTMLSelectElement} chooser @param {Family[]} families */
function listFamilies(chooser, families) {
  /** @param {Family} family */
  const groupOf = ({ games }) => (new Set(games).size > 1 ? "mixed" : games[0]);
  for (const group of ["stones", "sim", "mixed"]) {
    chooser.append(element("optgroup", { label: say(`pupil.${group}`) }, families
      .filter((family) => groupOf(family) === group)
      .map(({ name, description }) => element("option", { value: name }, description))));
  }
}

/** @param {HTMLElement} root */
async function drawPractice(root) {
  const chooser = element("select", { onchange: () => setTask(newAttempt(chooser.value)) });
  const score = element("p", { class: "score", "aria-live": "polite" });
  const place = element("div");
  const showScore = () => score.replaceChildren(
    practice.solvedCount ? say("practice.score", { n: practice.solvedCount }) : "");

  async function next() {
    await setTask(newAttempt(chooser.value));
    leadTo(place.querySelector("h1"));
  }

  /** @param {Attempt} attempt */
  async function setTask(attempt) {
    const reply = await work("practice", { family: attempt.family, seed: attempt.seed });
    if (!root.isConnected) return;
    if (reply) {
      practice.attempt = attempt;
      place.replaceChildren(new Exercise(attempt, reply.result, next, showScore).root);
    }
    chooser.value = (practice.attempt ?? attempt).family;
  }

  root.append(
    element("div", { class: "title-row" }, element("h1", {}, say("practice.title")), score),
    element("div", { class: "card row chooser" },
      element("label", {}, element("span", { class: "soft" }, say("practice.family")), chooser),
      actionButton(say("practice.new"), next)),
    place);
  showScore();
  const reply = await work("families");
  if (!reply) return root.append(actionButton(say("practice.retry"), () => drawShell(pageLanguage())));
  listFamilies(chooser, reply.result.families);
  await setTask(practice.attempt ?? newAttempt("ege"));
}
