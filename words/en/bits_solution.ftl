### The solution of the card trick, and Hamming's code. The reader is about twelve. Take great care with "even" and "odd".

# Use the name that people search for in your language, and the word "solution".
title = Parity card trick and Hamming code: the solution
description = One card is flipped in secret, and the magician finds it. Get a hint, or see how it works and how computers use it, with a proof and code.
statement = Each card has a 0 on one side and a 1 on the other. A friend lays 16 cards in a square, either way up. The magician adds a few more, and looks away. The friend flips any one card. The magician finds it, and needs no memory to do so.
question = How is it done? And how few cards does the magician need to add?
hint = The added cards are not random. What does a flip do to the number of 1s in its row?

answer_1 = The magician adds one more row and one more column, which is 9 cards. They give every row and every column an even number of 1s.
answer_2 = A flip turns one row and one column odd. The flipped card is where they cross.
answer_3 = With cleverer groups than rows and columns, 5 added cards are enough. That is Hamming’s code.
hamming = Computers call each 0 or 1 a bit. Hamming’s code numbers the bits, and puts the added ones at positions 1, 2, 4, 8 and so on. Each makes one group even, and that group is called a check. A bit is in the checks that add up to its position. Here it guards a shorter message.

works_grid = A flip adds or removes one 1, so it turns an even count odd. It does that only to its own row and column, and no other card is in both. The corner card can always suit both its row and its column, because each of those evens out the same square of cards.
works_hamming = In Hamming’s code too, a flip turns just its own checks odd. Every position is a sum of 1, 2, 4, 8 and so on in exactly one way. So adding up the odd checks gives the position.
proof = Suppose that the magician adds only 4 cards, which makes 20. The friend can start with 65,536 different squares, and then flip any of the 20 cards. That makes 1,310,720 cases, and no two may look alike, or the magician could be wrong. But 20 cards can lie in only 1,048,576 ways. So 4 are too few.

about_code = This program sends a message in Hamming’s code, flips a bit, and finds it. The sign ^ is “exclusive or”. Using it on the positions of all the 1s does every check at once.

## Follow-up questions

two_question = What if two cards are flipped?
two_answer = The magician sees that something changed, but cannot tell which two cards. Hamming’s code does worse: it may blame another bit. One more check bit, over all the others, lets it notice two flips too.
longer_question = How many check bits does a message of 1,000 bits need?
longer_answer = Only 10. Their answers can come out in 1,024 ways, which is enough for all 1,010 bits and for no flip at all. Here 4 check bits guard a message of 11.
lost_question = What if a bit is lost, and you know which one?
lost_answer = Then one check bit is enough, however long the message is. Choose the value that makes the number of 1s even again. The prisoners in the hats puzzle do just that.
book_question = Why does my textbook get a different answer?
book_answer = Some books number the bits from the right, as here. Some make every check odd in place of even. The idea is the same, and the sandbox can do both.
uses_question = Where are such codes used?
uses_answer = Many servers have memory that mends one flipped bit and notices two, with a code like Hamming’s. QR codes and CDs use Reed–Solomon codes, which can mend many errors at once.
uses_link = Mend a message yourself
