// What the server sends. `src/web/screen.rs` and `src/web/board.rs` write it.

/** A column and a row, from 0 at the bottom left. */
type Point = [number, number];

interface Mark {
  name: string;
  /** For a border, this is a step in its direction. */
  at: Point;
  shape: "square" | "border" | "horizontal" | "vertical";
}

interface Pawn {
  seat: number;
  at: Point;
  walls: number;
  heading: Point;
  route: Point[];
}

interface Step {
  to: Mark;
  direction: string;
  label: string;
  button: string;
}

interface Board {
  size: number;
  hasVerticalWalls: boolean;
  description: string;
  pawns: Pawn[];
  walls: Mark[];
  mover: number | null;
  winner: number | null;
  last: Mark | null;
  proposal: Mark | null;
  isProposalLegal: boolean;
  mistake: Mark | null;
  moves: { steps: Step[]; walls: string[]; tryWall: string } | null;
}

type Span =
  { text: string } | { bold: string } | { code: string } | { relative: number } | { date: number };

interface Key {
  label: string;
  button: string | null;
  style: string;
  entries: Key[];
}

interface Content {
  game: string | null;
  isLive: boolean;
  lines: Span[][];
  board: Board | null;
  picture: { source: string; description: string } | null;
  keys: Key[];
  moves: string[];
  ply: number;
}

interface PageScreen {
  language: string;
  isRightToLeft: boolean;
  now: number;
  words: { game: string; moves: string; wall: string; offline: string };
  remark: Span[][];
  content: Content | null;
  navigation: Key[];
}

/** A rectangle in the board's own units. */
interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}
