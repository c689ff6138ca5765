// The two fields in which a teacher types the class's wins and games.

import { div, field, html, whenChanged } from "../clock/dom.js";
import * as words from "../words/lesson.js";

const MOST_GAMES = 10_000_000;

/** @type {CreatePart} */
export function createClassTotal(session, view) {
  function submit() {
    const typed = fields.map(({ value }) => value.replace(/[\s,]/g, ""));
    const [wins, games] = typed.map(Number);
    const fits =
      /^\d+ \d+$/.test(typed.join(" ")) && wins <= games && 0 < games && games <= MOST_GAMES;
    /** @type {[number, number] | null} */
    const total = fits ? [wins, games] : null;
    if (fits || !typed.some(Boolean)) session.set("class_total", total);
    view.say(fits || !typed.every(Boolean) ? words.totalTaken(total) : words.BAD_TOTAL);
  }
  const fields = [field({}, submit), field({}, submit)];
  const labels = ["Class wins", "Class games"].map((name, i) => html("label", {}, name, fields[i]));
  const element = div("cw-fields", ...labels);
  element.addEventListener("change", submit);
  // After the wins, Enter goes on to the games.
  fields[0].addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || fields[1].value) return;
    event.stopPropagation();
    fields[1].focus();
  });

  const show = whenChanged((/** @type {(number | undefined)[]} */ ...total) => {
    fields.forEach((input, i) => {
      input.value = `${total[i] ?? ""}`;
    });
  });
  return {
    element,
    draw() {
      const [wins, games] = session.model.get("class_total") ?? [];
      show(wins, games);
    },
  };
}
