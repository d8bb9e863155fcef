const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { browserTest, fitsWidth, settled, PHONE } = require("./harness.js");

const ANNA = "Образцова Анна", BORIS = "Примеров Борис", VERA = "Пробная Вера";
const PYTHON = process.env.PYTHON ?? "/usr/bin/python3";

const button = (page, name) => page.getByRole("button", { name, exact: true }).filter({ visible: true });
const row = (page, name) => page.locator("table.marks tr").filter({ has: button(page, name) });
const readJson = (...parts) => JSON.parse(fs.readFileSync(path.join(...parts), "utf8"));
const upload = (name, contents) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
const warnsOnLeaving = (page) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

function unzip(archive, folder) {
  execFileSync(PYTHON, ["-m", "zipfile", "-e", archive, folder]);
  return folder;
}

/** `members` is a list of [name, text]. */
function zipOf(members) {
  const script = "import io, json, sys, zipfile\nout = io.BytesIO()\nwith zipfile.ZipFile(out, 'w') as z:\n"
    + "  for name, text in json.load(sys.stdin): z.writestr(name, text)\nsys.stdout.buffer.write(out.getvalue())";
  return execFileSync(PYTHON, ["-c", script], { input: JSON.stringify(members) });
}

async function showsPreview(page, text) {
  await page.locator('#preview[aria-busy="false"]:not(.stale) #preview-sheet', { hasText: text }).waitFor();
}

/** A random seed would make a test's texts, and so what its locators find, differ from run to run. */
async function fixSeed(page, seed = "test") {
  await page.locator("#more-options summary").click();
  await page.fill("#seed", seed);
  await settled(page);
}

async function generateAndSave(page, download) {
  await page.click("#generate");
  await page.locator("#made-exam .unsaved").waitFor();
  const archive = await download(button(page, "Сохранить работу (ZIP)"));
  await page.locator("#made-exam .unsaved").waitFor({ state: "detached" });
  return archive;
}

async function dropFiles(page, zone, files) {
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const { name, bytes, size } of all) transfer.items.add(new File([new Uint8Array(size ?? bytes)], name));
    return transfer;
  }, files.map(({ name, buffer, size }) => ({ name, size, bytes: buffer && [...buffer] })));
  await page.dispatchEvent(zone, "drop", { dataTransfer });
}

