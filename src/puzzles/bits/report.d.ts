export interface BitsReport {
  /** The message with its check bits, as in "0110011". It is null if the option `received` is set. */
  sent: string | null;
  /** What arrives, with "?" for an erased bit. */
  received: string;
  /** The same as `received` if the checks name no position. */
  repaired: string;
  /** `repaired` without its check bits. */
  message: string;
  /** Whether `repaired` equals `sent`, or null if that is null. */
  recovered: boolean | null;
}
