### The bits in the sandbox. The fields are in bits.ftl.

# The puzzle's tab. All the tabs share one row on a phone.
name = Bits
# A small picture of the puzzle, for those who cannot see it.
vignette = Lightning strikes one of the bits on a wire

## A menu of well-known versions. None may give an answer away.

version_hamming = Hamming’s code: 4 bits sent as 7
version_grid = The card trick
version_received = Seven bits arrive: which is wrong?
version_lost_bit = A lost bit, found like a hat
version_one_flip = A parity bit, and one flip
version_two_flips = A parity bit, and two flips
version_letter = The letter H, with a parity bit
version_letter_note = In ASCII, H is 1001000.
version_hamming_two_flips = Hamming’s code, and two flips
version_one_bit = One bit, sent three times
version_eleven_bits = 11 bits sent as 15
version_longest = 26 bits sent as 31
