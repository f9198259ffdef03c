//! The hats lesson. Its prose suits either tone, and its early figures stop short of the tally, which tells too much.

use super::pictures;
use super::{codebook, twins};
use crate::teaching::lesson::Block::{Ask, Moral, Text, Toy};
use crate::teaching::lesson::Example;
use crate::teaching::lesson::Teaser;
use crate::teaching::lesson::{Lesson, Section, ending, figure, right, wrong};

pub const LESSON: Lesson = Lesson {
    title: "The prisoners and their hats",
    lead: "100 prisoners, and one word each. How many can you save?",
    page_title: "The prisoners and their hats · Hats & Coins",
    description: "Each prisoner sees only the hats ahead and must name his own. How many can a plan save? \
                          Find out step by step.",
    invitation: "Now try the hats",
    has_tones: true,
    teaser: Teaser {
        rules: "100 prisoners stand in a line, each in a red or a blue hat. Each sees only the hats ahead. One by one \
                from the back, each must call out *his own colour* to go free. They may agree on a plan first.",
        question: "How many can be sure to go free?",
        example: Example { cue: "Try your luck with no plan.", query: "mode=try&plan=guess" },
        invitation: "Find the plan",
        cover: pictures::cover,
    },
    sections: &[TRY, GUESSING, PAIRS, ONE_WORD, THREE, YOUR_TURN, HUNDRED, LIMIT, SLIPS, COLOURS, INVENT, ENDING],
};

const TRY: Section = Section {
    id: "try",
    title: "Start with five",
    blocks: &[
        Text(
            "Prisoners stand in single file, in red and blue hats. *Each sees the hats ahead, but never his own.* \
             From the back, the guard asks each for his colour. Only a right answer sets him free.",
        ),
        figure("Play all five. How many can you free?", "mode=try&plan=guess&prisoners=5&seed=3"),
        Text(
            "A prisoner may say “red” or “blue” and nothing else: no coughs, no winks. Everyone hears every call, \
             and whether it was right.",
        ),
        Ask(
            "You are at the back, and every hat you see is red. What is yours?",
            &[
                wrong("Probably blue", "Blue is not due. The guard may use any mix of hats, even all red."),
                wrong("Probably red", "The guard need not keep to a pattern. He may have saved a blue hat for you."),
                right("There is no telling", "Either hat fits everything that you can see."),
            ],
        ),
        Moral("Looking ahead tells a prisoner nothing about his own hat. *Help must come from behind.*"),
    ],
};

const GUESSING: Section = Section {
    id: "guessing",
    title: "Trust to luck",
    blocks: &[
        Text("Now make it 100 prisoners. They have no plan, so each shuts his eyes and guesses."),
        Ask(
            "How many are *certain* to go free?",
            &[
                wrong("50", "They free 50 on average. But what happens on a very bad day?"),
                wrong("At least one", "Which one? Any of them can guess wrongly, and so can all of them."),
                right("Nobody", "It is wildly unlikely, but every guess could be wrong."),
            ],
        ),
        figure("Press Play, or drag the slider along the line.", "plan=guess&from=1&to=100&speed=4"),
        Moral("Judge a plan by its *guarantee*: how many it frees at the very worst. Guessing guarantees 0."),
    ],
};

const PAIRS: Section = Section {
    id: "pairs",
    title: "Help a friend",
    blocks: &[
        Text(
            "The prisoners may agree on a plan the night before. One of them has an idea: everyone hears a call, so \
             a call can be a *message*.",
        ),
        Ask(
            "No.\u{a0}1, at the back, wants to save No.\u{a0}2. What should he call?",
            &[
                wrong("His best guess at his own hat", "A guess tells No.\u{a0}2 nothing. What can No.\u{a0}1 see?"),
                right("The colour of No.\u{a0}2’s hat", "No.\u{a0}2 repeats it, and walks free."),
                wrong("Always “red”", "No.\u{a0}2 knew that he would say that, and so learns nothing."),
            ],
        ),
        figure(
            "Step through three pairs. Who is safe, and who gambles?",
            "plan=pairs&hats=RBRRBR&from=1&to=6&controls=steps",
        ),
        Ask(
            "All 100 pair up like this. What does the plan guarantee?",
            &[
                right("50", "The front one of each pair is safe."),
                wrong("75", "They free 75 on average, as a helper’s hat may match his friend’s. But it may never."),
                wrong("100", "A helper spends his only word on his friend’s hat. His own may be different."),
            ],
        ),
        Moral("*Pairs guarantee 50.* It is tempting to stop here, but the prisoners can do far better."),
    ],
};

