const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { browserTest, fillStrategies, fitsWidth, settled, PHONE } = require("./harness.js");

const button = (page, name) => page.getByRole("button", { name }).first();
const heaps = (page) => page.locator(".heap .count").allInnerTexts();

async function banner(page, text) {
  await page.locator('.duel[aria-busy="false"] .banner', { hasText: text }).waitFor();
  await settled(page);
}

/** Opens practice with a known seed, and gives the task's key as the command line finds it. */
async function practise({ open, folder, gamexam }, family, options) {
  const page = await open({ locale: "en-GB", ...options });
  const exam = await page.evaluate(`practice.attempt = { ...newAttempt("${family}"), seed: "test" };
    goToView("practice");
    engine.call("practice", { family: "${family}", seed: "test" }).then(({ result }) => result.exam)`);
  fs.writeFileSync(path.join(folder, "task.json"), JSON.stringify(exam));
  return { page, task: exam.tasks[0], key: JSON.parse(gamexam(["solve", "task.json", "--json"])).answers };
}

async function answer(page, id, values) {
  const boxes = page.locator(`[data-field="answer/${id}"]`);
  for (const [i, value] of [values].flat().entries()) await boxes.nth(i).fill(`${value}`);
  await page.keyboard.press("Enter");
}

browserTest("practice hints at a wrong answer, plays it out, and shows the solution", async (tools) => {
  const { page, task, key } = await practise(tools, "ege");
  await answer(page, "20", [1, 2]);
  assert.match(await page.locator(".mark .wrong").innerText(), /^Wrong.*S\s=\s1/s);
  await button(page, `Play it out from (${task.start[0]}, 2)`).click();
  await page.getByText("win within 2 moves").waitFor();
  await banner(page, "Your move");
  assert.deepEqual(await heaps(page), [`${task.start[0]}`, "2"]);
  await button(page, "Back to the task").click();

  await page.locator('[data-field="answer/20"]').first().fill("3");
  assert.equal(await page.locator(".mark .message").count(), 0, "the mark goes with its answer");
  for (const id of ["19", "20", "21"]) await answer(page, id, key[id]);
  await page.getByText("Solved on your own: 1").waitFor();
  await button(page, "Show the solution").click();
  await page.getByText(`Answer: ${key["20"].join(", ")}`).waitFor();

  await page.click("#language");
  await page.getByText("Всё верно").waitFor();
  await page.getByText(`Ответ: ${key["20"].join(", ")}`).waitFor();
  await settled(page);
  await button(page, "Следующая задача").click();
  await page.locator(".mark .message").first().waitFor({ state: "detached" });
  assert.equal(await page.inputValue('[data-field="answer/19"]'), "");
});

browserTest("Sim is practised on a phone, and a wrong move loses when it is played out", async (tools) => {
  const { page, key } = await practise(tools, "sim-6-easy", { viewport: PHONE });
  const safe = [key["1"]].flat().join(" ").match(/\d-\d/g);
  const wrong = safe.find((edge) => edge !== key["2"]);
  for (const end of wrong.split("-")) await page.getByRole("button", { name: `Point ${end}` }).nth(1).click();
  await page.click('[data-check="2"]');
  await button(page, `Play it out after ${wrong}`).click();
  await banner(page, "Your move");
  await page.getByLabel("Move values").check();
  await banner(page, "a loss in");
  await button(page, "Back to the task").click();

  await fillStrategies(page, key);
  await page.click('[data-check="3"]');
  await page.locator(".mark .right").waitFor();
  assert.ok(await fitsWidth(page));
});

browserTest("a textbook problem gets its table and answers, and a slip gets a message in its place", async (tools) => {
  const page = await tools.open({ view: "textbook", viewport: PHONE });
  const moves = page.getByRole("textbox", { name: "Ходы" });
  await moves.fill("+1, вдвое");
  await button(page, "Решить").click();
  await page.locator('[data-rule="moves"] .fault').waitFor();
  await moves.fill("+1, х2");
  await page.getByRole("textbox", { name: "Куча 2" }).fill("с");
  await moves.press("Enter");
  await page.getByText("Ответ: 25, 28").waitFor();
  assert.equal(await page.locator(".fault").count(), 0);
  assert.ok(await page.getByRole("cell", { name: "П2" }).count());
  assert.ok(await fitsWidth(page));

  await page.click("#language");
  await page.getByText("Answer: 24, 27").waitFor();
  assert.equal(await page.getByRole("textbox", { name: "Moves" }).inputValue(), "+1, х2");
  for (const example of await page.locator(".chip").all()) {
    await example.click();
    await page.locator(".solution:not(.outdated) table").first().waitFor();
  }
  await button(page, "Remove a heap").click();
  await page.getByRole("textbox", { name: "Moves" }).fill("+1, -1");
  await button(page, "Solve").click();
  await page.getByText("is a draw").waitFor();

  await button(page, "Sim").click();
  await page.locator('[data-free="2-3"]').dispatchEvent("click");
  await button(page, "Solve").click();
  await button(page, "Play this game").click();
  await banner(page, "Your move (Blue)");
});

