### The bits' worksheets and their key. A sheet must fit one page. Take great care with "even" and "odd".

## The sheet that gives the plan

wire = A bit is a 0 or a 1. Messages of bits cross a noisy wire, which can flip a bit to its opposite. So the sender adds check bits.
hamming = Check bits stand at positions 1, 2, 4 and so on. Each looks after a group of bits, called a check, which the dots below show. { $odd ->
        [yes] The sender gives every check an odd number of 1s. If one bit flips, add up the numbers of the even checks to get its position.
       *[no] The sender gives every check an even number of 1s. If one bit flips, add up the numbers of the odd checks to get its position.
    }
send = You are the sender. Fill in every empty box.
receive = This has arrived. Ring the bit that the checks name, if there is one. What was the message, without its check bits?
receive_parity = This has arrived. Does it show a flip? How do you know?
receive_gap = This has arrived, with one bit lost. Fill it in. How do you know?
two_flips = Suppose that two bits flip. Does the receiver notice? Can the receiver mend them?
# The headings of two rows of a table.
position = position
value = bit

## Its key

crossing = The flip is where they cross.
two_flips_parity = No to both. The two flips cancel out, so the check passes.
two_flips_hamming = Some check always fails. But the checks name another bit, or none, so the flips cannot be mended.
two_flips_grid = Some row or column always turns odd, so it is noticed. But another pair of flips would look the same, so it cannot be mended.

## The sheet that leads to the plan, which must not say "even" or "odd" outside its key

trick = Each card has a 0 on one side and a 1 on the other. A magician lays them out, and looks away. You flip one card, and the magician finds it, without using memory. How?
pattern = Here are the cards before and after a flip. Count the 1s in each row and column. What do you notice?
# $after says which row and column are odd.
pattern_answer = Before the flip, every count is even. { $after }
find = The magician laid these other cards, and then one was flipped. Ring it. How do you know?
lay = You are the magician. Fill in the last row and column, so that the trick will work.
cheat = A cheat flips two cards. Do you notice? Can you find them?
only_the_trick = This kind of sheet is always about the card trick with one flip, so it does not use your settings.