const ONE_WORD: Section = Section {
    id: "one-word",
    title: "What one word can carry",
    blocks: &[
        Text(
            "No.\u{a0}1 sees 99 hats, and the whole line hears him. Why help only one friend? Suppose that he calls \
             the colour he sees most, and everyone repeats it.",
        ),
        figure("Step through it. Who loses out?", "plan=majority&hats=BBRBRB&from=1&to=6&controls=steps"),
        Ask(
            "With 100 prisoners, does that guarantee more than pairs?",
            &[
                wrong("Yes, far more", "Only if one colour is far commoner. What if the hats are evenly mixed?"),
                right("No, just the same", "The hats he sees may split 50 to 49, so it guarantees 50 again."),
                wrong("No, fewer", "Of 99 hats, at least 50 share a colour. Their wearers are safe."),
            ],
        ),
        Ask(
            "He needs a better message. What is the most that “red” or “blue” can say?",
            &[
                wrong(
                    "How many hats are blue",
                    "That would help, but it is too much for one word. Spelling out a count takes 7 callers, and \
                     guarantees 93.",
                ),
                wrong(
                    "Where the blue hats are",
                    "There are a vast number of ways to lay out the hats, and only two words.",
                ),
                right("One yes or no", "But the question can be anything they like, if they agree on it first."),
            ],
        ),
        Moral("One word carries one yes or no: one *bit*. Everything hangs on choosing the right question."),
    ],
};

const THREE: Section = Section {
    id: "three",
    title: "Crack it with three",
    blocks: &[
        Text(
            "When a puzzle is too hard, shrink it. With three prisoners, No.\u{a0}1 can see only four things. Choose \
             his word for each, so that *both* his friends can be sure.",
        ),
        Text(
            "No.\u{a0}2 will hear that word and see the hat ahead. No.\u{a0}3 will hear it, and then No.\u{a0}2’s call.",
        ),
        Toy(&codebook::TOY),
        Text(
            "One word must mean *“your hats match”*, and the other *“they differ”*. No.\u{a0}2 looks at the hat \
             ahead, and knows his own. He says it aloud, and now No.\u{a0}3 knows too.",
        ),
        Ask(
            "A long line needs another way to say “match”. Count the blue hats on the cards where the hats match. \
             What do those counts share?",
            &[
                wrong("Both are large", "One of those cards has no blue hat at all."),
                right("Both are even", "They are 0 and 2. Where the hats differ the count is 1, which is odd."),
                wrong("Nothing", "They are 0 and 2, and the other cards have 1. What sets 0 and 2 apart?"),
            ],
        ),
        Moral(
            "The right question is: *is the number of blue hats even or odd?* This is its *parity*. Change any one \
             hat and the answer changes, so it has something to say to everyone.",
        ),
    ],
};

const YOUR_TURN: Section = Section {
    id: "be-a-prisoner",
    title: "Take your place in the line",
    blocks: &[
        Text(
            "No.\u{a0}1 calls *“blue” if he sees an even number of blue hats*, and “red” if it is odd. His call is a \
             signal, not a hat.",
        ),
        Text(
            "Everyone else adds the blue calls since the signal to the blue hats ahead. If that fits the signal, his \
             hat is red. If not, *the missing blue hat is on his own head*.",
        ),
        figure("Play all five again, this time with the plan.", "mode=try&prisoners=5&seed=5"),
        Moral(
            "You cannot see the hats behind you, but you have *heard* them. Of all the hats that No.\u{a0}1 counted, \
             only your own is unknown, and his signal settles it.",
        ),
    ],
};

const HUNDRED: Section = Section {
    id: "hundred",
    title: "The whole line",
    blocks: &[
        Text("Back to 100. Spare a thought for No.\u{a0}100, who sees no hats at all and must wait through 99 calls."),
        Ask(
            "What is the least that he must keep in his head?",
            &[
                wrong("Every call, in order", "He never uses the order. What does he do with the calls?"),
                wrong("How many calls were blue", "That works, but he never needs the number itself."),
                right(
                    "Just “even” or “odd”",
                    "He starts with what the signal meant, and flips it at every later “blue”. If he ends on “odd”, \
                     his hat is blue.",
                ),
            ],
        ),
        figure("Press Play. The guard speeds up once you have the idea.", ""),
        Moral("One word from the back, and *99 are certain to go free*, whatever the hats."),
    ],
};

