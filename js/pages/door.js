// The way in: choosing a room, giving a name, and then the clock.

import { button, html } from "../clock/dom.js";
import { api, reasonFor } from "./api.js";
import { joinRoom } from "./room-model.js";
import { loadSeat, saveSeat } from "./seat.js";
import { alertLine, sheet } from "./sheet.js";

/**
 * A form with one field. `submit` gets its text and the button's name, and may reject.
 * @param {{title: string, label: string, help: string, buttons: string[]}} words
 * @param {(text: string, button: string) => Promise<void>} submit
 */
function question({ title, label, help, buttons }, submit) {
  const field = html("input", { required: "", autofocus: "", autocomplete: "off" });
  const trouble = alertLine();
  const [first, ...others] = buttons;
  const form = html(
    "form",
    {},
    html("h1", { class: "cw-name" }, title),
    html("p", {}, help),
    html("label", {}, label, field),
    html("button", { class: "cw-primary" }, first),
    ...others.map((other) => html("button", {}, other)),
    trouble,
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    form.inert = true;
    await submit(field.value.trim(), event.submitter?.textContent ?? first).catch((error) => {
      trouble.textContent = reasonFor(error);
    });
    form.inert = false;
  });
  return { element: sheet("door", form), field, form };
}

/** @param {HTMLElement} main */
export function showHome(main) {
  const words = {
    title: "Clock",
    label: "Room",
    help: "A game of patience that comes out 1 time in 13. Type your class's room, or make one up.",
    buttons: ["Play", "Show on a projector"],
  };
  const { element } = question(words, async (text, pressed) => {
    const typed = encodeURIComponent(text.replace(/[\s/.]+/g, "-") || "?");
    const { room } = await api(`rooms/${typed}`);
    location.assign(`/rooms/${room}${pressed === "Play" ? "" : "/projector"}`);
  });
  main.replaceChildren(element);
}

/**
 * @param {HTMLElement} main
 * @param {string} room
 */
export function showRoom(main, room) {
  const seat = loadSeat(room);
  const words = {
    title: `Clock, room ${room}`,
    label: "Name",
    help: "Everyone in the room will see what you type. There is no sign-up.",
    buttons: ["Join"],
  };
  const leave = () => {
    if (!confirm(`Play as someone else? You can't go back to being ${seat.name}.`)) return;
    saveSeat(room, null);
    location.reload();
  };
  const { element, field, form } = question(words, async (name) => {
    seat.name = name;
    const bundle = "/static/widget.js";
    /** @type {typeof import("../widget.js")} */
    const { default: createWidget } = await import(bundle);
    const widget = createWidget();
    widget.initialize({ model: await joinRoom(room, seat) });
    main.replaceChildren(html("h1", { class: "unseen" }, words.title));
    widget.render({ el: main });
    main.append(sheet("leave", button("Change player", leave)));
  });
  main.replaceChildren(element);
  field.value = seat.name;
  if (seat.name) form.requestSubmit();
}
