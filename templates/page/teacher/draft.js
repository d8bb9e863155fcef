/* The exam that is being put together: its file, its options, and the preview of a sheet. */

/** @typedef {{name: string, title: string, description: string, source: string}} ShippedExam */

const examDraft = {
  /** The shipped exam that the file began as; empty for the user's own. */
  origin: "ege",
  /** The exam file. It is text, so that the program itself reads whatever was typed. */
  text: "",
  /** @type {MemberEditor | undefined} The form of the file, if it has one. */
  editor: undefined,
  /** The file as it was last chosen, saved or generated from. */
  keptText: "",
  /** @type {Record<string, string>} The options of `generate`; an empty one is not given. */
  options: { title: "", class: "", date: "", lang: "", key: "", paper: "" },
  formats: new Set(["pdf", "xlsx", "json"]),
  selfCheck: false,
  names: "",
  /** @type {FileTree | undefined} The roster that was uploaded, until its names are edited. */
  rosterFile: undefined,
  count: "",
  seed: "",
  /** How many times another sample was asked for. */
  sample: 0,
};

const DRAFT_FILE = "exam.json";

/** @returns {Record<string, any> | undefined} The exam file, if it is a JSON object. */
function draftSource() {
  try {
    const source = JSON.parse(examDraft.text);
    return isJsonObject(source) ? source : undefined;
  } catch {
    return undefined;
  }
}

/** @param {unknown} value @returns {string} Indented, with short values on one line. */
function examFileText(value, indent = "") {
  const WIDTH = 90;
  if (typeof value !== "object" || !value) return JSON.stringify(value);
  const items = Object.entries(value).map(([name, item]) =>
    (Array.isArray(value) ? "" : `${JSON.stringify(name)}: `) + examFileText(item, `${indent}  `));
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const line = open + items.join(", ") + close;
  return line.length + indent.length <= WIDTH ? line
    : `${open}\n${items.map((item) => `${indent}  ${item}`).join(",\n")}\n${indent}${close}`;
}

/** @returns {string} The language of the sheets. */
function draftLanguage() {
  return examDraft.options.lang || draftSource()?.language || pageLanguage();
}

/** Only what differs from the defaults, as one would give it on the command line. @returns {Record<string, unknown>} */
function draftOptions() {
  const { options, formats, selfCheck } = examDraft;
  const lang = draftLanguage() !== (draftSource()?.language ?? "ru") && draftLanguage();
  const all = { ...options, lang, format: [...formats].join(), "self-check": selfCheck && formats.has("html") };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value));
}

/** @returns {{roster?: string, files: Record<string, Uint8Array>}} */
function draftRoster() {
  if (!examDraft.names.trim()) return { files: {} };
  const files = examDraft.rosterFile ?? { "roster.txt": utf8Bytes(examDraft.names) };
  return { roster: Object.keys(files)[0], files };
}

/**
 * Also marks the controls at fault. One who has the file's text open gets the message in the file's terms.
 * @param {string} message @returns {string}
 */
function draftFault(message) {
  const placed = examDraft.editor ? placeFault(examDraft.editor, message) : message;
  return examDraft.editor && !OPEN_FOLDS.has("file-fold") ? inFormTerms(placed) : placed;
}

const previewEngine = new Engine();
let latestPreview = 0;

/** Keeps the last good sheet, dimmed, under an error. */
async function paintPreview() {
  const turn = ++latestPreview;
  const seed = examDraft.sample ? `sample ${examDraft.sample}` : examDraft.seed.trim() || "sample";
  document.getElementById("preview")?.setAttribute("aria-busy", "true");
  previewEngine.cancel();
  let fault = "";
  try {
    const { result } = await previewEngine.call("preview", { exam: DRAFT_FILE, seed, options: draftOptions() },
      { files: { [DRAFT_FILE]: utf8Bytes(examDraft.text) } });
    if (turn !== latestPreview) return;
    repaint("preview-sheet", () => [renderedDocument(result.sheet)]);
    document.querySelectorAll("#preview-sheet input").forEach((box) => box.setAttribute("disabled", ""));
    repaint("preview-answers", () => [renderedDocument(result.answers)]);
  } catch (cause) {
    fault = /** @type {Error} */ (cause).message;
  }
  if (turn !== latestPreview) return;
  fault = draftFault(fault);
  for (const id of ["preview-fault", "editor-fault"]) {
    repaint(id, () => [fault && element("p", { class: "message wrong" }, messageWords(fault))]);
  }
  document.getElementById("preview")?.setAttribute("aria-busy", "false");
  document.getElementById("preview")?.classList.toggle("stale", Boolean(fault));
}

const previewAfterPause = afterPause(paintPreview);

function previewSoon() {
  latestPreview++;
  document.getElementById("preview")?.setAttribute("aria-busy", "true");
  previewAfterPause();
}

/** @returns {HTMLElement} */
function previewPane() {
  const another = () => {
    examDraft.sample++;
    paintPreview();
  };
  return element("aside", { id: "preview", "aria-label": say("make.preview"), "aria-busy": "true" },
    element("div", { class: "row small-buttons" }, element("h2", {}, say("make.preview")),
      element("button", { onclick: another }, say("make.another"))),
    element("div", { id: "preview-fault", role: "status" }),
    element("div", { class: "paper", tabindex: 0 }, element("div", { id: "preview-sheet" }),
      foldedPart("preview-key", say("make.answers"), element("div", { id: "preview-answers" }))));
}
