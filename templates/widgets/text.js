/* The page's own wording. The element #texts holds the files *.ru.json and *.en.json, as a list for each language. */

/** @type {Record<string, Record<string, string>[]>} */
const TEXT_FILES = JSON.parse(byId("texts").textContent ?? "{}");

/** @returns {string} "ru" or "en" */
function pageLanguage() {
  return document.documentElement.lang;
}

/**
 * In a text, {name} is an argument, and {n|one|few|many} the plural form for one (two forms in English).
 * @param {string} key @param {Record<string, string | number>} [args]
 * @returns {string}
 */
function say(key, args = {}) {
  const template = TEXT_FILES[pageLanguage()].find((file) => key in file)?.[key] ?? `⟦${key}⟧`;
  return template.replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name, forms) => {
    if (forms === undefined) return String(args[name] ?? `⟦${name}⟧`);
    const category = new Intl.PluralRules(pageLanguage()).select(Number(args[name]));
    return forms.split("|").at(category === "one" ? 0 : category === "few" ? 1 : -1);
  });
}
