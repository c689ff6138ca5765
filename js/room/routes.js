// Every route that a room's pages call. Their types are written from rooms/protocol.py.

import { api } from "./api.js";
import { teacherSecret } from "./secret.js";

/** @param {string} room */
const at = (room) => `/rooms/${encodeURIComponent(room)}`;

/** @type {(method: string, path: string, body?: object) => Promise<any>} */
const withSecret = (method, path, body) =>
  api(path, { method, token: encodeURIComponent(teacherSecret()), body });

/** @type {typeof withSecret} */
const teach = (method, path, body) => withSecret(method, `/api/teacher${path}`, body);

export const anyone = {
  /** @type {(typed: string) => Promise<FoundRoom>} */
  find: (typed) => api(`/api/find?typed=${encodeURIComponent(typed)}`),
  /** @type {() => Promise<number>} */
  changes: () => api("/api/changes"),
  /** @type {() => Promise<Example[]>} */
  examples: () => api("/api/examples"),
  /** @type {(room: string, deal: number) => Promise<Dealt>} */
  deal: (room, deal) => api(`/api${at(room)}/deals/${deal}`),
  /** @type {(room: string, token: string, body: SeatRequest) => Promise<News>} */
  seat: (room, token, body) => api(`/api${at(room)}/seat`, { method: "POST", token, body }),
  /** @type {(room: string) => Promise<Projected>} */
  projector: (room) => api(`/api${at(room)}/projector`),
};

export const teacher = {
  /** @type {() => Promise<TeachersRoom[]>} */
  rooms: () => teach("GET", "/rooms"),
  /** @type {(room: string) => Promise<ListedPlayer[]>} */
  players: (room) => teach("GET", at(room)),
  /** @type {() => Promise<Invitation>} */
  links: () => teach("GET", "/links"),
  /** @type {(room: string) => Promise<Blob>} */
  results: (room) => withSecret("GET", `${at(room)}/results.csv`),
  /** @type {(room: string, round: number) => Promise<Blob>} */
  roundResults: (room, round) => teach("GET", `${at(room)}/rounds/${round}.csv`),
  /** @type {(room: string, body: ProjectorRequest) => Promise<Projected>} */
  projector: (room, body) => teach("POST", `${at(room)}/projector`, body),
  /** @type {(room: string) => Promise<void>} */
  makeRoom: (room) => teach("POST", at(room)),
  /** @type {(room: string, body: NewRound) => Promise<Standings>} */
  startRound: (room, body) => teach("POST", `${at(room)}/rounds`, body),
  /** @type {(room: string, body: StepChange) => Promise<void>} */
  moveTo: (room, body) => teach("POST", `${at(room)}/step`, body),
  /** @type {(room: string, body: NamesChange) => Promise<void>} */
  showNames: (room, body) => teach("PUT", `${at(room)}/names`, body),
  /** @type {(room: string, body: EntranceChange) => Promise<void>} */
  setEntrance: (room, body) => teach("PUT", at(room), body),
  /** @type {(player: number, body: HiddenChange) => Promise<void>} */
  hideName: (player, body) => teach("PUT", `/players/${player}`, body),
  /** @type {(room: string, players: number[]) => Promise<void>} */
  removePlayers: (room, players) => teach("DELETE", `${at(room)}/players`, players),
  /** @type {(rooms: string[]) => Promise<void>} */
  deleteRooms: (rooms) => teach("DELETE", "/rooms", rooms),
};
