// A room's page: giving a name, and then the clock.

import { button, html } from "../clock/dom.js";
import createWidget from "../widget.js";
import { ApiError, api, reasonFor } from "./api.js";
import { createTrouble, form, labelledField, page, roomWarning } from "./parts.js";
import { Reporter } from "./reporter.js";
import { RoomModel } from "./room-model.js";
import { Seat } from "./seat.js";

/**
 * @param {HTMLElement} main
 * @param {import("./home.js").Found} found
 */
export function showRoom(main, found) {
  const { room } = found;
  const title = `Clock, room ${room}`;
  const path = `rooms/${encodeURIComponent(room)}`;
  const seat = new Seat(room);
  const reporter = new Reporter(seat, (token, body) =>
    api(`${path}/seat`, { method: "POST", token, body }),
  );
  let closeClock = () => {};

  function askName(problem = "") {
    const trouble = createTrouble();
    const { input, element } = labelledField("Name", { required: "" });
    input.value = seat.read().name;
    trouble.element.textContent = problem;
    main.replaceChildren(
      page(
        "question",
        html("h1", { class: "cw-name" }, title),
        found.new || found.similar ? roomWarning(found) : "",
        html("p", {}, "Everyone in the room will see what you type. There is no sign-up."),
        form(trouble, "Join", () => play(input.value), element),
        trouble.element,
      ),
    );
    input.focus();
  }

  /** @param {string} reason */
  function onRemoved(reason) {
    closeClock();
    // The token stays, in case the server was only started with the wrong database.
    seat.update({ name: "", guess: undefined, started: false });
    askName(reason);
  }

  /** @param {string} [name] - to join under, unless the player has a seat already */
  async function play(name) {
    const fetchDeal = (/** @type {number} */ deal) => api(`${path}/deals/${deal}`);
    const fetchChanges = () => api("changes");
    const model = new RoomModel(
      { seat, reporter, fetchDeal, fetchChanges, onRemoved },
      await reporter.send(name),
    );
    await model.start();

    const { token, name: player } = seat.read();
    const followOtherTabs = () => seat.read().token === token || location.reload();
    addEventListener("storage", followOtherTabs);
    const widget = createWidget({ kind: "page" });
    const stop = widget.initialize({ model });
    closeClock = () => {
      stop();
      removeEventListener("storage", followOtherTabs);
    };
    main.replaceChildren(html("h1", { class: "unseen" }, title));
    widget.render({ el: main });
    const change = button("Change player", () => {
      const costs = `You can't go back to being ${player}, and a locked room won't let you in again.`;
      if (!confirm(`Play as someone else? ${costs}`)) return;
      seat.renew();
      location.reload();
    });
    main.append(page("leave", html("p", {}, "You are ", html("bdi", {}, player)), change));
    scrollTo(0, 0);
  }

  if (!seat.read().name) return askName();
  play().catch((error) =>
    (error instanceof ApiError && error.status === 404 ? onRemoved : askName)(reasonFor(error)),
  );
}
