/* Controls that edit one member of an exam file in place. They check nothing: the program tells what is wrong. */

/**
 * How a member's value is shown as a line of text. `show` gives nothing for a value that a line cannot hold, and
 * `read` gives nothing to leave the member out.
 * @typedef {{show: (value: any) => string | undefined, read: (text: string) => unknown}} Notation
 * @typedef {Record<string, any>} JsonObject
 */

/** @param {unknown} value @returns {value is JsonObject} */
function isJsonObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {string} text @returns {string | number} */
function numberOrText(text) {
  const bare = text.trim();
  return /^(0|-?[1-9]\d*)([.,]\d+)?$/.test(bare) ? Number(bare.replace(",", ".")) : bare;
}

/** @type {Notation} */
const AS_TEXT = {
  show: (value) => (typeof value === "object" && value ? undefined : String(value ?? "")),
  read: (text) => text.trim() || undefined,
};

/** @type {Notation} */
const AS_VALUE = { show: AS_TEXT.show, read: (text) => (text.trim() ? numberOrText(text) : undefined) };

/** @param {Notation} item @param {string} separator @returns {Notation} */
function listNotation(item, separator) {
  return {
    show(list = []) {
      if (!Array.isArray(list)) return undefined;
      const shown = list.map(item.show);
      return shown.some((text) => !text || text.includes(separator)) ? undefined : shown.join(`${separator} `);
    },
    read: (text) => text.split(separator).filter((part) => part.trim()).map(item.read),
  };
}

const AS_TEXTS = listNotation(AS_TEXT, ",");
const AS_VALUES = listNotation(AS_VALUE, ",");
const AS_POSITIONS = listNotation({ ...AS_VALUES, read: (text) => AS_VALUES.read(text.replace(/[()]/g, "")) }, ";");

/** The program's messages show moves in quotes, as the file has them. @type {Notation} */
const AS_MOVES = { ...AS_TEXTS, read: (text) => AS_TEXTS.read(text.replaceAll(";", ",").replaceAll('"', "")) };

/** A bare number is the sum to reach. @type {Notation} */
const AS_ENDING = {
  ...AS_TEXT,
  read: (text) => AS_TEXT.read(text.replace(/^\s*(\d+|\{\w+\})\s*$/, "sum >= $1").replace(/сумма/gi, "sum")),
};

/** Also as a textbook prints it, in brackets, and with S typed in either case or alphabet. @type {Notation} */
const AS_START = {
  ...AS_VALUES,
  read: (text) => (text.trim() ? AS_VALUES.read(text.replace(/^\s*\(([^()]*)\)\s*$/, "$1").replaceAll(";", ",")
    .replace(/(^|,)\s*[sсС]\s*(?=,|$)/g, "$1S")) : undefined),
};

/** A number, or the least and the most. @type {Notation} */
const AS_BAND = {
  show: (value) => (Array.isArray(value) ? value.join("–") : AS_TEXT.show(value)),
  read: (text) => /^\s*(\d+)\s*(?:[-–—,]|\.\.)\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? AS_VALUE.read(text),
};

class MemberEditor {
  /**
   * @param {JsonObject} source An exam file or a task.
   * @param {() => void} redraw Draws the form again. @param {() => void} [changed] Told of every change.
   */
  constructor(source, redraw, changed = () => {}) {
    this.source = source;
    this.redraw = redraw;
    this.changed = changed;
    /** The latest first. @type {{owner: JsonObject, name: string, control: HTMLElement}[]} */
    this.controls = [];
  }

  /** @param {JsonObject} owner @param {string} name @param {HTMLElement} control Labelled. @returns {HTMLElement} */
  register(owner, name, control) {
    this.controls.unshift({ owner, name, control });
    return control;
  }

  /** @param {() => unknown} change One after which the form needs other controls. */
  reshape(change) {
    change();
    this.changed();
    this.redraw();
  }

  /** @param {JsonObject} owner @param {string} name @param {unknown} value Nothing to leave the member out. */
  set(owner, name, value) {
    if (value === undefined) delete owner[name];
    else owner[name] = value;
    this.changed();
  }

  /**
   * @param {string} label A text's key. @param {JsonObject} owner @param {string} name @param {Notation} notation
   * @param {Record<string, unknown>} [attributes] @param {string} [hint] A text's key.
   * @returns {HTMLElement}
   */
  line(label, owner, name, notation, attributes = {}, hint = undefined) {
    const shown = notation.show(owner[name]);
    const box = shown === undefined ? element("input", { disabled: true, value: say("form.only_in_file") })
      : textControl(shown, (text) => this.set(owner, name, notation.read(text)), attributes);
    return this.register(owner, name, labelledControl(say(label), box, hint && say(hint)));
  }

  /**
   * @param {string} label A text's key. @param {JsonObject} owner @param {string} name
   * @param {Record<string, string>} offers Texts' keys by value; the empty value leaves the member out.
   * @returns {HTMLElement}
   */
  choice(label, owner, name, offers) {
    return this.register(owner, name, labelledControl(say(label), choiceControl(String(owner[name] ?? ""),
      wordedOffers(offers), (value) => this.set(owner, name, AS_VALUE.read(value)))));
  }

  /**
   * The same, where the user may also write a value of their own.
   * @param {string} label @param {JsonObject} owner @param {string} name @param {Record<string, string>} offers
   * @param {string} hint A text's key. @returns {HTMLElement[]} The list, and the line for that value.
   */
  openChoice(label, owner, name, offers, hint) {
    const own = this.line("form.own_value", owner, name, AS_TEXT, {}, hint);
    own.hidden = Object.hasOwn(offers, owner[name]);
    const worded = wordedOffers({ ...offers, "": "form.own" });
    const list = choiceControl(own.hidden ? owner[name] : "", worded, (value) => {
      own.hidden = Boolean(value);
      if (value) this.set(owner, name, value);
      own.querySelectorAll("input").forEach((box) => (box.value = owner[name] ?? ""));
    });
    return [this.register(owner, name, labelledControl(say(label), list)), own];
  }

  /** @param {string} label A text's key. @param {JsonObject} owner @param {string} name @returns {HTMLElement} */
  tick(label, owner, name) {
    return this.register(owner, name,
      tickControl(say(label), owner[name] === true, (on) => this.set(owner, name, on || undefined)));
  }

  /** @param {string} label A text's key. @param {() => unknown} change @returns {HTMLElement} */
  button(label, change) {
    return element("button", { type: "button", onclick: () => this.reshape(change) }, say(label));
  }
}

/** @param {Record<string, string>} offers Texts' keys by value. @returns {Offer[]} */
function wordedOffers(offers) {
  return Object.entries(offers).map(([value, key]) => [value, say(key)]);
}

/** @param {unknown} list @returns {JsonObject[]} */
function objectsAmong(list) {
  return Array.isArray(list) ? list.filter(isJsonObject) : [];
}
