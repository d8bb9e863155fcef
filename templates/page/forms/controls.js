/* Labelled controls, and drawing them afresh under the user's hands. */

/** @typedef {[value: string, label: string]} Offer */

/** @param {string} label @param {HTMLElement} control @param {string} [hint] @returns {HTMLElement} */
function labelledControl(label, control, hint) {
  return element("label", { class: "control" }, element("span", {}, label), control,
    hint && element("small", {}, hint));
}

/**
 * @param {string} value @param {(text: string) => void} onText @param {Record<string, unknown>} [attributes]
 * @returns {HTMLInputElement}
 */
function textControl(value, onText, attributes = {}) {
  const box = element("input", { value, autocomplete: "off", spellcheck: "false", ...attributes });
  box.addEventListener("input", () => onText(box.value));
  return box;
}

/**
 * A value that is not on offer is shown as it is.
 * @param {string} value @param {Offer[]} offers @param {(value: string) => void} onChoice
 * @param {Record<string, unknown>} [attributes]
 * @returns {HTMLSelectElement}
 */
function choiceControl(value, offers, onChoice, attributes = {}) {
  const all = offers.some(([offered]) => offered === value) ? offers : [...offers, [value, value]];
  const list = element("select", attributes,
    all.map(([offered, label]) => element("option", { value: offered, selected: offered === value }, label)));
  list.addEventListener("change", () => onChoice(list.value));
  return list;
}

/**
 * @param {string} label @param {boolean} checked @param {(checked: boolean) => void} onTick
 * @param {Record<string, unknown>} [attributes]
 * @returns {HTMLElement}
 */
function tickControl(label, checked, onTick, attributes = {}) {
  const box = element("input", { type: "checkbox", checked, ...attributes });
  box.addEventListener("change", () => onTick(box.checked));
  return element("label", { class: "tick" }, box, element("span", {}, label));
}

/** @param {string} label @param {() => void} onclick @returns {HTMLElement} */
function removalButton(label, onclick) {
  return element("button", { type: "button", class: "removal", "aria-label": label, title: label, onclick }, "×");
}

/** The folds that are open, by id, so that they stay open when they are drawn again. @type {Set<string>} */
const OPEN_FOLDS = new Set();

/** @param {string} id @param {string} title @param {...(Child | Child[])} children @returns {HTMLElement} */
function foldedPart(id, title, ...children) {
  const fold = element("details", { id, open: OPEN_FOLDS.has(id) }, element("summary", {}, title), ...children);
  fold.addEventListener("toggle", () => (fold.open ? OPEN_FOLDS.add(id) : OPEN_FOLDS.delete(id)));
  return fold;
}

/**
 * Fills an element afresh, if its view has been drawn. The keyboard stays on the control with the same id, or else
 * on the one in the same place, and text that is being typed stays too.
 * @param {HTMLElement | string} target Or its id. @param {() => (Child | Child[])[]} contents
 */
function repaint(target, contents) {
  const root = typeof target === "string" ? document.getElementById(target) : target;
  if (!root) return;
  const controls = () => [...root.querySelectorAll("button, input, select, textarea, summary")];
  const focused = document.activeElement;
  const place = focused ? controls().indexOf(focused) : -1;
  root.replaceChildren(...element("div", {}, ...contents()).childNodes);
  if (!focused || place < 0) return;
  const twin = document.getElementById(focused.id);
  const heir = twin ?? controls()[place] ?? controls().at(-1);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  if (twin instanceof HTMLInputElement && focused instanceof HTMLInputElement && twin.type === "text") {
    twin.value = focused.value;
    twin.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  }
}

/** @param {() => void} action @returns {() => void} Runs the action once the user has paused. */
function afterPause(action) {
  const PAUSE_MS = 350;
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, PAUSE_MS);
  };
}

/** @param {string} text @returns {Uint8Array} */
function utf8Bytes(text) {
  return new TextEncoder().encode(text);
}
