/* The frame round the views: navigation and language. */

/**
 * @typedef {object} View
 * @property {string} id Also its address after the #.
 * @property {"teacher" | "pupil" | "about"} group
 * @property {string} title A text's key.
 * @property {string} [summary] The key of its line on the welcome view.
 * @property {(root: HTMLElement) => void} draw Fills the empty root. Called when the view is first shown, and again
 *   after a change of language, so whatever the user has entered must live outside the elements.
 * @property {() => boolean} [hasUnsavedWork] Whether the browser should ask before the page is left.
 */

/** @type {View[]} */
const VIEWS = [];

const WAYS = [{ group: "teacher", title: "shell.teacher" }, { group: "pupil", title: "shell.pupil" }];
const LANGUAGE_STORE = "gamexam.language";

/** @param {string} group @returns {View[]} */
function viewsOf(group) {
  return VIEWS.filter((view) => view.group === group);
}

/** @param {string} id */
function goToView(id) {
  location.hash = id;
  enterCurrentView();
}

function showCurrentView() {
  const current = VIEWS.find(({ id }) => `#${id}` === location.hash);
  const rootId = `view-${current?.id ?? "welcome"}`;
  for (const root of byId("views").children) root.toggleAttribute("hidden", root.id !== rootId);
  if (!document.getElementById(rootId)) {
    (current?.draw ?? drawWelcome)(byId("views").appendChild(element("section", { id: rootId })));
  }
  for (const link of byId("header").querySelectorAll("a")) {
    link.setAttribute("aria-current", link.hash === `#${current?.id ?? "welcome"}` ? "page" : "false");
  }
  document.title = `${say(current?.title ?? "shell.tagline")} · gamexam`;
}

/** Also puts the keyboard at the view's start, unless the view has placed it itself. */
function enterCurrentView() {
  showCurrentView();
  if (document.activeElement?.closest("main > section:not([hidden])")) return;
  byId("views").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @returns {SVGElement} A small Sim board. */
function logo() {
  const points = [[16, 3], [27, 9.5], [27, 22.5], [16, 29], [5, 22.5], [5, 9.5]];
  /** @param {string} colour @param {number[]} ends */
  const path = (colour, ends) =>
    svgElement("polyline", { class: colour, points: ends.map((i) => points[i]).join(" ") });
  return svgElement("svg", { class: "logo", viewBox: "0 0 32 32", "aria-hidden": "true" },
    path("red", [4, 0, 2, 3]), path("blue", [3, 5, 1, 2]),
    points.map(([cx, cy]) => svgElement("circle", { cx, cy, r: 2.4 })));
}

function drawHeader() {
  /** @param {View} view */
  const link = ({ id, title }) => element("a", { href: `#${id}` }, say(title));
  const ways = WAYS.map(({ group, title }) => element("div", { class: "way", role: "group", "aria-label": say(title) },
    element("span", { "aria-hidden": "true" }, say(title)), viewsOf(group).map(link)));
  const other = pageLanguage() === "ru" ? "en" : "ru";
  byId("header").replaceChildren(
    element("a", { class: "brand", href: "#welcome" }, logo(), "gamexam"),
    element("nav", {}, ways),
    element("div", { class: "extras" }, viewsOf("about").map(link),
      element("button", { id: "language", lang: other, onclick: () => switchLanguage(other) }, say("shell.other"))));
}

/** @param {string} language */
function drawShell(language) {
  document.documentElement.lang = language;
  drawHeader();
  byId("views").replaceChildren();
  showCurrentView();
}

/** @param {string} language */
function switchLanguage(language) {
  drawShell(language);
  byId("language").focus();
  try {
    localStorage.setItem(LANGUAGE_STORE, language);
  } catch {
    // Where storage is barred, the choice lasts until the page is closed.
  }
}

/** @returns {string} */
function firstLanguage() {
  let chosen;
  try {
    chosen = localStorage.getItem(LANGUAGE_STORE);
  } catch {
    // Where storage is barred, the browser's language decides.
  }
  return (chosen ?? navigator.language).startsWith("en") ? "en" : "ru";
}

addEventListener("hashchange", enterCurrentView);
addEventListener("DOMContentLoaded", () => drawShell(firstLanguage()));
addEventListener("beforeunload", (event) => {
  if (VIEWS.some((view) => view.hasUnsavedWork?.())) event.preventDefault();
});
// A file dropped beside its target would otherwise be opened in place of the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (/** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
