export interface SilenceReport {
  /** Colour names, from No. 1. */
  hats: string[];
  /** The round, from 1, in which each first names their hat, or null if they never can. */
  knowsIn: (number | null)[];
  /** How many deals are possible at the start. */
  deals: number;
  /** How many are at the end, to someone who only listens. */
  dealsLeft: number;
}
