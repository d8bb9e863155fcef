/* The view in which an exam is made. */

/** In the page's language. @type {ShippedExam[]} */
let shippedExams = [];

const MOST_VARIANTS = 500;
const FIRST_EXAMS = ["ege", "classic", "mixed"];
const FORMAT_LABELS = { pdf: "make.format.pdf", xlsx: "make.format.xlsx", html: "make.format.html",
  json: "make.format.json", moodle: "make.format.moodle" };

/** @returns {boolean} */
function hasUnsavedEdits() {
  return examDraft.text !== examDraft.keptText;
}

/** @param {string} origin @param {string} text */
function startDraft(origin, text) {
  const agreed = !hasUnsavedEdits() || confirm(say("make.replace_edits"));
  if (agreed) Object.assign(examDraft, { origin, text, keptText: text });
  paintDraft();
}

function paintDraft() {
  repaint("exam-choice", examChoice);
  paintEditor();
  paintExamText();
  paintPreview();
}

function paintExamText() {
  const area = document.getElementById("exam-text");
  if (area instanceof HTMLTextAreaElement) area.value = examDraft.text;
}

/** @param {string} name @returns {string} The key of the heading under which a shipped exam is offered. */
function shelfOf(name) {
  if (FIRST_EXAMS.includes(name)) return "make.shelf.main";
  if (name.startsWith("examples/")) return "make.shelf.examples";
  return name.startsWith("sim") ? "make.shelf.sim" : "make.shelf.stones";
}

/** @returns {Child[]} */
function examChoice() {
  /** @param {ShippedExam} exam */
  const option = ({ name, title, description }) => element("option",
    { value: name, selected: name === examDraft.origin }, name.startsWith("examples/") ? title : description);
  const shelves = ["make.shelf.main", "make.shelf.stones", "make.shelf.sim", "make.shelf.examples"];
  const list = element("select", { id: "shipped" }, !examDraft.origin && element("option", {}, say("make.own_file")),
    shelves.map((shelf) => element("optgroup", { label: say(shelf) },
      shippedExams.filter(({ name }) => shelfOf(name) === shelf).map(option))));
  list.addEventListener("change", () => {
    const exam = shippedExams.find(({ name }) => name === list.value);
    if (exam) startDraft(exam.name, exam.source);
  });
  return [labelledControl(say("make.shipped"), list)];
}

/** @param {Parcel[]} parcels */
async function takeExamFile([{ name, files }]) {
  const reply = await work("read-exam", { exam: name }, { files: filesUnder(name, files) });
  if (reply) startDraft("", reply.result.source);
}

/** @returns {HTMLElement} */
function tasksCard() {
  const area = element("textarea", { id: "exam-text", rows: 18, spellcheck: "false", wrap: "off" }, examDraft.text);
  area.addEventListener("input", () => {
    examDraft.text = area.value;
    paintEditor();
    previewSoon();
  });
  const save = () => saveFile(DRAFT_FILE, (examDraft.keptText = examDraft.text));
  return element("div", { class: "card step" }, element("h2", {}, say("make.tasks")),
    element("div", { id: "exam-choice" }),
    foldedPart("editor-fold", say("make.adjust"), element("div", { id: "editor", class: "small-buttons" })),
    foldedPart("file-fold", say("make.file"), labelledControl(say("make.file_text"), area),
      element("div", { class: "row small-buttons" },
        uploadButton(say("make.open_file"), takeExamFile, { id: "exam-file", accept: ".json" }),
        element("button", { onclick: save }, say("make.save_file")))),
    element("div", { id: "editor-fault" }));
}

/**
 * With variants it is a table, so that they outlive an edit.
 * @param {{names: string[], variants: string[]}} roster @returns {string}
 */
