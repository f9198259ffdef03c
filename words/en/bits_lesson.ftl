### The bits lesson. Each group of messages is one screen on a phone, so keep them about as short as the English.
### A screen has a prompt, and then either a moral, which replaces it, or answers with a reply to each.
### Words between *stars* are bold. Keep every number as it is, and take great care with "even" and "odd".
### A row, a column or a circle is called even or odd after its number of 1s.

title = The flipped card
# For a browser’s tab and search results.
page_title = The flipped card · Hats & Coins
description = Flip a card in secret, and the magician finds it. Learn the trick in ten minutes, and see how computers use it to mend their own mistakes.
# On the home page. It must give nothing away.
teaser = Flip any card in secret. How does the magician find it?

start = Each card has a 0 on one side and a 1 on the other. The magician lays them out, and puts on a blindfold. One card is flipped. *The magician always finds it,* and needs no memory at all.
start_question = How is it done?
start_hint = The cards only look random. Count the 1s in each row.

## What a screen that is handed out alone says first, in place of the screens before it

given_cards = Each card has a 0 on one side and a 1 on the other.
given_lines = Cards are laid with an even number of 1s in every row and column.
given_bits = A bit is a 0 or a 1. The round bits are a message, and the square ones are added to it.
given_circles = A bit is a 0 or a 1. Each circle starts with an even number of 1s.
given_checks = Bits are 0s and 1s. A check is a group of bits that was sent with an even number of 1s. The numbers under each bit say which checks it is in.
given_sum = A check is a group of bits. The checks that read odd add up to a flipped bit’s position.

## Test the magician

part_trick = Test the magician

trick = The magician cannot see. *Tap any card to flip it,* and then press Ready.
trick_moral = Found! Try again as often as you like. *The secret is in how the cards are laid.*

## Find the secret

part_secret = Find the secret

secret = This is how the magician laid the cards, before any flip. *What does every row and every column have?*
secret_same = The same number of 1s
secret_same_reply = The small numbers count the 1s. They are not all the same. What do they have in common?
secret_even = An even number of 1s
secret_even_reply = Each has 0, 2 or 4, and 0 is even too. *The magician lays the cards that way on purpose.*
secret_more = More 1s than 0s
secret_more_reply = The small numbers count the 1s. Some rows have more 0s. What do the numbers have in common?

cross = The small numbers count the 1s, and all are even. *Flip any card,* and watch them.
cross_moral = One row and one column turn odd. *The flipped card is where they cross.*

## Practise the trick

part_practise = Practise the trick

lay = A friend laid these 16 cards. *Add the rest, to make every row and column even.* Tap to lay a card, and again to flip it.
lay_moral = All even, whatever your friend laid. *The last card of each row and column sees to that.*

find = Here are new cards. They were laid like yours, and then one was flipped. *Count the 1s, and tap the flipped card.*
find_moral = *You can do the trick!* Practise until you are quick.

## Amaze a friend

part_perform = Amaze a friend

perform = Now you are the magician. *Hand this to a friend, and look away.* If you are alone, play both parts.
perform_moral = It works with *real coins* too, with heads for 1. Let a friend lay a square. Then add your row and column, “to make it harder”.

## How computers do it

part_fewer = How computers do it

wire = Computers send *bits:* 0s and 1s. Noise can flip one on the way. So the sender adds *check bits,* just as you added cards.
wire_moral = The receiver mends the message. But its 4 bits needed 5 check bits. *Could fewer do?*

one_check = The 4 round bits are the message. One square check bit makes circle A even, like a row of cards. *Flip a bit in the circle.*
one_check_moral = The circle turns odd, so the receiver knows that a bit flipped. *But not which one.*

two_checks = Add circle B, with a check bit of its own. *Flip a bit that turns both circles odd.*
two_checks_moral = It must be where the circles overlap, just as a row crosses a column. *One more circle will settle it.*

three_checks = Add circle C, with its check bit. *Flip the bit that turns A and C odd, but not B.*
three_checks_moral = No two bits are in just the same circles. *So 3 check bits can name any flipped bit.*

## Send and mend

part_code = Send and mend

