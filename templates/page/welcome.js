/* The first view, which leads to the others. */

/** @param {HTMLElement} root */
function drawWelcome(root) {
  /** @param {View} view */
  const door = ({ id, title, summary }) => element("a", { class: "door", href: `#${id}` },
    element("b", {}, say(title)), summary && element("span", {}, say(summary)));
  root.append(
    element("div", { class: "hero" }, logo(),
      element("div", {}, element("h1", {}, say("shell.tagline")), element("p", {}, say("shell.welcome")))),
    element("div", { class: "doors" }, WAYS.map(({ group, title }) =>
      element("div", { class: "card" }, element("h2", {}, say(title)), viewsOf(group).map(door)))),
    element("p", { class: "soft privacy" }, say("shell.private")));
}