function rosterText({ names, variants }) {
  if (!variants.some(Boolean)) return names.join("\n");
  /** @param {string} text */
  const cell = (text) => (/[";\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return [say("make.roster_columns"), ...names.map((name, i) => `${cell(name)};${cell(variants[i])}`)].join("\n");
}

async function paintRosterCount() {
  const { names } = examDraft;
  const { roster, files } = draftRoster();
  let note = element("small", {}, say("make.roster_hint"));
  try {
    const reply = roster && await engine.call("read-roster", { roster }, { files });
    if (reply) note = element("small", {}, say("desk.student_count", { n: reply.result.names.length }));
  } catch (cause) {
    note = element("p", { class: "message wrong" }, /** @type {Error} */ (cause).message);
  }
  if (names === examDraft.names) repaint("roster-note", () => [note]);
}

/** @param {string} label A text's key. @param {string} name @param {string} [placeholder] @returns {HTMLElement} */
function headingControl(label, name, placeholder) {
  return labelledControl(say(label), textControl(examDraft.options[name], (text) => {
    examDraft.options[name] = text.trim();
    previewSoon();
  }, { placeholder }));
}

/** @returns {HTMLElement} */
function classCard() {
  const area = element("textarea",
    { id: "roster", rows: 5, spellcheck: "false", placeholder: say("make.roster_sample") }, examDraft.names);
  const countSoon = afterPause(paintRosterCount);
  area.addEventListener("input", () => {
    Object.assign(examDraft, { names: area.value, rosterFile: undefined });
    countSoon();
  });
  /** @type {ParcelTaker} */
  const takeRoster = async ([parcel]) => {
    const files = filesUnder(`roster/${parcel.name}`, parcel.files);
    const reply = await work("read-roster", { roster: Object.keys(files)[0] }, { files });
    if (!reply) return;
    Object.assign(examDraft, { names: (area.value = rosterText(reply.result)), rosterFile: files });
    paintRosterCount();
  };
  const language = choiceControl(draftLanguage(), [["ru", "Русский"], ["en", "English"]], (code) => {
    examDraft.options.lang = code;
    paintPreview();
  }, { id: "sheet-language" });
  return element("div", { class: "card step" }, element("h2", {}, say("make.class")),
    element("div", { class: "fields" }, headingControl("make.sheet_title", "title", say("make.title_default")),
      labelledControl(say("make.language"), language), headingControl("make.class_name", "class"),
      headingControl("make.date", "date")),
    labelledControl(say("make.roster"), area),
    element("div", { class: "row small-buttons" },
      uploadButton(say("make.open_roster"), takeRoster, { id: "roster-file" }),
      element("div", { id: "roster-note", role: "status" })));
}

/** @returns {Child[]} */
function formatTicks() {
  const { formats } = examDraft;
  const ticks = Object.entries(FORMAT_LABELS).map(([format, label]) => tickControl(say(label), formats.has(format),
    (on) => {
      if (on) formats.add(format);
      else formats.delete(format);
      repaint("formats", formatTicks);
    }));
  const selfCheck = tickControl(say("make.self_check"), examDraft.selfCheck, (on) => (examDraft.selfCheck = on));
  selfCheck.classList.add("inner");
  if (formats.has("html")) ticks.splice(Object.keys(FORMAT_LABELS).indexOf("html") + 1, 0, selfCheck);
  return ticks;
}

async function generateDraft() {
  const count = examDraft.count.trim() ? Number(examDraft.count) : undefined;
  if (count !== undefined && !(Number.isInteger(count) && count >= 1 && count <= MOST_VARIANTS)) {
    return showError(say("make.bad_count", { limit: MOST_VARIANTS }));
  }
  if (!examDraft.formats.size) return showError(say("make.no_format"));
  if (!mayReplaceExam()) return;
  const { text } = examDraft;
  const options = draftOptions();
  const { roster, files } = draftRoster();
  const button = /** @type {HTMLButtonElement} */ (byId("generate"));
  button.disabled = true;
  const reply = await work("generate",
    { exam: DRAFT_FILE, output: EXAM_FOLDER, options, roster, count, seed: examDraft.seed.trim() || undefined },
    { files: { ...files, ...engineForHomework(options), [DRAFT_FILE]: utf8Bytes(text) }, collect: EXAM_FOLDER },
    draftFault);
  button.disabled = false;
  if (!reply) return button.focus();
  examDraft.keptText = text;
  putOnDesk({ files: reply.files, facts: reply.result.facts, notices: reply.notices.map(draftFault), saved: false });
  document.getElementById("made-exam")?.focus();
}

/** @returns {HTMLElement} */
function outputCard() {
  /** @param {string} label @param {string} name @param {Record<string, string>} offers */
  const option = (label, name, offers) => labelledControl(say(label),
    choiceControl(examDraft.options[name], wordedOffers(offers), (value) => (examDraft.options[name] = value)));
  const count = textControl(examDraft.count, (text) => (examDraft.count = text), { id: "count", inputmode: "numeric" });
  const seed = textControl(examDraft.seed, (text) => {
    Object.assign(examDraft, { seed: text, sample: 0 });
    previewSoon();
  }, { id: "seed", placeholder: say("make.seed_default") });
  return element("div", { class: "card step" }, element("h2", {}, say("make.output")),
    labelledControl(say("make.count"), count, say("make.count_hint")),
    element("div", { id: "formats", role: "group", "aria-label": say("make.formats") }, formatTicks()),
    foldedPart("more-options", say("make.more"), element("div", { class: "fields" },
      option("make.key", "key", { short: "make.key.short", "": "make.key.normal", full: "make.key.full" }),
      option("make.paper", "paper",
        { "": "make.paper.duplex", single: "make.paper.single", "two-up": "make.paper.two_up" })),
    labelledControl(say("make.seed"), seed, say("make.seed_hint"))),
    element("button", { id: "generate", class: "primary", onclick: generateDraft }, say("make.generate")));
}

/** @param {HTMLElement} root */
async function drawMakeView(root) {
  root.append(element("h1", {}, say("make.heading")), element("div", { class: "making" },
    tasksCard(), previewPane(), classCard(), outputCard(),
    element("div", { id: "made-exam", class: "card exam", tabindex: -1 })));
  paintDesk();
  shippedExams = (await work("list"))?.result.exams ?? shippedExams;
  const first = shippedExams.find(({ name }) => name === examDraft.origin);
  if (first && !examDraft.keptText) examDraft.text = examDraft.keptText = first.source;
  paintDraft();
  paintRosterCount();
}