browserTest("a teacher adjusts, makes, saves, reopens and grades an exam", async (tools) => {
  const { folder, open, gamexam, download } = tools;
  let page = await open();
  await page.locator(".door", { hasText: "Составить" }).click();
  await showsPreview(page, "Задание 19");
  assert.equal(await warnsOnLeaving(page), false);
  await fixSeed(page);
  await page.getByText("Изменить ходы").click();
  await page.locator("#editor").getByLabel(/^Ходы/).fill("+{k}, ?");
  await page.locator("#preview-fault", { hasText: /^задача 1, поле «Ходы»: \? / }).waitFor();
  assert.equal(await page.locator("#editor [aria-invalid]").inputValue(), "+{k}, ?");
  await page.click("#generate");
  await page.getByRole("alert").getByText(/^задача 1, поле «Ходы»: /).waitFor();
  await button(page, "Закрыть").click();
  await page.locator("#editor").getByLabel(/^Ходы/).fill('+{k}, "*3"');
  await page.locator("#editor [aria-invalid]").waitFor({ state: "detached" });
  await page.getByRole("group", { name: "N", exact: true }).getByLabel("от", { exact: true }).fill("200");
  await page.getByRole("group", { name: "Задание 21" }).getByLabel("Баллы").fill("2");
  await page.getByLabel("Заголовок").fill("Пробная работа");
  await page.setInputFiles("#roster-file", upload("class.csv", `№;ФИО\n1;${ANNA}\n2;${BORIS}\n`));
  await page.locator("#roster-note", { hasText: "2 ученика" }).waitFor();

  await page.click("#language");
  assert.equal(await page.locator("#editor").getByLabel(/^Moves/).inputValue(), "+{k}, *3");
  assert.equal(await page.inputValue("#roster"), `${ANNA}\n${BORIS}`);
  await page.click("#language");
  await showsPreview(page, "Пробная работа");
  await page.click("#generate");
  const sheets = await download(button(page, "Листы для печати"));
  assert.match(execFileSync("pdftotext", [sheets, "-"], { encoding: "utf8" }), /Пробная работа[^]*Примеров Борис/);
  assert.equal(await warnsOnLeaving(page), true);
  const archive = await download(button(page, "Сохранить работу (ZIP)"));
  await page.locator("#made-exam .unsaved").waitFor({ state: "detached" });
  assert.equal(await warnsOnLeaving(page), false);

  const saved = unzip(archive, path.join(folder, "saved"));
  const [task] = readJson(saved, "teacher/variants/01.json").tasks;
  assert.ok(task.moves[1] === "*3" && Number(task.end.split(">=")[1]) >= 200 && task.questions[2].points === 2);
  const key = readJson(saved, "teacher/variants/01.key.json").answers;
  const table = `ФИО;19;20;21\n${ANNA};${key[19]};${key[20].join(" ")};${key[21] + 1}\n`;
  fs.writeFileSync(path.join(folder, "answers.csv"), table);
  assert.equal(JSON.parse(gamexam(["grade", archive, "answers.csv", "--json"])).results[0].points, 2);

  page = await open({ view: "grade", viewport: PHONE });
  await dropFiles(page, "#exam-drop", [upload("exam.zip", fs.readFileSync(archive)), upload("answers.csv", table)]);
  await row(page, ANNA).getByText("2 / 4").waitFor();
  await row(page, BORIS).getByText("нет работы").waitFor();
  await button(page, ANNA).click();
  await page.locator(".faults").getByText("неверно").waitFor();
  await page.getByLabel("Вручную за задание 21").fill("3");
  await page.getByText("Не учтено").waitFor();
  await page.getByLabel("Вручную за задание 21").fill("1,5");
  await row(page, ANNA).getByText("3,5 / 4").waitFor();
  assert.equal(await warnsOnLeaving(page), true);
  assert.ok(await fitsWidth(page));
  const results = await download(button(page, "Всё вместе (ZIP)"));
  await page.locator("#corrections-note .unsaved").waitFor({ state: "detached" });
  assert.equal(await warnsOnLeaving(page), false);
  const unpacked = unzip(results, path.join(folder, "results"));
  assert.deepEqual(fs.readdirSync(unpacked).sort(),
    ["corrections.json", "feedback.pdf", "grades.csv", "grades.json", "grades.xlsx"]);
  const native = gamexam(["grade", archive, "answers.csv", "--json", "--corrections", "results/corrections.json"]);
  assert.deepEqual(readJson(unpacked, "grades.json").results, JSON.parse(native).results);

  await page.getByLabel("Вручную за задание 21").fill("");
  await row(page, ANNA).getByText("2 / 4").waitFor();
  await page.setInputFiles("#corrections-file", results);
  await row(page, ANNA).getByText("3,5 / 4").waitFor();

  await page.getByText("У кого какой вариант").click();
  await page.getByLabel("Новый ученик").fill("борис примеров");
  await button(page, "Добавить ученика").click();
  await page.getByRole("alert").getByText("уже есть").waitFor();
  await page.getByLabel("Новый ученик").fill(VERA);
  await page.keyboard.press("Enter");
  await page.getByText(`${VERA} получает вариант 03`).waitFor();
  const grown = unzip(await download(button(page, "Сохранить работу (ZIP)")), path.join(folder, "grown"));
  assert.deepEqual(readJson(grown, "teacher/variants/02.json"), readJson(saved, "teacher/variants/02.json"));
  await row(page, ANNA).getByText("3,5 / 4").waitFor();
});

