// The teacher's page: making rooms, and looking after them.

import { button, html, save, write } from "../../clock/dom.js";
import { counted } from "../../words/numbers.js";
import * as words from "../../words/pages.js";
import { poll } from "../api.js";
import { labelledField } from "../field.js";
import { createInvitation } from "../invitation.js";
import { action, createTrouble, form, page, roomPath } from "../parts.js";
import { anyone, teacher } from "../routes.js";
import { keepSecret, takeSecretFromLink, teacherSecret } from "../secret.js";
import { createControls, createRoundFields } from "./controls.js";
import { createPickList } from "./pick-list.js";
import { createRemote } from "./remote.js";

/** @param {HTMLElement} main */
export function showTeacher(main) {
  const trouble = createTrouble();
  /** @type {() => Promise<void>} */
  const refresh = () => loading.now();
  /** @type {Map<string, (players: ListedPlayer[]) => void>} The rooms whose lists of players are open. */
  const watched = new Map();
  const rooms = createPickList({
    trouble,
    refresh,
    room: "",
    noun: "room",
    verb: "Delete",
    keyOf: (/** @type {TeachersRoom} */ room) => room.name,
    createRow: ({ name }, tick) => createRoom(name, tick, trouble, refresh, watched),
    remove: teacher.deleteRooms,
    warning: words.deleteRooms,
  });
  const signOut = button("Sign out", () => {
    keepSecret("");
    location.assign("/");
  });
  const newRoom = newRoomForm(trouble, () => {
    rooms.clearSearch(); // Or else it might hide the new room.
    return refresh();
  });
  const code = createRemoteCode(refresh);
  const content = html("div", { hidden: "" }, rooms.element, newRoom, code.element);
  const head = html("header", {}, html("h1", { class: "cw-name" }, "Your rooms"), signOut);
  main.replaceChildren(page("teacher", head, trouble.element, content));

  async function load() {
    const secret = teacherSecret();
    const all = await teacher.rooms();
    const open = all.filter(({ name }) => watched.has(name));
    const players = await Promise.all(open.map(({ name }) => teacher.players(name)));
    if (secret === teacherSecret()) keepSecret(secret);
    content.hidden = false;
    rooms.show(all);
    for (const [i, { name }] of open.entries()) watched.get(name)?.(players[i]);
    await code.load();
  }

  takeSecretFromLink();
  const loading = poll(1, load, trouble.tell);
  addEventListener("hashchange", () => {
    takeSecretFromLink();
    refresh();
  });
}

/**
 * The QR code that opens this page on a phone. It holds the secret, so it shows only when asked for.
 * @param {() => Promise<void>} refresh
 */
function createRemoteCode(refresh) {
  const invitation = createInvitation(false);
  const summary = html("summary", {}, "Use your phone as a remote");
  const element = html("details", {}, summary, html("p", {}, words.REMOTE));
  element.addEventListener("toggle", () =>
    element.open ? refresh() : invitation.element.remove(),
  );
  return {
    element,
    /** The page calls this each time it refreshes, so the code appears once a dropout has ended. */
    async load() {
      if (!element.open) return;
      invitation.show(await teacher.links());
      if (element.open && !invitation.element.isConnected) element.append(invitation.element);
    },
  };
}

/** @type {(trouble: Trouble, onMade: () => Promise<void>) => HTMLElement} */
function newRoomForm(trouble, onMade) {
  const name = labelledField("Room", "new", { required: "", autocapitalize: "off" });
  const fields = createRoundFields("");
  /** @param {(room: string) => Promise<unknown>} create */
  async function make(create) {
    const { room, new: isNew } = await anyone.find(name.input.value);
    if (!isNew) throw new Error(words.roomExists(room));
    await create(room);
    name.forget();
    await onMade();
  }
  const start = () => make((room) => teacher.startRound(room, fields.body()));
  const element = form(trouble, "Start round", start, name.element, ...fields.elements);
  element.append(action(trouble, "Make it with no round", () => make(teacher.makeRoom)));
  return html("section", {}, html("h2", {}, "A new room"), element);
}

/**
 * @param {string} name
 * @param {HTMLElement} tick
 * @param {Trouble} trouble
 * @param {() => Promise<void>} refresh
 * @param {Map<string, (players: ListedPlayer[]) => void>} watched
 */
function createRoom(name, tick, trouble, refresh, watched) {
  const controls = createControls(name, trouble, refresh);
  const remote = createRemote(name, trouble, refresh);
  const players = createPickList({
    trouble,
    refresh,
    room: name,
    noun: "player",
    verb: "Remove",
    keyOf: (/** @type {ListedPlayer} */ player) => player.id,
    createRow: (player, tick) => createPlayer(player, tick, trouble, refresh),
    remove: (ids) => teacher.removePlayers(name, ids),
    warning: words.removePlayers,
  });
  const [status, summary, rounds] = [html("p"), html("summary"), html("span")];
  const names = html("details", {}, summary, players.element);
  names.addEventListener("toggle", () => {
    if (names.open) watched.set(name, players.show);
    else watched.delete(name);
    refresh();
  });

  /** @param {number} number */
  const roundDownload = (number) =>
    action(trouble, `Round ${number}`, async () => {
      const file = await teacher.roundResults(name, number);
      save(file, `room-${name}-round-${number}.csv`);
    });
  const results = action(trouble, "All results", async () =>
    save(await teacher.results(name), `room-${name}.csv`),
  );
  const downloads = html("p", { class: "downloads" }, "Download:", results, rounds);
  const projector = html("a", { href: roomPath(name, "/projector") }, "Projector");
  const head = html("header", {}, html("h2", {}, tick), projector);
  const card = html(
    "section",
    {},
    head,
    status,
    remote.element,
    controls.element,
    downloads,
    names,
  );

  return {
    element: html("li", { class: "room" }, card),
    /** @param {TeachersRoom} room */
    show(room) {
      const { round } = room;
      write(status, words.roomSummary(room));
      write(summary, `Players (${room.players})`);
      controls.show(room);
      remote.show(room.closed ? null : round);
      while (rounds.children.length < (round?.number ?? 0)) {
        rounds.append(roundDownload(rounds.children.length + 1));
      }
    },
  };
}

/**
 * @param {ListedPlayer} player
 * @param {HTMLElement} tick
 * @param {Trouble} trouble
 * @param {() => Promise<void>} refresh
 */
function createPlayer({ id, hidden }, tick, trouble, refresh) {
  const games = html("span");
  const hide = action(trouble, "", () => teacher.hideName(id, { hidden: !hidden }).then(refresh));
  return {
    element: html("li", { class: "player" }, tick, games, hide),
    /** @param {ListedPlayer} player */
    show(player) {
      hidden = player.hidden;
      write(games, counted(player.games, "game"));
      write(hide, hidden ? "Show name" : "Hide name");
    },
  };
}
