// A room's page: giving a name, and then playing.

import { button, html, playerName, write } from "../../clock/dom.js";
import * as words from "../../words/pages.js";
import { ApiError, poll, reasonFor } from "../api.js";
import { labelledField } from "../field.js";
import { createTrouble, form, keepTrying, page, roomWarning } from "../parts.js";
import { anyone } from "../routes.js";
import { createPhone } from "./phone.js";
import { RoomModel } from "./room-model.js";
import { Seat } from "./seat.js";

/**
 * @param {HTMLElement} main
 * @param {FoundRoom} found
 */
export function showRoom(main, found) {
  const title = words.roomTitle(found.room);
  const seat = new Seat(found.room);

  function askName(problem = "") {
    const trouble = createTrouble();
    const { input, element, offer, forget } = labelledField("Name", found.room, { required: "" });
    offer(seat.read().name);
    trouble.element.textContent = problem;
    main.replaceChildren(
      page(
        "question",
        html("h1", { class: "cw-name" }, title),
        found.new || found.similar ? roomWarning(found) : "",
        html("p", {}, words.NAMES_ARE_SEEN),
        form(trouble, "Join", () => play(input.value).then(forget), element),
        trouble.element,
      ),
    );
    input.focus();
  }

  /** @param {string} reason */
  function onRemoved(reason) {
    // The token and the games stay, in case the server was only started with the wrong database.
    seat.update({ name: "", unsent: seat.read().unsent.filter(({ deeds }) => deeds.finished) });
    askName(reason);
  }

  /** @param {string} [name] - to join under, unless the player has a seat already */
  async function play(name) {
    const model = new RoomModel(found.room, seat, anyone);
    await model.start(name);
    const [phone, { token }] = [createPhone(model), seat.read()];
    const looking = poll(1, () => model.look());
    const followOtherTabs = () => seat.read().token === token || location.reload();
    addEventListener("storage", followOtherTabs);
    model.on("removed", (/** @type {string} */ reason) => {
      looking.stop();
      phone.close();
      removeEventListener("storage", followOtherTabs);
      onRemoved(reason);
    });
    const change = button("Change player", async () => {
      if (model.hasUnsent) await model.look();
      if (!confirm(words.changePlayer(seat.read().name, model.hasUnsent))) return;
      seat.renew();
      location.reload();
    });
    const player = playerName("");
    const showName = () => write(player, seat.read().name);
    model.on("news", showName);
    showName();
    const leave = page("leave", html("p", {}, "You are ", player), change);
    main.replaceChildren(html("h1", { class: "unseen" }, title), ...phone.elements, leave);
    scrollTo(0, 0);
  }

  if (!seat.read().name) return askName();
  keepTrying(main, play).catch((error) =>
    (error instanceof ApiError && error.status === 404 ? onRemoved : askName)(reasonFor(error)),
  );
}
