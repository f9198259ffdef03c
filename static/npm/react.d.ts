// Types for the elements in React's JSX.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { PuzzleEventMap, PuzzleProps } from "./index.js";

/** React 19 takes a listener as `onpuzzle-step`. */
type Listeners = { [Name in keyof PuzzleEventMap as `on${Name}`]?: (event: PuzzleEventMap[Name]) => void };

type Elements = {
  [Tag in keyof PuzzleProps]: PuzzleProps[Tag] &
    Listeners &
    DetailedHTMLProps<HTMLAttributes<HTMLElementTagNameMap[Tag]>, HTMLElementTagNameMap[Tag]>;
};

declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
