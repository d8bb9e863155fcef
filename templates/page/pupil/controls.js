/* Small controls that the pupil's views share. */

/** @returns {string} */
function freshSeed() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** @param {string} label @param {() => void} onclick @param {Record<string, unknown>} [attributes] */
function actionButton(label, onclick, attributes = {}) {
  return element("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * A row of buttons of which one is pressed. The caller draws it again after a choice.
 * @template {string | number} Choice
 * @param {string} label @param {[Choice, string][]} choices @param {Choice} chosen
 * @param {(choice: Choice) => void} onChoice
 */
function segments(label, choices, chosen, onChoice) {
  return element("div", { class: "segments", role: "group", "aria-label": label }, choices.map(([choice, text]) =>
    actionButton(text, () => onChoice(choice), { "aria-pressed": `${choice === chosen}`, "data-key": label + text })));
}

/**
 * Replaces the children, and gives the keyboard back to the control with the same data-key, or else to `fallback`.
 * @param {HTMLElement} root @param {Child[]} children @param {string} [fallback] A selector.
 */
function redrawKeepingFocus(root, children, fallback) {
  const key = root.contains(document.activeElement) ? document.activeElement?.getAttribute("data-key") : null;
  root.replaceChildren();
  furnish(root, {}, children);
  if (!key) return;
  const control = root.querySelector(`[data-key="${CSS.escape(key)}"]`) ?? (fallback && root.querySelector(fallback));
  if (control instanceof HTMLElement || control instanceof SVGElement) control.focus({ preventScroll: true });
}

/** A worked solution, without the title that it has as a document. @param {string} html @returns {HTMLElement} */
function workedSolution(html) {
  const solution = renderedDocument(html);
  solution.querySelector("h1")?.remove();
  return solution;
}

/** Moves the keyboard and the eye to a heading that has just appeared. @param {HTMLElement | null} heading */
function leadTo(heading) {
  if (!heading) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  heading.parentElement?.scrollIntoView({ block: "start" });
}
