export interface BitsReport {
  /** The message with its check bits, as in "0110011". */
  sent: string;
  /** What arrives, with "?" for an erased bit. */
  received: string;
  /** The same as `received` if the checks name no position. */
  repaired: string;
  /** Whether `repaired` equals `sent`. */
  recovered: boolean;
}
