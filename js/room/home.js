// The home page, which asks for a room. It never gives the odds, since the class may have to guess.

import { html } from "../clock/dom.js";
import { WELCOME } from "../words/pages.js";
import { labelledField } from "./field.js";
import { action, createTrouble, form, page, roomPath } from "./parts.js";
import { anyone } from "./routes.js";
import { teacherSecret } from "./secret.js";

/**
 * @param {HTMLElement} main
 * @param {string} problem - what was wrong with the address, if anything
 */
export function showHome(main, problem = "") {
  const trouble = createTrouble();
  const { input, element } = labelledField("Room", "home", { required: "", autocapitalize: "off" });
  const go = (view = "") =>
    anyone.find(input.value).then(({ room }) => location.assign(roomPath(room, view)));
  input.addEventListener("input", () => trouble.tell(""));
  trouble.tell(problem);
  main.replaceChildren(
    page(
      "question",
      html("h1", { class: "cw-name" }, "Clock"),
      html("p", {}, WELCOME),
      form(trouble, "Play", go, element),
      action(trouble, "Show on a projector", () => go("/projector")),
      trouble.element,
      teacherSecret() ? html("a", { href: "/teacher" }, "Your rooms") : "",
    ),
  );
  input.focus();
}
