export interface HatsReport {
  /** Colour names from position 1. */
  hats: string[];
  calls: string[];
  /** The positions that called wrongly, ascending. */
  wrong: number[];
  survivors: number;
  /** The fewest survivors under this plan, over all deals and without slips. */
  guaranteed: number;
  mean: number;
  /** The probability of each number of survivors, from 0. */
  distribution: number[];
  /** A deal on which only `guaranteed` survive. */
  worstDeal: string[];
}
