### A message of 0s and 1s crosses a noisy wire. The reader is about twelve.
###
### A "check" is a group of bits, named by the position of its check bit: check 1, check 2, check 4.
### The space between "bit" or "check" and its number is a no-break space.
### $odd, $fails, $rows, $erases and $parity are yes or no. $fails is yes if a count of ones shows an error.
### $erases is yes if the noise rubs a bit out, and no if it flips bits.

title = { $count ->
    [one] One bit crosses a noisy wire
   *[other] { $count } bits cross a noisy wire
  }
# $count is the length of the message.
pose = A bit is a 0 or a 1. { $count ->
        [one] A message of one bit must cross a noisy wire.
       *[other] A message of { $count } bits must cross a noisy wire.
    } { $erases ->
        [yes] If a bit is rubbed out, can the receiver work it out?
       *[no] If noise flips a bit to its opposite, can the receiver find it and mend it?
    }
# In its place, where the story starts at the receiver. $count is at least 2.
arrival = These { $count } bits have crossed a noisy wire. They are a message and its checks. { $erases ->
        [yes] One was rubbed out. What was it?
       *[no] Has one of them flipped?
    }
from_the_right = Bit 1 is on the right.

## The plans, in full

plan_parity_told = The sender adds one check bit at the end, to make the number of ones even. If a bit is lost, the receiver picks the value that makes that number even again. If a bit flips, the number of ones is odd, but nothing tells which bit it was.
# $positions is a list, such as "1, 2 and 4".
plan_hamming_told = The check bits go at positions { $positions }. Each looks after a group of bits, called a check. A bit is in the checks whose numbers add up to its position: bit 3 is in checks 1 and 2. On the scale, a 1 weighs one and a 0 weighs nothing. The sender makes every check weigh an even amount. If one bit flips, just its checks turn odd, so their numbers add up to its position.
plan_grid_told = The message fills a square. The sender adds a check bit to each row and each column, to make its number of ones even. If one bit flips, just its row and its column turn odd. It is where they cross.

## The sender sets the check bits. $ones counts the ones, and $bit is 0 or 1.

adds_checks = The sender adds { $count } check bits.
set_hamming = Bit { $position } must make the ones on the scale even.
ones_are_hats = Each 1 is a blue hat.
set_parity = A check bit must make the number of ones even.
set_count = { $ones ->
    [0] There are none yet.
    [one] There is one already.
   *[other] There are { $ones } already.
  }
so_it_is = So it is { $bit }.
set_question = { set_count } Which must it be?
set_brief = The sender sets check bit { $position } to { $bit }.
# Labels in the sum "ones + check bit = even total".
label_ones = ones
label_check_bit = check bit
label_lost_bit = lost bit
label_even = even total

## On the wire

sending = All { $count } bits cross the wire.
# $count is how many bits flip.
noise = { $erases ->
    [yes] Noise rubs one out.
   *[no] { $count ->
        [0] This time the noise misses. But the receiver does not know that.
        [one] Noise flips one. The receiver does not see which.
       *[other] Noise flips { $count } of them. The receiver does not see which.
      }
  }

## The receiver, under parity

fill_facts = Bit { $position } was lost on the way.
fill_question = An even number of ones was sent. What was the lost bit?
fill_inference = { $ones ->
    [0] The rest hold no ones, and the total was even.
    [one] The rest hold a single 1, and the total was even.
   *[other] The rest hold { $ones } ones, and the total was even.
  }
fill_brief = The receiver fills in bit { $position } with { $bit }.
pair_facts = An even number of ones was sent, so they should pair up.
pair_question = Do they show a flip?
pair_inference = { $fails ->
    [yes] One is left over, so a bit has flipped.
   *[no] None is left over.
  }
pair_outcome = { $fails ->
    [yes] But nothing tells which.
   *[no] So the message looks fine.
  }
pair_brief = { $fails ->
    [yes] The receiver detects an error.
   *[no] The receiver finds no error.
  }

## The receiver, under Hamming's code

weighs_again = Now the receiver weighs.
weigh_facts = The bits of check { $position } go on the scale.
weigh_question = They weigh { $ones }. Does that show a flip?
weigh_count = They weigh { $ones }, which is { reading }.
weigh_outcome =
    { $fails ->
        [yes] So one of them flipped.
       *[no] So they look fine.
    }
weigh_brief = Check { $position } reads { reading }.
# $checks is a list of $count numbers.
odd_checks = { $count ->
    [0] Every check reads even.
    [one] Only check { $checks } reads odd.
   *[other] Checks { $checks } read odd.
  }
