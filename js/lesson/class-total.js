// The two fields in which a teacher types the class's wins and games.

import { div, field, html, whenChanged } from "../clock/dom.js";
import { MOST_CLASS_GAMES } from "../state/steps.js";
import * as words from "../words/lesson.js";

/** @type {CreatePart} */
export function createClassTotal(controller, view) {
  const fields = [field({}, submit), field({}, submit)];
  const [winsField, gamesField] = fields;
  const element = div(
    "cw-fields cw-class-total",
    html("label", {}, "Class wins", winsField),
    html("label", {}, "Class games", gamesField),
  );

  /** The two are taken together, so a new number is never charted beside an old one. */
  function submit() {
    const typed = fields.map(({ value }) => value.replace(/[\s,]/g, ""));
    const [wins, games] = typed.map(Number);
    const isEmpty = !typed.some(Boolean);
    const [wrong, why] = isEmpty ? [] : fault(typed);
    fields.forEach((input, i) => {
      input.setCustomValidity(i === wrong ? `${why}` : "");
    });
    if (why) return view.say(why);
    /** @type {[number, number] | null} */
    const total = isEmpty ? null : [wins, games];
    if (`${total}` === `${controller.model.get("class_total")}`) return view.say("");
    controller.set("class_total", total);
    view.say(words.totalTaken(total));
  }

  element.addEventListener("focusout", ({ relatedTarget }) => {
    const staysInside = relatedTarget instanceof Node && element.contains(relatedTarget);
    if (!staysInside) submit();
  });
  // After the wins, Enter goes on to the games.
  const goOn = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.target !== winsField || gamesField.value) return;
    if (!winsField.value) return;
    event.stopPropagation();
    gamesField.focus();
  };
  element.addEventListener("keydown", goOn, true);

  const show = whenChanged((/** @type {(number | undefined)[]} */ ...total) => {
    fields.forEach((input, i) => {
      input.value = `${total[i] ?? ""}`;
      input.setCustomValidity("");
    });
  });
  return {
    element,
    draw() {
      const [wins, games] = controller.model.get("class_total") ?? [];
      show(wins, games);
    },
  };
}

/** @type {(typed: string[]) => [field?: number, why?: string]} */
function fault(typed) {
  const missing = typed.indexOf("");
  if (missing >= 0) return [missing, words.HALF_A_TOTAL];
  const notNumber = typed.findIndex((text) => !/^\d+$/.test(text));
  if (notNumber >= 0) return [notNumber, words.BAD_TOTAL];
  const [wins, games] = typed.map(Number);
  if (games < 1 || games > MOST_CLASS_GAMES) return [1, words.BAD_TOTAL];
  return wins > games ? [0, words.BAD_TOTAL] : [];
}
