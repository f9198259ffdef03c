### Odd parity: the messages of bits.ftl that it changes. Mostly, "even" and "odd" change places.

plan_parity_told = The sender adds one check bit at the end, to make the number of ones odd. If a bit is lost, the receiver picks the value that makes that number odd again. If a bit flips, the number of ones is even, but nothing tells which bit it was.
plan_hamming_told = The check bits go at positions { $positions }. Each looks after a group of bits, called a check. A bit is in the checks whose numbers add up to its position: bit 3 is in checks 1 and 2. On the scale, a 1 weighs one and a 0 weighs nothing. The sender makes every check weigh an odd amount. If one bit flips, just its checks turn even, so their numbers add up to its position.
set_hamming = Bit { $position } must make the ones on the scale odd.
set_parity = A check bit must make the number of ones odd.
label_even = odd total
fill_question = An odd number of ones was sent. What was the lost bit?
fill_inference = { $ones ->
    [0] The rest hold no ones, and the total was odd.
    [one] The rest hold a single 1, and the total was odd.
   *[other] The rest hold { $ones } ones, and the total was odd.
  }
odd_checks = { $count ->
    [0] Every check reads odd.
    [one] Only check { $checks } reads even.
   *[other] Checks { $checks } read even.
  }
moral_repaired = It was found and mended. No two bits are in just the same checks, so the even checks show which one flipped.
sender_evens = Make it odd!
receiver_content = All odd!
game_not_mended = In a mended message, every check reads odd.
game_filled_wrongly = With a { $bit } there, the number of ones is even. But the sender made it odd.
hint_even = The sender made the number of ones odd. Count them now.
hint_odd_holds = If only one bit flipped, it is in every even check, and in no odd one.
hint_add_up = Add up the numbers of the checks that read even. If only one bit flipped, the total is its position.
plan_parity_hint = One check bit makes the number of ones odd.

pair_facts = An odd number of ones was sent, so one should have no partner.
pair_inference = { $fails ->
    [yes] None is left over, so a bit has flipped.
   *[no] One is left over.
  }
thought_rule = One 1 must be left over.
thought_own = { $fails ->
    [yes] They all pair up, so I’m 1.
   *[no] One is left over, so I’m 0.
  }
thought_count = { $fails ->
    [yes] None is left over! Who flipped?
   *[no] One is left over.
  }
