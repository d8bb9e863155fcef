const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { browserTest, fillStrategies, fitsWidth, PHONE } = require("./harness.js");

const field = (page, name) => page.locator(`[data-field="${name}"]`);

function generate({ folder, gamexam }, exam, ...options) {
  gamexam(["generate", exam, "--seed", "homework", "--format", "html", "-o", "exam", ...options]);
  return JSON.parse(fs.readFileSync(path.join(folder, "exam/teacher/variants/01.key.json"), "utf8")).answers;
}

browserTest("homework outlives a reload, and the command line gives it full marks", async (tools) => {
  const key = generate(tools, "mixed");
  const page = await tools.open({ file: "exam/students/01.html", viewport: PHONE });
  const save = page.getByRole("button", { name: "Сохранить" });
  await save.click();
  await page.getByText("Сначала впишите фамилию").waitFor();

  await field(page, "student").fill("Образцова Анна");
  await fillStrategies(page, key);
  for (const id of ["19", "20", "21"]) {
    for (const [i, number] of [key[id]].flat().entries()) await field(page, `answer/${id}`).nth(i).fill(`${number}`);
  }
  for (const end of key["22"].split("-")) await page.getByRole("button", { name: `Точка ${end}` }).click();
  await page.reload();
  assert.ok(await fitsWidth(page), "it fits a phone");

  const { results, problems } = JSON.parse(tools.gamexam(["grade", "exam", await tools.download(save), "--json"]));
  assert.deepEqual([problems, results[0].student, results[0].points], [[], "Образцова Анна", results[0].max]);
});

browserTest("a Sim strategy can be clicked in, and the page checks it when it may", async (tools) => {
  const key = generate(tools, "examples/sim-1", "--self-check", "--lang", "en");
  const page = await tools.open({ file: "exam/students/01.html" });
  const board = page.locator("svg.live").last();
  await field(page, "winner/0/4").selectOption(key["4"][0].winner);
  await field(page, "moves/0/4").fill(`${key["4"][0].moves}`);
  for (const [row, line] of key["4"][0].lines.entries()) {
    await page.locator("table.lines tr").nth(row + 1).locator("input").first().focus();
    for (const edge of line) await board.locator(`[data-free="${edge}"]`).dispatchEvent("click");
  }
  await field(page, "answer/3").fill("1-5");
  await page.getByRole("button", { name: "Check myself" }).click();
  await page.getByText("Points: 1 of 4").waitFor();
  const verdicts = await page.locator(".mark b").allInnerTexts();
  assert.deepEqual(verdicts, ["No answer", "No answer", "Wrong", "Right"]);
});

browserTest("a box brings up the numeric keypad only where digits are sure to be enough", async (tools) => {
  const question = (id, more) => ({ id, ask: "find", where: "W1", answer: "min", ...more });
  fs.writeFileSync(path.join(tools.folder, "signs.json"), JSON.stringify({ tasks: [{
    game: "stones", heaps: 1, moves: ["+1", "*2"], end: "sum >= 40", start: ["S"], range: { S: [1, 39] },
    questions: [question("1"), question("2", { answer: "all" }),
      question("3", { start: ["S + 5"], range: { S: [-3, 30] }, text: "Найдите наименьшее S." })] }] }));
  assert.ok(generate(tools, "signs.json")["3"] > 0, "the answer's own sign must not decide");
  const page = await tools.open({ file: "exam/students/01.html", viewport: PHONE });
  const modes = await page.locator('[data-field^="answer/"]').evaluateAll((all) => all.map((box) => box.inputMode));
  assert.deepEqual(modes, ["numeric", "", ""]);
});

browserTest("names and titles stay text in a homework page", async (tools) => {
  const title = "</title></script><img src=x onerror=alert(1)> @SCRIPT@";
  const name = '"><b>Образцова</b> & Анна';
  fs.writeFileSync(path.join(tools.folder, "class.txt"), `ФИО\n"${name.replaceAll('"', '""')}"\n`);
  generate(tools, "ege", "--title", title, "--roster", "class.txt");
  const page = await tools.open({ file: "exam/students/01.html" });
  assert.equal(await page.locator("h1").innerText(), title);
  assert.ok((await page.title()).includes("</title></script><img"));
  assert.match(await field(page, "student").inputValue(), /<b>Образцова<\/b> & Анна/);
  assert.equal(await page.locator("img").count(), 0);
});