repair_question = Which bit does that name?
bit = Bit { $position }
no_bit = None
# $count is how many checks are odd.
names_bit = { $count ->
    [one] So bit { $position } looks wrong: it is in no other check.
   *[other] Their numbers add up to { $position }, so bit { $position } looks wrong.
  }
names_none = So no bit looks wrong.
names_too_far = Their numbers add up to { $position }, but there is no such bit.
flips_it = The receiver flips it.
flips_bit = The receiver flips bit { $position }.
changes_nothing = The receiver changes nothing.

## A grid. $rows is yes for its rows, and no for its columns.

# set_count and so_it_is follow it.
grid_set = { $rows ->
    [yes] A check bit makes each row’s ones even. Take the top row.
   *[no] A last row makes each column’s ones even. Take the left column.
  }
grid_set_brief = { $rows ->
    [yes] The sender adds a bit to each row.
   *[no] The sender adds a bit to each column.
  }
grid_counts = { $rows ->
    [yes] The receiver counts the ones in each row.
   *[no] The receiver counts the ones in each column.
  }
# $lines is a list of $count numbers.
odd_rows = { $count ->
    [0] Every row is even.
    [one] Only row { $lines } is odd.
   *[other] Rows { $lines } are odd.
  }
odd_columns = { $count ->
    [0] Every column is even.
    [one] Only column { $lines } is odd.
   *[other] Columns { $lines } are odd.
  }
grid_names_bit = They cross at bit { $position }, so it looks wrong.
grid_names_none = No single flip does that.

## The result: what the noise did, and then how the code fared

truth_erased = Bit { $position } was lost, and found again.
# $positions is a list of $count numbers.
truth_flips = { $count ->
    [0] No bit flipped.
    [one] Bit { $positions } flipped.
   *[other] Bits { $positions } flipped.
  }
truth_many = { $count } bits flipped.
moral_untouched = The message arrived just as it was sent.
moral_filled = One check bit is enough to work out any one lost bit.
moral_repaired = It was found and mended. No two bits are in just the same checks, so the odd checks show which one flipped.
moral_detected = { $parity ->
    [yes] One check bit can only detect the error, so the message must be sent again.
   *[no] The checks name no position. They can only detect the error, so the message must be sent again.
  }
moral_misrepaired = Together they looked like one flip of bit { $position }, so the repair was wrong. This code can mend only one flip.
moral_unnoticed = The flips cancel out, so a wrong message passes as right.
moral_crossed = It was found and mended. No other bit is in both its row and its column.
# Where the story starts at the receiver, these two take the place of the others.
message_read = Without its checks, the message is { $message }.
moral_if_one = That is what was sent, unless more than one bit flipped.

## Where the slider stands. Keep them short.

counter_sender = The sender
counter_wire = The wire
counter_receiver = The receiver

## In pictures. Keep them short. $message is digits, such as 1011.

reading = { $odd ->
    [yes] odd
   *[no] even
  }
# On the scale's screen.
display = { $ones }: { reading }
card = check { $position }
# Under a row of sums such as "1+4".
legend_sums = the checks that each bit is in
sender_starts = Here comes my message!
sender_evens = Make it even!
sender_sent = I sent { $message }.
receiver_weighs = { $fails ->
    [yes] A flip is here!
   *[no] These look fine.
  }
receiver_names = Bit { $position }!
receiver_content = All even!
receiver_puzzled = No such bit!
receiver_cannot_tell = I can’t tell!
# Said in a blindfold.
receiver_looks_away = I won’t peek!
receiver_points = That one!
receiver_read = I read { $message }.
receiver_has_it = Got it!
receiver_asks_again = Please send it again!
# Thought by a bit that is drawn as a prisoner, over a row of hats in pairs.
thought_rule = The ones must pair up.
thought_own = { $fails ->
    [yes] One needs a partner, so I’m 1.
   *[no] They all pair up, so I’m 0.
  }
thought_count = { $fails ->
    [yes] One is left over! Who flipped?
   *[no] None is left over.
  }
me = me

## Pictures in words, for screen readers. $word, $sent and $repaired are digits with spaces between them.

picture_message = A storm cloud hangs over a wire that carries the message { $word }.
picture_unsent = The sender has { $word }.
picture_storm = The bits are on the wire, under a storm cloud.
picture_received = The receiver gets { $word }.
picture_hats = The bits stand in a line, each 1 in a blue hat and each 0 in a red one.
picture_scale = Bits { $positions } are on the scale.
picture_result = The sender sent { $sent }. The receiver ends with { $repaired }.
picture_ending = The receiver ends with { $repaired }.
picture_grid = The bits are cards in a square, row by row.

## The game

game_strike = { $erases ->
    [yes] You are the noise. Tap a bit to rub it out, then send the message. Can the receiver work it out?
   *[no] You are the noise. Tap bits to flip them, then send the message. How few flips can fool the receiver?
  }
