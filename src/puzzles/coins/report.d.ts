export interface Weighing {
  take: [stack: number, count: number][];
  /** A decimal with no trailing zeros and no unit. */
  reading: string;
}

export interface Possibility {
  fakeStacks: number[];
  weights: string[];
}

export interface CoinsReport {
  fakeStacks: number[];
  weighings: Weighing[];
  /** The stacks that the readings convict, or null if they leave a doubt. */
  accused: number[] | null;
  /** Whether the plan settles every possibility. */
  works: boolean;
  /** If not, two possibilities with the same readings. */
  clash: [Possibility, Possibility] | null;
  worstCase: number;
  mean: number;
  provenFewest: boolean;
}
