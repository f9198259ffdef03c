// The modules that scripts/lib/bundle.js supplies.

/** wasm-bindgen's glue for the binary being packed. The named exports are those of src/bin/element. */
declare module "build:bindings" {
  export default function init(source: { module_or_path: Response }): Promise<unknown>;
  /** Has the glue call `replace(exports)` in place of the running wasm's own exports. */
  export function replaceExports(replace: (exports: WebAssembly.Exports) => WebAssembly.Exports): void;

  /** From src/bin/site. */
  export function mount(root: Element, path: string, query: string, onPanic: (message: string) => void): void;
  export function warnings(query: string): string[];

  export function onPanic(listener: (message: string) => void): void;
  export function readKeys(puzzle: string, query: string): { query: string; warnings: string[] };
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
    go(step: number): void;
    step(): number;
    stepCount(): number;
    paused(): boolean;
    query(): string;
    toSVG(): string;
    save(): string;
    finish(): boolean;
    close(): void;
  }
}

/** That binary, gzipped, in base64. */
declare module "build:wasm" {
  const packed: string;
  export default packed;
}

/** static/figure and static/element, minified. */
declare module "build:element-css" {
  const css: string;
  export default css;
}

/** The name of every option attribute, as the element's binary gives them. */
declare module "build:attributes" {
  const names: string[];
  export default names;
}
