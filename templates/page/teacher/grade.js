/* The view in which an exam is graded: what was handed in, and the calls that mark it. */

/**
 * @typedef {{student?: string, variant?: string, source?: string, entry?: number, points: Record<string, number>}}
 *   Correction As in docs/grading.md.
 */

const grading = {
  /** In the order in which they came, so that a later file replaces an earlier one. @type {Parcel[]} */
  parcels: [],
  /** @type {Correction[]} */
  corrections: [],
  /** The corrections as they were last saved, in JSON. */
  savedCorrections: "[]",
  /** What was typed in place of points and cannot be, by the box's id. @type {Map<string, string>} */
  refused: new Map(),
  reveal: false,
  /** @type {Marks | undefined} */
  marks: undefined,
  /** Whether `marks` are older than the files and corrections, because grading failed or was cancelled. */
  stale: false,
  turn: 0,
};

const CORRECTIONS_FILE = "corrections.json";
const RESULTS_FOLDER = "results";
const RESULT_FILES = { "grades.xlsx": "grade.save_xlsx", "grades.csv": "grade.save_csv",
  "feedback.pdf": "grade.save_feedback" };

/** @returns {boolean} */
function hasUnsavedCorrections() {
  return grading.corrections.length > 0 && JSON.stringify(grading.corrections) !== grading.savedCorrections;
}

function clearGrading() {
  Object.assign(grading, { parcels: [], corrections: [], savedCorrections: "[]", marks: undefined });
  grading.refused.clear();
  OPEN_FOLDS.delete("other-exam");
}

/** @param {OpenExam} exam @param {string} [output] @returns {Promise<Reply | undefined>} */
function callGrader(exam, output) {
  const { parcels, corrections, reveal } = grading;
  const files = Object.assign(examRecords(exam.files), { [CORRECTIONS_FILE]: utf8Bytes(JSON.stringify(corrections)) },
    ...parcels.map((parcel) => filesUnder(parcel.name, parcel.files)));
  return work("grade", { exam: EXAM_FOLDER, submissions: parcels.map(({ name }) => name), reveal, output,
    corrections: corrections.length ? CORRECTIONS_FILE : undefined }, { files, collect: output });
}

async function regrade() {
  const turn = ++grading.turn;
  repaint("handed-in", parcelList);
  if (!document.getElementById("marks")) return;
  const reply = desk.exam && await callGrader(desk.exam);
  if (turn !== grading.turn) return;
  grading.marks = reply?.result ?? grading.marks;
  grading.stale = Boolean(desk.exam && !reply);
  repaint("marks", marksPart);
  paintResultButtons();
}

const regradeSoon = afterPause(regrade);

/** @param {FileTree} left @param {FileTree} right @returns {boolean} */
function sameFiles(left, right) {
  return Object.keys(left).length === Object.keys(right).length && Object.entries(left).every(([path, bytes]) =>
    right[path]?.length === bytes.length && bytes.every((byte, i) => byte === right[path][i]));
}

/** @param {Parcel} parcel */
function addSubmissions(parcel) {
  const { parcels } = grading;
  if (parcels.some(({ name, files }) => name === parcel.name && sameFiles(files, parcel.files))) return;
  const taken = new Set([EXAM_FOLDER, RESULTS_FOLDER, CORRECTIONS_FILE, ...parcels.map(({ name }) => name)]);
  parcels.push({ ...parcel, name: freeName(parcel.name, (name) => taken.has(name)) });
}

/**
 * An exam is opened wherever it is dropped, and the files that come with it are answers.
 * @param {Parcel[]} parcels @param {boolean} wantsExam
 */
async function takeParcels(parcels, wantsExam) {
  /** @type {Parcel[]} */
  const opened = [];
  for (const parcel of parcels) {
    const unpacked = await unpackedParcel(parcel);
    if (!unpacked) return;
    opened.push(unpacked);
  }
  const exams = opened.filter((parcel) => recordsIn(parcel).length);
  if (exams.length > 1) throw new Error(say("desk.several", { name: exams.map(({ name }) => name).join(", ") }));
  const exam = exams[0] ?? (wantsExam ? opened[0] : undefined);
  if (exam && !await openExam(exam)) return;
  // The grader opens zips itself, and knows the code pages of their names.
  const answers = parcels.map((parcel, i) => (parcel === opened[i] ? parcel
    : { ...parcel, packed: Object.keys(opened[i].files).length })).filter((_, i) => opened[i] !== exam);
  try {
    answers.forEach(addSubmissions);
  } finally {
    if (answers.length) await regrade();
  }
}

