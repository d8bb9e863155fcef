/* Times a class of 30 in the page, from the click to the finished exam, beside the program on one thread. */
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { launch, PAGE, PROGRAM } = require("../browser/harness.js");

const EXAM = "mixed", COUNT = "30", SEED = "bench", RUNS = 5;

function timeNative() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "gamexam-"));
  const start = performance.now();
  execFileSync(PROGRAM, ["generate", EXAM, "-n", COUNT, "--seed", SEED, "--threads", "1", "-o", folder]);
  const time = performance.now() - start;
  fs.rmSync(folder, { recursive: true });
  return time;
}

/** In a page that was just opened, as a teacher's is. */
async function timePage(browser) {
  const page = await browser.newPage({ locale: "ru-RU" });
  page.setDefaultTimeout(300_000);
  await page.goto(`${pathToFileURL(PAGE).href}#make`);
  await page.selectOption("#shipped", EXAM);
  await page.click("#more-options summary");
  await page.fill("#seed", SEED);
  await page.fill("#count", COUNT);
  await page.waitForTimeout(1000);
  await page.locator('#preview[aria-busy="false"]').waitFor();
  const time = await page.evaluate(() => new Promise((done) => {
    const start = performance.now();
    new MutationObserver(() => done(performance.now() - start))
      .observe(document.getElementById("made-exam"), { childList: true });
    document.getElementById("generate").click();
  }));
  await page.close();
  return time;
}

async function main() {
  const browser = await launch();
  const runs = [];
  for (let i = 0; i < RUNS; i++) runs.push([timeNative(), await timePage(browser)]);
  await browser.close();
  const [native, page] = [0, 1].map((side) => runs.map((run) => run[side]).sort((a, b) => a - b)[RUNS >> 1] / 1000);
  console.log(`${EXAM} -n ${COUNT}, median of ${RUNS}: ${page.toFixed(2)} s in the page, `
    + `${native.toFixed(2)} s natively on one thread; ratio ${(page / native).toFixed(2)} (the target is at most 3)`);
}

main();