browserTest("a seed gives the same variants and keys as on the command line", async (tools) => {
  const page = await tools.open({ view: "make" });
  await fixSeed(page, "зерно 7");
  await page.fill("#count", "3");
  for (const format of ["(PDF)", "(XLSX)"]) await page.getByLabel(format).uncheck();
  for (const name of ["mixed", "two-heaps-shrinking", "overshoot", "sim", "sim-8-medium"]) {
    await page.selectOption("#shipped", name);
    const made = unzip(await generateAndSave(page, tools.download), path.join(tools.folder, `page-${name}`));
    tools.gamexam(["generate", name, "-n", "3", "--seed", "зерно 7", "--format", "json", "-o", name]);
    execFileSync("diff", ["-r", made, path.join(tools.folder, name)], { stdio: "inherit" });
  }
});

browserTest("a roster's variants outlive an edit, and a large exam's key is saved whole", async (tools) => {
  const page = await tools.open({ view: "make" });
  await fixSeed(page);
  await page.setInputFiles("#roster-file", upload("class.csv", `Вариант,ФИО\n2,${ANNA}\n1,${BORIS}\n`));
  await page.locator("#roster-note", { hasText: "2 ученика" }).waitFor();
  await page.fill("#roster", `${await page.inputValue("#roster")}\n${VERA}`);
  await page.fill("#count", "61");
  await page.getByLabel("(PDF)").uncheck();
  const made = unzip(await generateAndSave(page, tools.download), path.join(tools.folder, "made"));
  assert.deepEqual(readJson(made, "teacher/exam.json").roster.slice(0, 2),
    [{ student: ANNA, variant: "02" }, { student: BORIS, variant: "01" }]);
  const key = unzip(await tools.download(button(page, "Ключ (XLSX)")), path.join(tools.folder, "key"));
  const workbooks = fs.readdirSync(path.join(made, "teacher")).filter((name) => /^key.*xlsx$/.test(name));
  assert.ok(workbooks.length > 1);
  assert.deepEqual(fs.readdirSync(path.join(key, "teacher")), workbooks);
});

browserTest("a zip made by Russian Windows keeps its files' names", async ({ folder, open, gamexam }) => {
  gamexam(["generate", "ege", "--seed", "test", "--format", "json", "-o", "exam"]);
  const answers = fs.readFileSync(path.join(folder, "exam/teacher/variants/01.key.json"), "utf8");
  const inCp866 = "\x90\xa0\xa1\xae\xe2\xa0";
  const archive = zipOf([["@@@@@@.json", answers]]).toString("latin1").replaceAll("@@@@@@", inCp866);
  const page = await open({ view: "grade" });
  await page.setInputFiles("#exam-drop-folder", path.join(folder, "exam"));
  await page.locator("#totals").waitFor();
  await page.setInputFiles("#answers-drop-files", upload("all.zip", Buffer.from(archive, "latin1")));
  await page.locator("table.marks button").click();
  await page.getByText("Файл: all.zip/Работа.json").waitFor();
});