encode = You are the sender, with a new message. *Tap the square check bits* until every circle is even.
encode_moral = These 7 bits are ready to send. This is *Hamming’s code,* which Richard Hamming published in 1950.

mend = You are the receiver of another message. Every circle was sent even, but one bit has flipped. *Tap it to mend it.*
mend_moral = *You mended a message that you had never seen,* and the sender did not have to repeat it.

## The end of the main path

end = Codes like this mend flipped bits in the memory chips of big computers. A stronger one lets QR codes survive scratches. *Now challenge a friend.*

## What if two cards flip?

part_two_flips = What if two cards flip?

two_flips = A cheat flips *two* cards, which are marked here. What can the magician tell?
two_flips_both = Which two flipped
two_flips_both_reply = The odd rows and columns cross at four cards. The other two would give just the same counts.
two_flips_nothing = Nothing at all
two_flips_nothing_reply = Some rows and columns are odd, so something must have changed.
two_flips_change = Only that some flipped
two_flips_change_reply = The other two crossings would give the same counts. *Two flips are noticed, but cannot be mended.*

## A lost bit

part_lost = A lost bit

lost_bit = This message has just one check bit, at the end. It makes *the number of 1s even.* Bit 3 got lost. What was it?
lost_bit_zero = 0
lost_bit_zero_reply = With a 0 there, the message has three 1s, in blue hats. That is odd, so it is not what was sent.
lost_bit_one = 1
lost_bit_one_reply = That makes four 1s, which is even. The 1s wear blue hats here, because *the same trick solves our hats puzzle.*

## Number the checks

part_numbers = Number the checks

numbers = The circles from before are now *checks 1, 2 and 4,* as written under their bits. A scale counts each check’s 1s. Press Next.
numbers_moral = Each bit’s checks add up to its position. *So the checks that read odd add up to the flipped bit’s position.*

repair = One bit of this message has flipped. Checks 2 and 4 now have an odd number of 1s. *Which bit flipped?*
repair_two = Bit 2
repair_two_reply = If bit 2 had flipped, only check 2 would be odd, as you see here.
repair_four = Bit 4
repair_four_reply = If bit 4 had flipped, only check 4 would be odd, as you see here.
repair_six = Bit 6
repair_six_reply = Those checks point to bit 6: 2 + 4 = 6. *You have mended the message* with a Hamming code.

## A longer message

part_longer = A longer message

longer = With *check 8* as well, the same code guards 15 bits. *Find the one that flipped.*
longer_moral = *Each new check about doubles the bits that are guarded.* Just 10 checks guard 1023 bits.

## Under the pictures, in two short lines beside a button

ready = Ready
again = Again
found = The magician points at row { $row }, column { $column }.
found_none = You flipped nothing, and the magician can tell.
now_odd = Row { $row } and column { $column } are now odd.
line_is_odd = A marked row or column is odd. Flip a card that you laid in it.
both_odd = Its row and its column are both odd.
not_that_card = { $rows ->
    [yes] Not that one: its row is even.
   *[no] Not that one: its column is even.
  }
turn_friend = *Friend:* flip one card, and press Ready.
turn_magician = *Magician:* look now, and tap the flipped card.
suspects = { $count ->
    [one] Only the ringed bit could have done that.
    [2] Either of the ringed bits could have done that.
   *[other] Any of the { $count } ringed bits could have done that.
  }
unwatched = That bit is outside the circle, so nobody notices.
circle_is_odd = A circle is odd. Tap its check bit again.
all_even = Every circle is even again.
# $circle is a letter.
not_that_bit = { $odd ->
    [yes] Not that one. Circle { $circle } is odd, so the flip is inside it.
   *[no] Not that one. Circle { $circle } is even, so the flip is outside it.
  }

## In pictures. Keep them short.

no_flip = No flip!
# $reading is "even" or "odd".
circle_reads = { $circle }: { $reading }

## For screen readers. $bit is 0, 1 or a question mark, and $circles is a list of $count letters.

the_cards = The cards
card = Row { $row }, column { $column }: { $bit }
check_bit_in = Check bit of { $circles }: { $bit }
bit_in = { $count ->
    [0] Bit outside the circle: { $bit }
   *[other] Bit in { $circles }: { $bit }
  }
