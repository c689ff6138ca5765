// Every box that is typed in. Each key is kept at once: as a value if it makes one, or else as text.

import { html } from "./dom.js";

/**
 * What some text means, or why it can't be taken and which box is at fault.
 * @template T
 * @typedef {{value: T, why?: undefined} | {why: string, at: number}} Reading
 */
/** @typedef {"key" | "leaving" | "enter"} Occasion */
/** @typedef {{read: () => string | undefined, write: (text?: string) => void}} Draft */

/**
 * @template T
 * @typedef {object} Meaning
 * @property {(texts: string[]) => Reading<T>} read
 * @property {(value: T) => (string | number)[]} write
 * @property {() => T} current
 * @property {(value: T, occasion: Occasion) => void} take - it may wait for a later occasion
 * @property {() => Question | null} [question] - to ask first, if a new value would clear another
 * @property {View["confirm"]} [confirm]
 * @property {(text: string) => void} say
 * @property {Draft} [draft] - where text that hasn't been taken is kept, unless any text is a value
 */

const BETWEEN = "\t";
/** @type {Draft} */
const NO_DRAFT = { read: () => undefined, write() {} };

/**
 * One box, or several that make one value together.
 * @template T
 * @param {import("./dom.js").Attributes[]} attributes - of each box
 * @param {Meaning<T>} meaning
 */
export function createBoxes(attributes, meaning) {
  const { read, write, current, take, say, draft = NO_DRAFT } = meaning;
  const common = { class: "cw-field", inputmode: "numeric", autocomplete: "off", maxlength: 40 };
  const inputs = attributes.map((own) => html("input", { ...common, ...own }));
  const isOurs = (/** @type {unknown} */ target) => inputs.some((input) => input === target);
  const texts = () => inputs.map(({ value }) => value.split(BETWEEN).join(" "));
  /** @param {Reading<T>} reading */
  const isCurrent = (reading) => reading.why === undefined && isSame(reading.value, current());
  /** The value when it was last drawn or typed, and before the typing now under way. */
  let [known, before] = [current(), current()];
  let isEdited = false;
  let isTaking = false;

  /** @param {Reading<T>} reading */
  const questionFor = (reading) =>
    (reading.why === undefined && !isCurrent(reading) && meaning.question?.()) || null;

  /** @param {Reading<T> | null} reading - until it is taken, the clock holds back any click */
  function mark(reading) {
    const [question] = (reading && questionFor(reading)) ?? [];
    const { why = "", at } = reading?.why ? reading : { why: question, at: 0 };
    inputs.forEach((input, i) => {
      input.setCustomValidity(at === i ? why : "");
    });
  }

  /** @param {Occasion} occasion */
  function submit(occasion) {
    const typed = texts();
    const reading = read(typed);
    const question = questionFor(reading);
    mark(occasion === "key" ? null : reading);
    isTaking = true; // `take` may draw the boxes, which must stay as they are meanwhile.
    // Text that is refused, such as 150, must not leave its first digits standing as the value.
    if (reading.why !== undefined) {
      if (!isSame(before, current())) take(before, "key");
    } else if (!question) take(reading.value, occasion);
    isTaking = false;
    known = current();
    draft.write(isCurrent(reading) ? undefined : typed.join(BETWEEN));
    if (occasion === "key") return;
    before = known;
    if (reading.why !== undefined) say(reading.why);
    else if (question) ask(question, reading.value);
  }

  /** @type {(question: Question, value: T) => Promise<void>} */
  async function ask(question, value) {
    const answer = await meaning.confirm?.(question);
    if (answer) take(value, "enter");
    if (answer !== null) discard();
  }

  /** Forget text that wasn't taken. */
  function discard() {
    draft.write();
    mark(null);
    draw();
  }

  for (const [i, input] of inputs.entries()) {
    input.addEventListener("focus", ({ relatedTarget }) => {
      if (!isOurs(relatedTarget)) before = current();
    });
    input.addEventListener("input", () => {
      isEdited = true;
      submit("key");
    });
    input.addEventListener("blur", ({ relatedTarget }) => {
      if (!isEdited || isOurs(relatedTarget)) return;
      isEdited = false;
      submit("leaving");
    });
    // No form, since a host's sandbox may forbid submitting one.
    input.addEventListener("keydown", ({ key, shiftKey, ctrlKey, metaKey, altKey }) => {
      if (key !== "Enter" || shiftKey || ctrlKey || metaKey || altKey) return;
      const next = inputs[i + 1];
      if (next?.isConnected) {
        next.focus();
        next.select();
      } else {
        isEdited = false;
        submit("enter");
      }
    });
    // Text that waits for an answer is asked about again, in place of the browser's tooltip.
    input.addEventListener("invalid", (event) => {
      if (!questionFor(read(texts()))) return;
      event.preventDefault();
      submit("leaving");
    });
  }

  function draw() {
    if (isTaking) return;
    // A change that was made in some other way replaces old text, but not what is being typed.
    if (!isSame(known, current()) && !isEdited) draft.write();
    known = current();
    const kept = draft.read();
    const isShown = kept === undefined ? isCurrent(read(texts())) : kept === texts().join(BETWEEN);
    if (isShown) return;
    const wanted = kept?.split(BETWEEN) ?? write(known);
    inputs.forEach((input, i) => {
      input.value = `${wanted[i] ?? ""}`;
    });
    mark(read(texts()));
  }

  return { inputs, submit, draw, discard };
}

/** @type {(a: unknown, b: unknown) => boolean} */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * A draft that the session keeps, and so saves, with its settings.
 * @type {(controller: Controller, name: string) => Draft}
 */
export function sessionsDraft(controller, name) {
  const all = () => controller.model.get("_typed");
  return {
    read: () => all()[name],
    write(text) {
      const { [name]: old, ...others } = all();
      if (text !== old)
        controller.set("_typed", text === undefined ? others : { ...others, [name]: text });
    },
  };
}