browserTest("moves with conditions and limits are typed into plain fields, solved and played", async (tools) => {
  const moves = ["+1", { do: "*2", if: "x > other", times_each: 1 }, { do: "+3", heap: 2 }];
  const task = { game: "stones", heaps: 2, moves, end: "sum >= 65", start: [7, "S"], range: { S: [1, 57] },
    questions: [{ id: "20", ask: "find", where: "W2", answer: "all" }] };
  fs.writeFileSync(path.join(tools.folder, "task.json"), JSON.stringify({ tasks: [task] }));
  const key = JSON.parse(tools.gamexam(["solve", "task.json", "--json"])).answers["20"];

  const page = await tools.open({ view: "textbook", locale: "en-GB", viewport: PHONE });
  const special = (n) => page.getByRole("group", { name: `Special move ${n}` });
  await page.getByRole("textbox", { name: "Moves" }).fill("+1");
  for (const move of ["*2", "+3"]) {
    await button(page, "A move with a condition").press("Enter");
    await page.locator(":focus").fill(move);
  }
  await special(1).getByLabel("Only if").fill("x > other");
  await special(1).getByLabel("Uses by each").fill("once");
  await special(2).getByLabel("On which heap").selectOption("The second");
  await button(page, "Solve").click();
  await special(1).getByText("Special move 1, “Uses by each player”: write a whole number").waitFor();
  await page.locator("[aria-invalid]:focus").fill("1");
  await page.keyboard.press("Enter");
  await page.getByText(`Answer: ${[key].flat().join(", ")}`, { exact: true }).waitFor();
  assert.equal(await page.locator(".fault, [aria-invalid]").count(), 0);
  assert.ok(await fitsWidth(page));

  await page.getByRole("textbox", { name: "Heap 2" }).fill("56");
  await page.keyboard.press("Enter");
  await page.locator(".solution:not(.outdated)").waitFor();
  await button(page, "Play this game").click();
  await banner(page, "Your move");
  assert.deepEqual(await page.locator(".move b").allInnerTexts(), ["+1", "+1", "×2", "+3"]);
});

browserTest("a mark appears though the next answer is begun while it is worked out", async (tools) => {
  const { page, key } = await practise(tools, "ege");
  await page.locator('[data-field="answer/19"]').fill(`${key["19"]}`);
  await page.evaluate(() => {
    document.querySelector('[data-check="19"]').click();
    document.querySelector('[data-field="answer/20"]').value = "1";
  });
  await page.locator(".mark .right").waitFor();
});

browserTest("stones are played from the keyboard, with undo and the value of each move", async ({ open }) => {
  const page = await open({ view: "play", locale: "en-GB" });
  await page.getByRole("textbox", { name: "Heap 2" }).fill("25");
  await page.keyboard.press("Enter");
  await page.getByLabel("Move values").check();
  await banner(page, "a win in 2 moves");
  await page.getByRole("button", { name: "(7, 50)" }).press("Enter");
  await banner(page, "The computer has won");
  await button(page, "Undo").press("Enter");
  await banner(page, "a win in 2 moves");
  assert.deepEqual(await heaps(page), ["7", "25"]);

  await page.getByRole("button", { name: "(14, 25) a win in 2 moves" }).press("Enter");
  await banner(page, "a win in 1 move");
  assert.equal(await page.locator(".move:focus").count(), 1, "the keyboard stays at the moves");
  await page.click("#language");
  await banner(page, "выигрыш за 1 ход");
  await page.locator(".move.win", { hasText: "за 1 ход" }).first().click();
  await banner(page, "Вы победили!");
  await button(page, "Ваня").click();
  await banner(page, "Ваш ход (Ваня)");
  assert.deepEqual(await heaps(page), ["14", "25"]);
});

browserTest("a solver that thinks too long can be stopped, and then thinks less", async ({ open }) => {
  const page = await open({ view: "play" });
  await button(page, "Добавить кучу").click();
  await page.getByRole("textbox", { name: "Куча 3" }).fill("9");
  await page.getByRole("textbox", { name: "Ходы" }).fill("+1, +3, *2");
  await page.locator('[data-rule="end"] input').fill("3000");
  await button(page, "Начать игру").click();
  await page.locator(".move").first().waitFor();
  // Cancelled as soon as the solver starts, however fast the machine is.
  await page.evaluate(`{
    const send = engine.send;
    engine.send = (request, options) => {
      const reply = send.call(engine, request, options);
      if (request.solver !== undefined && !request.sight) engine.cancel();
      return reply;
    };
  }`);
  await page.locator(".move").first().click();
  await button(page, "Без полного расчёта").click();
  await banner(page, "Ваш ход");
  assert.notDeepEqual(await heaps(page), ["8", "15", "9"]);
});

browserTest("Sim is played from the empty board to the triangle, with undo", async ({ open }) => {
  const page = await open({ view: "play", locale: "en-GB", viewport: PHONE });
  const drawn = (count) => page.locator(".marks line:is(.red, .blue)").nth(count - 1).waitFor({ state: "attached" });
  await button(page, "6 points").click();
  for (const end of [1, 2]) await button(page, `Point ${end}`).press("Enter");
  await drawn(2);
  await banner(page, "Your move");
  await button(page, "Undo").click();
  await page.locator(".record").waitFor({ state: "detached" });
  await banner(page, "Your move");
  for (let count = 1; !await page.locator(".banner.lost").count(); count += 2) {
    await page.locator(".free:not(.covered)").first().dispatchEvent("click");
    await drawn(count);
    await banner(page, /Your move|has won/);
  }
  await banner(page, "A triangle is closed. The computer has won.");
  assert.ok(await page.locator("polygon.triangle.red").count());
  assert.ok(await fitsWidth(page));

  await button(page, "Another game").click();
  await button(page, "8 points").click();
  await banner(page, "Your move (Red)");
  await button(page, "Blue").click();
  await banner(page, "Your move (Blue)");
  await page.getByText("Until 8 edges are drawn, the computer moves by chance").waitFor();
});
