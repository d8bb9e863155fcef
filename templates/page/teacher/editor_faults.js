/* The program names a fault's place by its path in the exam file. The form names it by its own labels. */

const FILE_PLACE = /(?:exam\.json: )?(tasks\[\d+\][\w.[\]]*)(?=: )/g;
/** Members that messages mention, with the keys of their labels. */
const MEMBER_LABELS = { where: "editor.where", from: "editor.from", to: "editor.to" };

/**
 * @param {string} list The name of the member that holds `item`. @param {string} step @param {any} item
 * @returns {string | undefined} Nothing where the form has no heading for it.
 */
function placeHeading(list, step, item) {
  if (list === "tasks") return say("editor.place.task", { n: Number(step) + 1 });
  if (list === "one_of") return say("editor.place.family", { n: Number(step) + 1 });
  if (list === "questions") return say("editor.place.question", { id: item?.id ?? Number(step) + 1 });
  return list === "params" || list === "range" ? step : undefined;
}

/**
 * @param {ExamEditor} editor @param {string} path Such as "tasks[0].moves[1]".
 * @returns {{words: string, control?: HTMLElement}} What the form does not show keeps its name in the file.
 */
function placeInForm(editor, path) {
  const steps = path.match(/\w+/g) ?? [];
  const words = [];
  let owner = editor.source, named = 0;
  for (const [i, step] of steps.entries()) {
    const heading = placeHeading(steps[i - 1], step, owner?.[step]);
    if (heading) {
      words.push(heading);
      named = i + 1;
    }
    const control = editor.controls.find((one) => one.owner === owner && one.name === step)?.control;
    if (control) {
      const label = say("editor.place.control", { label: control.firstChild?.textContent ?? "" });
      return { words: [...words, label].join(", "), control };
    }
    owner = owner?.[step];
  }
  return { words: [...words, steps.slice(named).join(".")].filter(Boolean).join(", ") };
}

/**
 * Also marks the controls at fault, and no others. One who has the file's text open gets the message as it is.
 * @param {string} message @returns {string}
 */
function faultInForm(message) {
  const { editor } = examDraft;
  document.querySelectorAll("#editor [aria-invalid]").forEach((box) => box.removeAttribute("aria-invalid"));
  if (!editor) return message;
  const placed = message.replace(FILE_PLACE, (_, path) => {
    const { words, control } = placeInForm(editor, path);
    control?.querySelector("input, select")?.setAttribute("aria-invalid", "true");
    return words;
  });
  if (OPEN_FOLDS.has("file-fold")) return message;
  return Object.entries(MEMBER_LABELS).reduce((text, [name, label]) =>
    text.replaceAll(`"${name}"`, say("editor.place.member", { label: say(label) })), placed);
}