/** @param {Parcel} parcel */
function removeSubmissions(parcel) {
  grading.parcels = grading.parcels.filter((other) => other !== parcel);
  grading.corrections = grading.corrections.filter(({ source }) => source?.split("/")[0] !== parcel.name);
  regrade();
}

/** @returns {Child[]} */
function parcelList() {
  const { parcels } = grading;
  const counts = parcels.map(({ files, packed }) => packed ?? Object.keys(files).length);
  return [parcels.length > 0 && foldedPart("parcels", say("grade.added", { n: counts.reduce((sum, n) => sum + n) }),
    element("ul", { class: "listing" }, parcels.map((parcel, i) => element("li", {},
      element("span", {}, parcel.name),
      (parcel.packed || !parcel.files[""]) && element("small", {}, say("grade.files", { n: counts[i] })),
      removalButton(say("grade.remove", { name: parcel.name }), () => removeSubmissions(parcel))))))];
}

/** @param {string} [name] One file of the results; without it, all of them and the corrections, as a zip. */
async function saveResults(name) {
  const { exam } = desk;
  const corrections = JSON.stringify(grading.corrections);
  const reply = exam && await callGrader(exam, RESULTS_FOLDER);
  if (!exam || !reply) return;
  if (name) saveFile(examFileName(exam, name), reply.files[name]);
  else if (!await saveZip(examFileName(exam, "results.zip"),
    { ...reply.files, [CORRECTIONS_FILE]: new TextEncoder().encode(corrections) })) return;
  if (name !== "feedback.pdf") grading.savedCorrections = corrections;
  repaint("corrections-note", correctionsNote);
}

/** @param {any} value @returns {value is Correction} */
function isCorrection(value) {
  return isJsonObject(value?.points) && typeof (value.student ?? value.source) === "string"
    && ["undefined", "string"].includes(typeof value.source)
    && Object.values(value.points).every((points) => typeof points === "number");
}

/** Takes the saved results, or the corrections out of them. @param {Parcel[]} parcels */
async function restoreCorrections([parcel]) {
  const files = (await unpackedParcel(parcel))?.files;
  if (!files) return;
  let list;
  try {
    list = JSON.parse(new TextDecoder().decode(files[CORRECTIONS_FILE] ?? files[""]));
  } catch {
    // The check below reports it.
  }
  if (!Array.isArray(list) || !list.every(isCorrection)) {
    throw new Error(say("grade.no_corrections", { name: parcel.name }));
  }
  if (hasUnsavedCorrections() && !confirm(say("grade.replace_corrections"))) return;
  Object.assign(grading, { corrections: list, savedCorrections: JSON.stringify(list) });
  await regrade();
}

/** @returns {Child[]} */
function correctionsNote() {
  return [hasUnsavedCorrections() && element("p", { class: "unsaved" }, say("grade.unsaved"))];
}

function paintResultButtons() {
  repaint("corrections-note", correctionsNote);
  document.getElementById("marks-card")?.toggleAttribute("hidden", !desk.exam);
  document.getElementById("result-buttons")?.toggleAttribute("hidden", !grading.marks?.book.results.length);
}

/** @returns {HTMLElement} */
function resultButtons() {
  const reveal = tickControl(say("grade.reveal"), grading.reveal, (on) => {
    grading.reveal = on;
    regrade();
  });
  return element("div", { id: "result-buttons" }, reveal, element("div", { class: "row" },
    Object.entries(RESULT_FILES).map(([name, label], i) =>
      element("button", { class: i === 0 && "primary", onclick: () => saveResults(name) }, say(label))),
    element("button", { onclick: () => saveResults() }, say("grade.save_all"))));
}

/** @param {HTMLElement} root */
function drawGradeView(root) {
  root.append(element("h1", {}, say("grade.heading")),
    element("div", { class: "pair" },
      element("div", { class: "card step" }, element("h2", {}, say("grade.exam")),
        element("div", { id: "graded-exam", class: "exam" })),
      element("div", { class: "card step" }, element("h2", {}, say("grade.answers")),
        dropZone("answers-drop", say("grade.drop_answers"), (parcels) => takeParcels(parcels, false)),
        element("div", { id: "handed-in" }))),
    element("div", { id: "marks-card", class: "card step" }, element("h2", {}, say("grade.marks")),
      element("div", { id: "marks" }), element("div", { id: "corrections-note", role: "status" }), resultButtons(),
      foldedPart("restore", say("grade.restore"), element("p", { class: "soft" }, say("grade.restore_hint")),
        uploadButton(say("grade.restore_open"), restoreCorrections,
          { id: "corrections-file", accept: ".zip,.json" }))));
  paintDesk();
  repaint("marks", marksPart);
  paintResultButtons();
  regrade();
}
