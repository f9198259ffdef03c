export type Way = "heavier" | "lighter";

export interface BalanceWeighing {
  /** The coins on each pan, ascending. The spare is coin 0. */
  left: number[];
  right: number[];
  /** The pan that sinks, if one does. */
  result: "left" | "right" | "level";
}

export interface BalancePossibility {
  fakeCoin: number;
  way: Way;
}

export interface BalanceReport extends BalancePossibility {
  weighings: BalanceWeighing[];
  /** The coin that the weighings convict, or null if they fall short of the goal. */
  accused: number | null;
  /** The way that they show the fake to differ, or null if they do not. */
  accusedWay: Way | null;
  /** Whether the plan settles every possibility. */
  works: boolean;
  /** If not, two possibilities that tip the beam alike every time. */
  clash: [BalancePossibility, BalancePossibility] | null;
  worstCase: number;
  provenFewest: boolean;
}
