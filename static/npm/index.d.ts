/** An array is a list where the option takes one, and otherwise alternatives: `[9, 11]` is "9 or 11". */
export type OptionValue = (string & {}) | number | boolean | null | undefined | readonly OptionValue[];

/**
 * The same names as the elements' attributes, also in camel case. An unknown key is refused.
 * The build adds each puzzle's own options to this file, from their declarations.
 */
export type Options = { [name: string]: OptionValue };

/** Each puzzle's options and report, by its name. The build adds those too. */
// biome-ignore lint/suspicious/noEmptyInterface: it is merged with the generated one
export interface Puzzles {}

/** Why options were refused. `option` and `value` are null if the figure could not run at all. */
export interface Refusal {
  message: string;
  option: string | null;
  value: string | null;
}

/** Unless a word is given as it was `received`, the report knows what was sent. */
type FromTheSender<Report> = Report extends { sent: unknown } ? Report & { sent: string; recovered: boolean } : Report;

/** The solver without a picture. Bad options reject with an `Error & Refusal`. */
export function solve<Name extends keyof Puzzles>(
  options: Options & { puzzle: Name; received?: undefined } & Puzzles[Name]["options"],
): Promise<FromTheSender<Puzzles[Name]["report"]>>;
export function solve<Name extends keyof Puzzles>(
  options: Options & { puzzle: Name } & Puzzles[Name]["options"],
): Promise<Puzzles[Name]["report"]>;
export function solve(options: Options): Promise<Puzzles[keyof Puzzles]["report"]>;

export interface Answer {
  puzzle: keyof Puzzles;
  mode: "watch" | "try" | "invent";
  answer: string;
  correct: boolean;
  /** Hats, `try`: who called, whether it was his own colour, and how many hints he had. */
  position?: number;
  survived?: boolean;
  /** The bits' game gives this too. */
  hints?: number;
  /** Coins, `try`, if a fake may have several weights: that of each stack in `answer`, as in "9" or "9,11". */
  weight?: string;
  /** Hats, `invent`: how many of the three goals the rule reaches, and how it fares. */
  goals?: number;
  guaranteed?: number;
  mean?: number;
}

export interface PuzzleEventMap {
  "puzzle-step": CustomEvent<{ step: number; stepCount: number; caption: string }>;
  "puzzle-end": CustomEvent<{ step: number; stepCount: number }>;
  "puzzle-answer": CustomEvent<Answer>;
  "puzzle-error": CustomEvent<Refusal>;
}

/** The elements by their tags. */
export type PuzzleElements = { [Word in keyof Puzzles as `${Word}-puzzle`]: Puzzles[Word]["element"] };

/** Each element's options in camel case, for a framework's templates. */
export type PuzzleProps = { [Word in keyof Puzzles as `${Word}-puzzle`]: Puzzles[Word]["props"] };

/** What all the elements have. The build adds each one, with its options as properties. */
export interface PuzzleElement extends HTMLElement {
  /** Resolves once the figure, or its error message, is drawn for the present attributes. */
  readonly ready: Promise<void>;
  get step(): number;
  set step(step: number | "end" | `${number}-question` | null | undefined);
  /** Steps run from 0 to one less than this. */
  readonly stepCount: number;
  readonly paused: boolean;
  /** The query string, without `?`, that restores this moment. */
  readonly query: string;
  play(): void;
  pause(): void;
  next(): void;
  previous(): void;
  /** A standalone SVG document. Await `ready` first. */
  toSVG(): string;
}

declare global {
  var HatsAndCoins: { solve: typeof solve; version: string };

  interface HTMLElementTagNameMap extends PuzzleElements {}

  interface GlobalEventHandlersEventMap extends PuzzleEventMap {}
}