browserTest("the form copes with every shipped exam, with families and with broken text", async ({ open }) => {
  const page = await open({ view: "make", locale: "en-GB", viewport: PHONE });
  await page.getByText("Adjust moves").click();
  await page.getByText("The exam file (advanced)").click();
  await showsPreview(page, "Question 19");
  const source = async () => JSON.parse(await page.inputValue("#exam-text"));
  page.on("dialog", (dialog) => dialog.accept());
  for (const name of await page.locator("#shipped option").evaluateAll((all) => all.map(({ value }) => value))) {
    await page.selectOption("#shipped", name);
    const before = await source();
    await page.locator("#editor input:not([type])").evaluateAll((boxes) =>
      boxes.forEach((box) => box.dispatchEvent(new Event("input", { bubbles: true }))));
    assert.deepEqual(await source(), before, `${name} is unchanged by typing what it says`);
    assert.ok(await fitsWidth(page), name);
  }

  await page.selectOption("#shipped", "ege");
  await page.locator("#editor").getByLabel(/^Moves/).fill("+1; *2");
  await page.locator("#editor").getByLabel(/^The game ends/).fill("77");
  await page.locator("#editor").getByLabel(/^Start/).fill("(7; с)");
  const [{ moves, end, start }] = (await source()).tasks;
  assert.deepEqual([moves, end, start], [["+1", "*2"], "sum >= 77", [7, "S"]]);

  await page.fill("#exam-text", '{"tasks": [');
  await page.locator("#editor-fault", { hasText: "line 1" }).waitFor();
  await page.setInputFiles("#exam-file", upload("families.json", JSON.stringify({ tasks: [{
    game: "stones", params: { N: { from: 40, to: 200 } }, heaps: 1, end: "sum >= {N}", start: ["S"],
    one_of: [{ moves: ["+1", "*2"] }, { moves: ["+2", { do: "*3", times: 1 }] }], range: { S: [1, "{N - 1}"] },
    questions: [{ id: "7", ask: "find", where: "L1 and S > 2", answer: "min" }] }] })));
  await page.getByRole("group", { name: "Rule set 1" }).getByLabel(/^Moves/).fill("+1, +4, *2");
  await button(page, "+ A written task").click();
  await showsPreview(page, "Question 10");
  const { tasks } = await source();
  assert.deepEqual(tasks[0].one_of, [{ moves: ["+1", "+4", "*2"] }, { moves: ["+2", { do: "*3", times: 1 }] }]);
  assert.equal(tasks[1].questions[2].positions.leans_on, "9");
});

browserTest("special moves, rarer rules and their wording have fields of their own", async ({ open }) => {
  const page = await open({ view: "make", locale: "en-GB", viewport: PHONE });
  const special = (n) => page.getByRole("group", { name: `Special move ${n}` });
  await page.getByText("Adjust moves").click();
  for (let i = 0; i < 3; i++) await button(page, "+ A move with a condition or a limit").click();
  await special(1).getByRole("button", { name: "Remove" }).click();
  await special(1).getByLabel("Move", { exact: true }).fill("+7");
  await special(1).getByLabel("On which heap").selectOption("The first");
  await special(1).getByLabel("Uses by both").fill("2");
  await special(1).getByLabel("Only if").fill("x / 10 == 1");
  await special(2).getByLabel("On which heap").selectOption("All at once");
  await special(2).getByLabel("New position", { exact: true }).fill("a - 2, b + 2");
  await special(2).getByLabel("Uses by each").fill("1");
  await page.locator("#editor").getByLabel(/^Moves/).fill("+1, *2");
  await page.locator("#editor-fault", { hasText: /^task 1, special move 1, “Only if”.*“In your own words”/ }).waitFor();
  await special(1).getByLabel("In your own words").fill("add 7 to a first heap of 10 to 19");
  await page.getByText("More rules").click();
  await page.getByLabel("A move is legal if").fill("sum <= 900");
  await showsPreview(page, /add 7 to a first heap of 10 to 19.*move\s2\sstones.*900/s);
  const [{ moves, allowed }] = JSON.parse(await page.inputValue("#exam-text")).tasks;
  assert.deepEqual([allowed, ...moves], ["sum <= 900", "+1", "*2",
    { do: "+7", heap: 1, times: 2, if: "x / 10 == 1", text: "add 7 to a first heap of 10 to 19" },
    { to: ["a - 2", "b + 2"], times_each: 1 }]);
  assert.ok(await fitsWidth(page));
});

browserTest("a textbook's numbers can take the place of the random ones", async ({ open }) => {
  const page = await open({ view: "make", locale: "en-GB" });
  const editor = page.locator("#editor");
  await page.getByText("Adjust moves").click();
  await editor.getByLabel(/^Moves/).fill("+1, *2");
  await editor.getByLabel(/^The game ends/).fill("65");
  await editor.getByLabel(/^Start/).fill("7, S");
  await editor.getByRole("group", { name: "S", exact: true }).getByLabel("to").fill("57");
  for (let i = 0; i < 4; i++) await button(page, "Remove the number").first().click();
  await showsPreview(page, /1\s≤\sS\s≤\s57/);
  assert.match(await page.textContent("#preview-answers"), /25,\s28/);
});