game_foiled = The receiver beat you!
game_noticed = The receiver noticed!
game_fooled = You fooled the receiver!
game_receive = Now you are the receiver, and the message comes again.
game_arrived = You are the receiver.
game_seek = Has a bit flipped? Weigh the checks to find out.
game_weigh_on = Weigh the next one.
game_pick = That was the last. Tap the bit that the checks name, if there is one.
grid_seek = Has a bit flipped? Count the ones to find out.
grid_pick = Tap the bit to mend, if there is one.
# After a wrong answer. The checks that are then odd have just been named.
game_not_mended = In a mended message, every check reads even.
game_filled_wrongly = With a { $bit } there, the number of ones is odd. But the sender made it even.
hint_even = The sender made the number of ones even. Count them now.
hint_pairs = Put the ones in pairs. Is one left over?
hint_odd_holds = If only one bit flipped, it is in every odd check, and in no even one.
# One of these two follows it, as the picture has room for ticks or not.
hint_ticks = As you weigh, the other bits get a tick.
hint_fades = As you weigh, the other bits fade.
hint_add_up = Add up the numbers of the checks that read odd. If only one bit flipped, the total is its position.
hint_lines = Every row and every column was sent with an even number of ones. Which are odd now?
hint_cross = If only one bit flipped, it is where the odd row crosses the odd column.
send = Send
retry = Try again
be_receiver = Be the receiver
weigh = Weigh check { $position }
grid_count = { $rows ->
    [yes] Check the rows
   *[no] Check the columns
  }
repair = Mend bit { $position }
repair_none = Mend nothing
# The name of the row of numbered buttons, and of the arrows at its ends.
the_bits = The bits
earlier_bits = Earlier bits
later_bits = Later bits

## Why an option is refused. Options' names and values are typed in English in every language.

use_message = Use a message of 1 to { $most } bits, such as 1011.
not_a_bit = { $character } is not a bit. Write the message itself in 0s and 1s, up to { $most } of them, such as 1011.
not_a_position = { $item } is not a position. With its check bits the message has { $length } bits, so use positions from 1 to { $length }, or none.
flipped_twice = It has { $position } twice. Give each position once.
erased_several = One check bit can fill only one gap. Give one position.
erased_and_flips = A bit is erased in place of flips. Remove one of the two.
erased_needs_parity = It goes only with plan="parity". Add that, or use flips.
use_square = A grid needs 4, 9, 16 or 25 bits, to fill a square. This message has { $count }.
grid_is_even = A grid is always even. Remove this, or choose another plan.
grid_has_order = A grid is always read from the left, row by row. Remove this, or choose another plan.
two_parities = The plan names the other parity. Remove one of the two.
not_a_received_bit = { $character } is not a bit. Write what arrived in 0s and 1s, such as 1100010.
# $option is the name of another option.
received_and_other = It gives what arrived, in place of { $option }. Remove one of the two.
# $nearest is one length or two, such as "7 or 9".
never_sent = Its length is { $count }, which this plan never sends. The nearest length that it sends is { $nearest }.
received_gaps = One check bit can fill only one gap. Write just one “?”.
received_gap_needs_parity = A lost bit, written “?”, goes only with plan="parity".

## Touching the picture. The tip has two lines on a phone. A state follows "Changed:".

touch_tip = Tap a bit to change it, in the message or on its way.
touch_message = the message is { $message }
touch_noise = { $strikes ->
        [yes] the noise strikes bit { $position }
       *[no] the noise spares bit { $position }
    }
# $bit is 0, 1 or a question mark.
touch_received = bit { $position } arrives as { $bit }

## Only the site’s own pages say the rest of this file.

## Fields in the sandbox

field_bits = Message
field_bits_hint = From 1 to 26 bits, each a 0 or a 1.
plan_parity = Parity
plan_hamming = Hamming
plan_grid = Grid
plan_parity_hint = One check bit makes the number of ones even.
plan_hamming_hint = A few check bits, which together name a flipped bit.
plan_grid_hint = A check bit for each row and column. It takes 4, 9, 16 or 25 bits.
fold_noise = What the noise does
field_flips = Bits that flip
unset_flips = one, chosen at random
field_flips_hint = Positions such as 3, 5, counting the check bits too. Or none.
field_erased = Bit that is lost
field_erased_hint = A position, or any.
fold_book = As in your textbook
field_received = Bits that arrived
field_received_hint = Start at the receiver, with these bits: check bits and all.
field_parity = Number of ones in a check
parity_even = Even
parity_odd = Odd
field_order = Where bit 1 stands
order_left = On the left
order_right = On the right