const LIMIT: Section = Section {
    id: "limit",
    title: "The one at the back",
    blocks: &[
        Text("That leaves No.\u{a0}1. Could a cleverer plan save him too?"),
        Ask(
            "The guard overhears the plan, and only then hands out the hats. Can he make No.\u{a0}1 wrong?",
            &[
                wrong("Not if the plan is clever", "Any plan can use only what he sees. Is his own hat part of that?"),
                wrong("Only half the time", "Those are the odds if hats are dealt at random. This guard chooses."),
                right("Every time", "He works out what No.\u{a0}1 will call, and gives him the other hat."),
            ],
        ),
        Toy(&twins::TOY),
        Text(
            "These deals differ only in No.\u{a0}1’s hat. He sees the same in both and has heard nothing, so any plan \
             has him make the same call. In one of them it is wrong.",
        ),
        Moral("No plan can guarantee 100. So 99 is not just good: *it is the best there can ever be.*"),
    ],
};

const SLIPS: Section = Section {
    id: "slips",
    title: "Someone slips",
    blocks: &[
        Text("Prisoners get nervous. In a line of eight, No.\u{a0}3 panics and blurts out the wrong colour."),
        Ask(
            "What becomes of the five ahead of him?",
            &[
                wrong("All are doomed", "It feels like a chain with a broken link. But they hear that he was wrong."),
                wrong("They are back to guessing", "If “red” was the wrong call, is there any doubt about his hat?"),
                right("All go free", "They hear that he was wrong, so they count his call as the other colour."),
            ],
        ),
        figure("Step on, and watch the line recover.", "hats=BRBBRBRB&slips=3&from=3&controls=steps"),
        Ask(
            "Now the guard keeps his verdicts secret, so the slip goes unnoticed. Who else is wrong?",
            &[
                wrong("Nobody", "No.\u{a0}4 trusts the bad call, so his count is out by one."),
                right("Only No.\u{a0}4", "His wrong call puts the count right again. The two mistakes cancel."),
                wrong("Everyone ahead", "No.\u{a0}4 is misled. But what do two wrong calls do to “even or odd”?"),
            ],
        ),
        figure("The same slip, unnoticed.", "hats=BRBBRBRB&slips=3&listeners=unaware&from=3&controls=steps"),
        Moral("*A slip does not doom the line.* Even unnoticed, this one costs only one other prisoner."),
    ],
};

const COLOURS: Section = Section {
    id: "colours",
    title: "Three colours",
    blocks: &[
        Text("The guard is furious. He sends for green hats as well, and “even or odd” is no longer enough."),
        Ask(
            "How many of the 100 can a plan guarantee now?",
            &[
                wrong("50", "Pairs still guarantee 50. But the prisoners can do much better."),
                wrong("98", "Two signallers would work, one for blue and one for green. But each has three words now."),
                right("99", "There are three colours to tell apart, and No.\u{a0}1 has three words to do it with."),
            ],
        ),
        Text(
            "Let red be 0, blue 1 and green 2. No.\u{a0}1 adds up the hats on *a clock with three hours*, where 0 \
             comes after 2, and calls the colour he lands on. Everyone else adds what he hears and sees. His own hat \
             is whatever is missing.",
        ),
        figure("Step through it, with an eye on the clock.", "colors=3&hats=RGBGRG&from=1&controls=steps"),
        Moral("Even and odd were a clock with two hours all along. *With ten colours, the guarantee is still 99.*"),
    ],
};

const INVENT: Section = Section {
    id: "invent",
    title: "Write your own plan",
    blocks: &[
        Text(
            "Can you put a plan into words so exact that a computer can follow it? Yours is checked against every \
             possible deal of the hats, and you can watch the deal that hurts it most.",
        ),
        figure("Change the rule, and work through the goals.", "mode=invent"),
        figure("Then see how the plans of this lesson measure up.", "mode=compare"),
    ],
};

/// It does not give away the other puzzle's plan.
const ENDING: Section = ending::section(&ending::blocks(
    "No.\u{a0}1’s call is a short message, designed beforehand so that each prisoner’s two possible hats leave \
         different traces. The coins puzzle works the same way, with a reading on a scale in place of a word.",
));
