const assert = require("node:assert/strict");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { browserTest, fitsWidth, launch, PAGE, PATIENCE_MS, PHONE, ROOT } = require("./harness.js");

function templateFiles(suffix) {
  const walk = (folder) => fs.readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? walk : String)(path.join(folder, entry.name)));
  return walk(path.join(ROOT, "templates")).filter((file) => file.endsWith(suffix));
}

const readTexts = (file) => JSON.parse(fs.readFileSync(file, "utf8"));

test("the page is under 6 MB", () => assert.ok(fs.statSync(PAGE).size < 6_000_000));

test("both languages have the same texts, with the same placeholders", () => {
  const shape = (file) => Object.entries(readTexts(file))
    .map(([key, text]) => [key, [...new Set(text.match(/\{\w+/g))].sort()]).sort();
  const russian = templateFiles(".ru.json");
  assert.equal(russian.length, templateFiles(".en.json").length);
  for (const file of russian) assert.deepEqual(shape(file), shape(file.replace(/ru\.json$/, "en.json")));
});

test("every text that a script names is there", () => {
  const keys = templateFiles(".ru.json").flatMap((file) => Object.keys(readTexts(file)));
  const areas = new Set(keys.map((key) => key.split(".")[0]));
  const named = templateFiles(".js")
    .flatMap((file) => fs.readFileSync(file, "utf8").match(/(?<=")\w+(\.\w+)+(?<!\.js)(?=")/g) ?? []);
  assert.deepEqual(named.filter((key) => areas.has(key.split(".")[0]) && !keys.includes(key)), []);
});

test("the policy stops requests from the page and from its workers", async (context) => {
  const requests = [];
  const server = http.createServer((request, response) => {
    requests.push(request.url);
    response.end();
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const browser = await launch();
  context.after(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const tryRequests = async (file) => {
    await page.goto(pathToFileURL(file).href);
    await page.evaluate((address) => {
      const ask = (url) => fetch(url, { mode: "no-cors" }).catch(() => {});
      const script = `(${ask})("${address}/worker").then(() => postMessage(0))`;
      const worker = new Worker(URL.createObjectURL(new Blob([script])));
      return Promise.all([ask(`${address}/fetch`), new Promise((done) => (worker.onmessage = done)),
        new Promise((done) => Object.assign(new Image(), { onerror: done, src: `${address}/image` }))]);
    }, `http://127.0.0.1:${server.address().port}`);
    return requests.splice(0).sort();
  };
  assert.deepEqual(await tryRequests(PAGE), []);
  assert.deepEqual(await tryRequests(path.join(ROOT, "templates/demo/roster.txt")), ["/fetch", "/image", "/worker"],
    "without a policy the same requests arrive");
});

browserTest("every view can be reached from the keyboard, and fits a phone in both languages", async ({ open }) => {
  const page = await open({ viewport: PHONE });
  for (const language of ["ru", "en"]) {
    assert.equal(await page.getAttribute("html", "lang"), language);
    for (const link of await page.locator("#header a").all()) {
      await link.press("Enter");
      const view = `#view-${(await link.getAttribute("href")).slice(1)}`;
      await page.locator("#views:focus").waitFor();
      await page.locator(`${view} h1`).first().waitFor();
      assert.ok(await fitsWidth(page), view);
    }
    if (language === "ru") await page.press("#language", "Enter");
  }
  const licences = await page.locator("#view-about pre").allTextContents();
  for (const words of ["SIL OPEN FONT LICENSE", "GNU LESSER", "Emscripten Authors", "Rich Felker", "Takeshi Kanno"]) {
    assert.ok(licences.some((text) => text.includes(words)), words);
  }
});
