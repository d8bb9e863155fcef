/* The frame round the views: navigation, language, progress and errors. */

/**
 * @typedef {object} View
 * @property {string} id Also its address after the #.
 * @property {"teacher" | "pupil" | "about"} group
 * @property {string} title A text's key.
 * @property {(root: HTMLElement) => void} draw Fills the empty root. Called when the view is first shown, and again
 *   after a change of language, so whatever the user has entered must live outside the elements.
 */

/** @type {View[]} */
const VIEWS = [];

/** @returns {Record<string, Uint8Array>} */
function embeddedFonts() {
  /** @type {Record<string, string>} */
  const fonts = JSON.parse(byId("fonts").textContent ?? "{}");
  return Object.fromEntries(Object.entries(fonts).map(([name, base64]) => {
    const characters = atob(base64);
    const bytes = new Uint8Array(characters.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
    return [`/fonts/${name}`, bytes];
  }));
}

const engine = new Engine(embeddedFonts);

/**
 * Calls the program with a progress bar and a cancel button. Gives nothing where it fails, which it shows, or is
 * cancelled.
 * @param {string} call @param {object} [request] @param {CallOptions} [options]
 * @returns {Promise<Reply | undefined>}
 */
async function work(call, request, options) {
  const label = element("span", {}, say("shell.working"));
  const bar = element("progress");
  const cancel = element("button", { onclick: () => engine.cancel() }, say("shell.cancel"));
  const panel = element("div", { class: "working row" }, label, bar, cancel);
  byId("status").replaceChildren(panel);
  /** @param {Progress} progress */
  const onProgress = ({ stage, done, total }) => {
    label.textContent = stage;
    if (total) bar.value = done / total;
    else bar.removeAttribute("value");
  };
  try {
    return await engine.call(call, request, { ...options, onProgress });
  } catch (cause) {
    if (!(cause instanceof Cancelled)) showError(/** @type {Error} */ (cause).message);
    return undefined;
  } finally {
    panel.remove();
  }
}

/** @param {string} message */
function showError(message) {
  const close = element("button", { onclick: () => panel.remove() }, say("shell.close"));
  const panel = element("div", { class: "message wrong row", role: "alert" }, element("span", {}, message), close);
  byId("status").replaceChildren(panel);
}

/** @param {string} id */
function goToView(id) {
  location.hash = id;
  showCurrentView();
}

function showCurrentView() {
  const current = VIEWS.find(({ id }) => `#${id}` === location.hash) ?? VIEWS[0];
  if (!current) return;
  if (!document.getElementById(`view-${current.id}`)) {
    current.draw(byId("views").appendChild(element("section", { id: `view-${current.id}` })));
  }
  for (const root of byId("views").children) root.toggleAttribute("hidden", root.id !== `view-${current.id}`);
  for (const link of byId("header").querySelectorAll("a")) {
    link.setAttribute("aria-current", link.hash === `#${current.id}` ? "page" : "false");
  }
}

/** @param {string} language */
function drawShell(language) {
  document.documentElement.lang = language;
  const links = VIEWS.map(({ id, title }) => element("a", { href: `#${id}` }, say(title)));
  const other = element("button", { onclick: () => drawShell(language === "ru" ? "en" : "ru") }, say("shell.other"));
  byId("header").replaceChildren(element("nav", { class: "row" }, links, other));
  byId("views").replaceChildren();
  showCurrentView();
}

addEventListener("hashchange", showCurrentView);
addEventListener("DOMContentLoaded", () => drawShell(navigator.language.startsWith("en") ? "en" : "ru"));
