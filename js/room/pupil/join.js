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
        html("p", {}, words.whoSeesName(found)),
        form(trouble, "Join", () => join(input.value).then(forget), element),
        trouble.element,
      ),
    );
    input.focus();
  }

  function sayRoomHasGone() {
    const heading = html("h1", { class: "cw-name" }, title);
    const gone = html("p", { class: "warning", role: "alert" }, words.roomGone(found.room));
    gone.append(html("a", { href: "/" }, words.otherRoom(null)));
    main.replaceChildren(page("question", heading, gone));
  }

  /**
   * Joining makes a room that isn't there, so a form that was left open must look again first.
   * @param {string} name
   */
  async function join(name) {
    const hasGone = !found.new && (await anyone.find(found.room)).new;
    if (hasGone) sayRoomHasGone();
    else await play(name);
  }

  /** @param {string} reason */
  async function onRemoved(reason) {
    // The token and the games stay, in case the server was only started with the wrong database.
    const games = seat.read().unsent.filter((report) => report.deeds.finished);
    seat.update({ name: "", unsent: games });
    found = await keepTrying(main, () => anyone.find(found.room));
    if (found.new) sayRoomHasGone();
    else askName(reason);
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
    // Otherwise the Enter that sent the name, held or pressed twice, would turn a card.
    if (name) phone.focusStatus();
  }

  if (!seat.read().name) return askName();
  keepTrying(main, play).catch((error) =>
    (error instanceof ApiError && error.isSeatGone ? onRemoved : askName)(reasonFor(error)),
  );
}
