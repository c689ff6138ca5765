// The types that several files use. Those that cross from Python are in state/types.d.ts.

type Controller = import("./state/controller.js").Controller;
type Cursor = import("./state/cursor.js").Cursor;
type Run = import("./state/run.js").Run;
type Trouble = ReturnType<typeof import("./room/parts.js").createTrouble>;

type Wish = Omit<ScreenRequest, "ticket" | "game" | "position" | "swap">;
type Writable = Settings & { _changes: number };

/** The part of anywidget's model that we use. */
type Model = {
  get: <K extends keyof (State & Writable)>(key: K) => (State & Writable)[K];
  set: <K extends keyof Writable>(key: K, value: Writable[K]) => void;
  save_changes: () => void;
  on: <T>(event: string, listener: (value: T) => void) => void;
  send: (request: ScreenRequest) => void;
};

type Link = { name: string; href: string; download?: string; target?: string };

type Host = {
  /** A saved copy was exported from a notebook. A page of our own has no cells to want the keys. */
  kind: "notebook" | "saved copy" | "page";
  /** Whether its visitors see no cells, and so can't act on advice about Python. */
  isPublished?: boolean;
  /** It shows how much of Python has come. */
  progressBar?: HTMLElement;
  /** Whether Python is still on its way. The model then emits "python:ready" or "python:gone". */
  isStarting?: boolean;
  linkTo?: (deal: number | null) => string;
  /** The way to the lesson, which is on the first screen. */
  lesson?: Link;
  /** Other pages, for the Menu. */
  links?: Link[];
  /** What the host adds to a step of the lesson. */
  adds?: (step: LessonStep) => Contents;
  /** Whether the class guesses and plays on its own phones. */
  hasPhones?: boolean;
  /** A screen of the host's own, in place of the game and the lesson. */
  scene?: CreateScene;
  /** It hears of each move at once, however busy Python is. */
  onMove?: (cursor: Cursor) => void;
};

type Page = "game" | "help" | "why" | "menu";
type Question = [question: string, action: string];
/** Yes, no, or null for a question that was put aside with no answer. */
type Answer = boolean | null;

/** What a view's parts may ask of it. */
type View = {
  root: HTMLElement;
  page: () => Page;
  open: (page: Page) => void;
  /** In the status line, until the game moves on. */
  say: (text: string) => void;
  confirm: (question: Question) => Promise<Answer>;
  /** It asks before leaving the daily. */
  deal: (wish: Wish) => Promise<Reply | null>;
  /** Whether a game's result has its record and its buttons. In a lesson it doesn't. */
  hasWholeResult: () => boolean;
};

/** `animate` draws only what a run changes from one frame to the next. */
type Part = { element: HTMLElement; draw: () => void; animate?: () => void };
type CreatePart = (controller: Controller, view: View) => Part;

/** The parts that every scene lays out in its own way. */
type Parts = {
  board: ReturnType<typeof import("./clock/board.js").createBoard>;
  buttons: ReturnType<typeof import("./clock/buttons.js").createButtons>;
  proof: ReturnType<typeof import("./proof/proof.js").createProof>;
  status: HTMLElement;
};

/** The game, the lesson, or a pupil's part in it. */
type Scene = Part & {
  showsBoard: () => boolean;
  hasWholeResult?: () => boolean;
  /** What each letter does at the moment. */
  keys: () => Record<string, (() => void) | undefined>;
  /** Whether a presenter's clicker has anywhere to go. If not, its key is left to the host. */
  canTurn?: (by: number) => boolean;
  turn?: (by: number) => void;
};
type CreateScene = (controller: Controller, view: View, parts: Parts) => Scene;

/** A step's words and its picture. By default the picture is square, and `shape` says otherwise. */
type Contents = {
  text?: (Node | string)[];
  stage?: Node[];
  shape?: "halves" | "chart" | "pair" | "whole";
};

/** As much of a cursor as says which game this is. */
type KindOfGame = { suits: number; cards: number; script: Pick<Script, "rules"> };

type Total = { games: number; wins: number };
type Point = { x: number; y: number };
type Size = { width: number; height: number; em: number };
type Pile = { hour: number; down: string[]; up: string[] };
/** A game as a row of cards, for the proof. */
type Laid = Omit<Example, "row" | "number"> & { row: string[]; won: boolean; own: boolean };
