// The types that several files use. Those that cross from Python are in state/types.d.ts.

type Session = import("./state/session.js").Session;
type Cursor = import("./state/cursor.js").Cursor;
type Trouble = ReturnType<typeof import("./pages/parts.js").createTrouble>;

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

type Host = {
  /** A saved copy was exported from a notebook. A page of our own has no cells to want the keys. */
  kind: "notebook" | "saved copy" | "page";
  linkTo?: (deal: number | null) => string;
  /** What a room adds to a step. */
  classroom?: (step: LessonStep) => Contents;
};

/** What a view's parts may ask of it. */
type View = {
  root: HTMLElement;
  page: () => "game" | "help" | "why";
  open: (page: ReturnType<View["page"]>) => void;
  /** In the status line, until the game moves on. */
  say: (text: string) => void;
  /** It asks twice before leaving the daily. */
  deal: (wish: Wish) => Promise<Reply | null>;
};

type Part = { element: HTMLElement; draw: () => void };
type CreatePart = (session: Session, view: View) => Part;

/** The game or the lesson. `turn` is what a presenter's clicker does, while it does anything. */
type Scene = Part & { showsBoard: () => boolean; turn?: (by: number) => void };
type Contents = { text?: (Node | string)[]; stage?: Node[] };

type Point = { x: number; y: number };
type Size = { width: number; height: number; em: number };
type Pile = { hour: number; down: string[]; up: string[] };
/** A game as a row of cards, for the proof. */
type Laid = Omit<Example, "row" | "number"> & { row: string[]; won: boolean; own: boolean };

type Pupil = [name: string | null, games: number, wins: number, guessed: boolean];
type Round = RoundState & {
  games: number;
  wins: number;
  guesses: number[];
  pupils: Pupil[];
  shows_names: boolean;
  answer: { chances: number[]; closest: [name: string | null, guess: number][] } | null;
};
