// The modules that scripts/lib/bundle.js supplies.

/** wasm-bindgen's glue for the program being packed. Unless it says otherwise, an export is from programs/src/element. */
declare module "build:bindings" {
  export default function start(wasm: { module_or_path: Response }): Promise<unknown>;
  /** Has the glue call `replace(exports)` in place of the running wasm's own exports. */
  export function replaceExports(replace: (exports: WebAssembly.Exports) => WebAssembly.Exports): void;

  /** From a program that draws a page. */
  export function mount(root: Element): void;

  export function readKeys(puzzle: string, query: string): { query: string; warnings: string[] };
  /** A slim script has none. */
  export function solve(query: string, done: (report: object) => void): void;
  export function poster(puzzle: string, query: string): string;

  export class Mounted {
    constructor(root: Element);
    open(
      puzzle: string,
      query: string,
      saved: string,
      darkPage: boolean,
      listener: (name: string, detail: object) => void,
    ): void;
    configure(query: string, darkPage: boolean): boolean;
    play(): void;
    pause(): void;
    next(): void;
    previous(): void;
    go(step: number, asks: boolean): void;
    step(): number;
    stepCount(): number;
    strayCaption(): number | undefined;
    paused(): boolean;
    query(): string;
    toSVG(): string;
    save(): string;
    finish(): boolean;
    close(): void;
  }
}

/** Its wasm, gzipped and in Base64, which costs almost nothing once the server has gzipped that. */
declare module "build:wasm" {
  const packed: string;
  export default packed;
}

/** The styles of the element and of what this script can show, minified. */
declare module "build:element-css" {
  const css: string;
  export default css;
}

/** About the script that is being packed. */
declare module "build:script" {
  export const file: string;
  export const version: string;
  /** Every spelling of every option, with its `Shape` from src/figure/options/name.rs. */
  export const shapes: Record<string, "Single" | "Flag" | "List" | "Lists" | "Writing">;
}

/** Each puzzle's own keys, and its scripts, smallest first. A slim script has limits on some options. */
declare module "build:puzzles" {
  const puzzles: {
    word: string;
    canBeImplied: boolean;
    keys: string[];
    scripts: { file: string; limits: Record<string, string> | null }[];
  }[];
  export default puzzles;
}

/** The languages in `words`, other than English. */
declare module "build:languages" {
  const languages: string[];
  export default languages;
}

/** The messages of words/en/script.ftl. */
declare module "build:words" {
  const words: Record<string, string>;
  export default words;
}