browserTest("the form's messages have none of the exam file's terms", async ({ open }) => {
  const question = { id: "1", ask: "find", where: "W2", answer: "min" };
  const stones = { game: "stones", heaps: 1, moves: ["+1", "*2"], end: "sum >= 40", start: ["S"], range: { S: [1, 39] },
    questions: [question] };
  const slips = [{}, { moves: ["twice"] }, { moves: ["+other"] }, { moves: [{ do: "" }] }, { end: "x > 5" },
    { end: "sum / 10 > 3" }, { end: undefined }, { start: undefined }, { start: [5], range: undefined },
    { start: ["S - 9"] }, { range: { S: [1, 2] } }, { questions: [] }, { questions: [question, question] },
    { params: { k: [] } }, { params: { k: [1.5] } }, { params: { k: { from: 2, to: 1 } } },
    { params: { k: [1] }, moves: ["+{k}", "*2"] }, { params: { k: [1] }, require: "k > 1" },
    { moves: ["-1", "-2"], end: "sum < 5", range: { S: [1, null] },
      questions: [{ ...question, where: "W", answer: "max" }] },
  ].map((slip) => ({ ...stones, ...slip }));
  slips.push({ game: "sim", red: ["1-2"], blue: ["1-2"], questions: [{ id: "1", ask: "move" }] });

  for (const locale of ["ru-RU", "en-GB"]) {
    const page = await open({ view: "make", locale });
    await fixSeed(page);
    await page.fill("#count", "2");
    for (const task of slips) {
      // With the file's fold open, the messages would rightly be in its terms.
      await page.locator("#exam-text").evaluate((area, text) => {
        area.value = text;
        area.dispatchEvent(new Event("input"));
      }, JSON.stringify({ tasks: [task] }));
      await page.click("#generate");
      assert.doesNotMatch(await page.getByRole("alert").innerText(),
        /["[]|\{.*:|\b(null|params|one_of|heaps:|questions:|range:|do|file|json)\b|_text|-n 1|файл/i);
    }
  }
});

browserTest("long work can be cancelled, and the next run makes homework that checks itself", async (tools) => {
  const page = await tools.open({ view: "make" });
  await fixSeed(page);
  await page.selectOption("#shipped", "mixed");
  await page.fill("#count", "500");
  // Cancelled from inside the page at the first sign of progress, however late this script is woken.
  await page.evaluate(() => new Promise((done) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      document.querySelector(".working button").click();
      done();
    }).observe(document.querySelector("#status"), { subtree: true, attributeFilter: ["value"] });
    document.querySelector("#generate").click();
  }));
  await page.locator("#generate:enabled").waitFor();
  assert.equal(await page.innerText("#made-exam") + await page.innerText("#status"), "");

  await page.selectOption("#shipped", "ege");
  await page.fill("#count", "1");
  await page.getByLabel("(HTML)").check();
  await page.getByLabel("С самопроверкой").check();
  await page.click("#generate");
  const handouts = unzip(await tools.download(button(page, "Файлы учеников (ZIP)")), path.join(tools.folder, "out"));
  assert.deepEqual(fs.readdirSync(handouts), ["students"]);
  const homework = await tools.open({ file: "out/students/01.html" });
  await homework.getByRole("button", { name: /Проверить/ }).click();
  await homework.getByText("0 из 3").waitFor();
});

