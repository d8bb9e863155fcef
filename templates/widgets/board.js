/* Lets people draw on a Sim board that the program has rendered: a click on a free edge, or on its two ends. */

class Board {
  /** @param {SVGElement} svg @param {(edge: string) => void} onEdge Gets a free edge, such as "2-6". */
  constructor(svg, onEdge) {
    this.svg = svg;
    this.onEdge = onEdge;
    /** @type {SVGCircleElement[]} */
    this.points = [...svg.querySelectorAll("circle")];
    this.drawn = new Set([...svg.querySelectorAll("line")].map((line) => line.dataset.edge));
    /** @type {number | undefined} The end that was clicked first. */
    this.held = undefined;
    this.marks = svgElement("g", { class: "marks" });
    svg.classList.add("live");
    svg.setAttribute("role", "group");
    svg.prepend(this.freeEdges());
    this.points[0].before(this.marks);
    this.points.forEach((point, index) => furnish(point, {
      tabindex: 0,
      role: "button",
      "aria-label": say("board.point", { n: index + 1 }),
      onclick: () => this.choose(index + 1),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        this.choose(index + 1);
      },
    }, []));
  }

  /** Whether red is to move in the rendered position. @returns {boolean} */
  redMoves() {
    return this.drawn.size % 2 === 0;
  }

  /** @param {string} edge @param {Record<string, unknown>} attributes @returns {SVGElement | undefined} */
  line(edge, attributes) {
    const [from, to] = edge.split("-").map((end) => this.points[Number(end) - 1]);
    if (!from || !to) return undefined;
    const [x1, y1, x2, y2] = [from.cx, from.cy, to.cx, to.cy].map((length) => length.baseVal.value);
    return svgElement("line", { x1, y1, x2, y2, ...attributes });
  }

  /** @returns {SVGElement} */
  freeEdges() {
    const edges = this.points.flatMap((_, high) =>
      this.points.slice(0, high).map((_, low) => `${low + 1}-${high + 1}`));
    return svgElement("g", {}, edges.filter((edge) => !this.drawn.has(edge)).map((edge) =>
      svgElement("g", { class: "free", "data-free": edge, onclick: () => this.onEdge(edge) },
        this.line(edge, { class: "target" }), this.line(edge, { class: "hint" }))));
  }

  /** @param {number} point */
  choose(point) {
    const other = this.held;
    this.held = other === undefined ? point : undefined;
    this.points.forEach((circle, index) => circle.classList.toggle("held", index + 1 === this.held));
    if (other === undefined || other === point) return;
    const edge = `${Math.min(other, point)}-${Math.max(other, point)}`;
    if (!this.drawn.has(edge)) this.onEdge(edge);
  }

  /** Replaces the lines laid over the position. @param {{edge: string, look: string}[]} marks Looks are classes. */
  show(marks) {
    this.marks.replaceChildren(...marks.flatMap(({ edge, look }) => this.line(edge, { class: look }) ?? []));
  }
}

/** The edges in typed text, to show on a board; the program does the real reading. @param {string} text */
function edgesIn(text) {
  return [...text.matchAll(/(\d)\s*[-–—]?\s*(\d)/g)].map(([, one, other]) => [one, other].sort().join("-"));
}