browserTest("a folder from the command line is graded, whatever else is handed in", async (tools) => {
  const { folder, gamexam } = tools;
  const hostile = "<img src=x onerror=alert(1)> Анна";
  fs.writeFileSync(path.join(folder, "class.txt"), `ФИО\n${hostile}\n${BORIS}\n${VERA}\n`);
  gamexam(["generate", "sim", "--seed", "test", "--roster", "class.txt", "--title", "<script>alert(1)</script>",
    "-o", "exam"]);
  const sent = (variant, student) =>
    JSON.stringify({ ...readJson(folder, `exam/teacher/variants/${variant}.key.json`), student });
  const page = await tools.open({ view: "grade" });
  await page.setInputFiles("#exam-drop-folder", path.join(folder, "exam"));
  await page.getByRole("heading", { name: "<script>alert(1)</script>" }).waitFor();

  const markup = JSON.stringify({ variant: 1, answers: { 2: "<img src=y>" } });
  await page.setInputFiles("#answers-drop-files", [
    upload("__proto__", sent("01", hostile)), upload("exam", markup), upload("<img src=z>.json", "{broken"),
    upload("all.zip", zipOf([["../../exam/teacher/variants/01.json", sent("02", BORIS)], ["/fonts", sent("03", VERA)],
      ["/fonts/hasOwnProperty", markup], ["я".repeat(300), markup]]))]);
  await page.locator("#totals", { hasText: "Проверено работ: 6" }).waitFor();
  await page.locator("#problems", { hasText: "<img src=z>.json" }).waitFor();
  for (const name of [hostile, BORIS, VERA]) await row(page, name).getByText("7 / 7").waitFor();
  await button(page, "Без имени").first().click();
  await page.locator(".written", { hasText: "<img src=y>" }).waitFor();
  await page.getByLabel("Вручную за задание 3").fill("2");
  await page.getByText("2 / 7").waitFor();
  assert.equal(await page.locator("img").count(), 0);

  const marks = await page.innerText("#marks");
  const refused = [["#exam-drop", upload("cut.zip", "PK\x03\x04 cut short"), "повреждён"],
    ["#exam-drop", upload("photos.zip", zipOf([["a.jpg", "x"]])), "здесь нет работы"],
    ["#exam-drop", upload("notes.txt", "not an exam"), "notes.txt"],
    ["#answers-drop", { name: "film.csv", size: 257 * 2 ** 20 }, "256 МБ"]];
  for (const [zone, file, message] of refused) {
    await dropFiles(page, zone, [file]);
    await page.getByRole("alert").getByText(message).waitFor();
    assert.equal(await page.innerText("#marks"), marks);
  }
  const gradebook = await tools.download(button(page, "Ведомость (CSV)"));
  assert.match(fs.readFileSync(gradebook, "utf8"), /Пробная Вера/);
});

browserTest("a dropped folder is read with its subfolders", async ({ folder, open, gamexam }) => {
  gamexam(["generate", "ege", "-n", "2", "--seed", "test", "--format", "json", "-o", "exam"]);
  const page = await open({ view: "grade" });
  const { x, y } = await page.locator("#exam-drop p").boundingBox();
  const session = await page.context().newCDPSession(page);
  const files = ["exam", "exam/teacher/variants/02.key.json"].map((name) => path.join(folder, name));
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x, y, data: { items: [], files, dragOperationsMask: 1 } });
  }
  await row(page, "Без имени").getByText("3 / 3").waitFor();
});

browserTest("a broken zip, or a broken file in one, stops no other answers", async ({ folder, open, gamexam }) => {
  gamexam(["generate", "ege", "--format", "json", "-o", "exam"]);
  const answers = fs.readFileSync(path.join(folder, "exam/teacher/variants/01.key.json"), "utf8");
  const archive = zipOf([["bad.json", "spoil"], ["good.json", answers]]).toString("latin1").replace("spoil", "SPOIL");
  const page = await open({ view: "grade" });
  await page.setInputFiles("#exam-drop-folder", path.join(folder, "exam"));
  await page.locator("#totals").waitFor();
  await page.setInputFiles("#answers-drop-files", [upload("cut.zip", "PK\x03\x04 cut short"),
    upload("none.zip", zipOf([])), upload("all.zip", Buffer.from(archive, "latin1"))]);
  await row(page, "Без имени").getByText("3 / 3").waitFor();
  for (const name of ["cut.zip", "all.zip/bad.json"]) await page.locator("#problems", { hasText: name }).waitFor();
});
