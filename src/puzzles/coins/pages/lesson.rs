//! The coins lesson.

use super::pictures;
use crate::teaching::lesson::Block::{Ask, Challenge, Moral, Text};
use crate::teaching::lesson::Teaser;
use crate::teaching::lesson::{Example, Lesson, Section, ending, figure, right, wrong};

pub const LESSON: Lesson = Lesson {
    title: "The stack of fake coins",
    lead: "Ten stacks, and one is fake. How few weighings can find it?",
    page_title: "The stack of fake coins · Hats & Coins",
    description: "One stack of coins is fake, and you have a digital scale. How few weighings find it? \
                          Find out step by step.",
    invitation: "Now try the coins",
    has_tones: false,
    teaser: Teaser {
        rules: "Ten stacks hold ten coins each, and *one stack is all fakes*. A real coin weighs 10\u{a0}g and a fake \
                weighs 11\u{a0}g. You have a digital scale, and may weigh any coins you like.",
        question: "How few weighings can find the fake?",
        example: Example { cue: "Put some coins on the scale.", query: "mode=try" },
        invitation: "Find the shortcut",
        cover: pictures::cover,
    },
    sections: &[TRY, ONE_BY_ONE, HALVING, READING, ONE_WEIGHING, ELEVEN, TWELVE, ANY_FAKES, INVENT, ENDING],
};

const TRY: Section = Section {
    id: "try",
    title: "Find the fake",
    blocks: &[
        Text(
            "Ten stacks hold ten coins each, and one stack is all fakes. They look perfect, but *a real coin weighs \
             10\u{a0}g and a fake weighs 11\u{a0}g*. You may put any coins you like on the scale.",
        ),
        figure("Weigh until you are sure, then name the stack.", "mode=try"),
        Ask(
            "You weigh three coins, from three different stacks. The scale reads 31\u{a0}g. What do you know?",
            &[
                wrong(
                    "Nothing, until I weigh others against them",
                    "This is not a balance with two pans. It gives an exact weight, and real coins would make 30\u{a0}g.",
                ),
                right("One of those stacks is fake", "Real coins would make 30\u{a0}g, so one of these is a fake."),
                wrong("Which stack is fake", "Whichever of them were fake, the scale would read 31\u{a0}g."),
            ],
        ),
        Moral("Compare each reading with what real coins would weigh. *The clue is the extra weight.*"),
    ],
};

const ONE_BY_ONE: Section = Section {
    id: "one-by-one",
    title: "One by one",
    blocks: &[
        Text("The patient way is to weigh a coin from each stack in turn, and stop as soon as you are sure."),
        Ask(
            "With the worst of luck, how many weighings is that?",
            &[
                wrong("5", "The average is 5.4. But the fake may be at the far end."),
                right("9", "Once 9 stacks are cleared, the last must be the fake."),
                wrong("10", "Suppose that 9 stacks have proved real. Would weighing the last tell you anything new?"),
            ],
        ),
        figure("Here is the worst of luck. Press Play.", "plan=one-by-one&fake-stacks=10&from=1&speed=4"),
        Moral("*One by one takes up to 9 weighings.* It is slow because a miss clears only one stack."),
    ],
};

const HALVING: Section = Section {
    id: "halving",
    title: "Many at once",
    blocks: &[
        Text(
            "Weigh a coin from each of 5 stacks together. At 51\u{a0}g the fake is among them, and at 50\u{a0}g it is \
             among the rest. Either way, *half of the suspects are cleared*. Then halve again.",
        ),
        Ask(
            "With the worst of luck, how many weighings now?",
            &[
                wrong("3", "Sometimes. But 3 yes-or-no answers can tell only 8 stacks apart."),
                right("4", "The suspects go from 10 to 5, 3, 2 and 1."),
                wrong("5", "Fewer than that. Keep halving the suspects, and round up when they will not split evenly."),
            ],
        ),
        figure("Press Play, and watch the suspects dwindle.", "plan=halving&fake-stacks=3&from=1&speed=2"),
        Moral("*Halving takes up to 4 weighings.* If a scale could say only yes or no, nothing would beat it."),
    ],
};

const READING: Section = Section {
    id: "reading",
    title: "Listen to the scale",
    blocks: &[
        Text("Both of those plans take just one coin from a stack. Nothing says that you must."),
        figure("Here are just three stacks. Can one weighing be enough?", "mode=try&stacks=3"),
        Ask(
            "A careless helper takes 2, 5 and 3 coins from these stacks. They should weigh 100\u{a0}g, but the scale \
             reads 105\u{a0}g. Which stack is fake?",
            &[
                wrong("The first", "It gave 2 coins. If those were fakes, the scale would read 102\u{a0}g."),
                right(
                    "The second",
                    "Each fake adds 1\u{a0}g, so there are 5 fakes on the pan. Only that stack gave 5 coins.",
                ),
                wrong("The third", "It gave 3 coins. If those were fakes, the scale would read 103\u{a0}g."),
                wrong("There is no telling", "Look at how much too heavy it is. How many fakes are on the pan?"),
            ],
        ),
        figure(
            "Each stack would have left its own reading.",
            "stacks=3&take=2,5,3&fake-stacks=2&from=1&step=3&controls=steps",
        ),
        Moral("The scale says more than yes or no. *It counts the fakes on the pan.*"),
    ],
};

const ONE_WEIGHING: Section = Section {
    id: "one-weighing",
    title: "Be careless on purpose",
    blocks: &[
        Text("Back to ten stacks. Can you choose the handfuls so well that *a single weighing* always finds the fake?"),
        Challenge(Example { cue: "Set how many coins each stack gives.", query: "mode=invent" }),
        Text(
            "Any counts work if they are all different. The neatest is *1 coin from the first stack, 2 from the \
             second, and so on*. That makes 55 coins, which would weigh 550\u{a0}g if all were real.",
        ),
        figure("Step through it. The extra grams name the stack.", "fake-stacks=7&from=1&controls=steps"),
        Ask(
            "A clumsier forger makes fakes of 12\u{a0}g. The same 55 coins read 556\u{a0}g. Which stack is his?",
            &[
                right("Stack 3", "Each fake now adds 2\u{a0}g, and 6 ÷ 2 = 3."),
                wrong("Stack 6", "It is 6\u{a0}g over, but how much does each of these fakes add?"),
                wrong(
                    "None, as the extra is less than one fake",
                    "A fake takes the place of a real coin. Divide by the difference between them, not by its weight.",
                ),
            ],
        ),
        Moral("*One weighing is enough*, if every stack would leave a different reading."),
    ],
};

const ELEVEN: Section = Section {
    id: "eleven",
    title: "Eleven stacks",
    blocks: &[
        Text(
            "Now there are eleven stacks of ten coins. One is all fakes, which weigh 11\u{a0}g instead of 10\u{a0}g. \
             You would take 1 coin from the first, 2 from the second and so on, but the last has no 11 to give.",
        ),
        Ask(
            "Can a single weighing still find the fake?",
            &[
                wrong(
                    "No, the counts have run out",
                    "Only if every stack must go on the scale. One by one, did you ever weigh the last stack?",
                ),
                wrong("Yes, take all of the new stack", "Then two stacks give ten coins each, and they read alike."),
                right("Yes, take none of the new stack", "None is a count too, and no other stack is using it."),
            ],
        ),
        figure(
            "Step through it. This time the new stack is the fake.",
            "stacks=11&fake-stacks=11&from=1&controls=steps",
        ),
        Moral("At exactly 550\u{a0}g, the fake is the stack you never touched. *No extra weight is a clue too.*"),
    ],
};

const TWELVE: Section = Section {
    id: "twelve",
    title: "Twelve stacks",
    blocks: &[
        Text("Now there are twelve stacks of ten coins, and one of them is all fakes."),
        Ask(
            "Is there still a way with one weighing?",
            &[
                wrong("Yes, leave both new stacks out", "If the pan shows no extra weight, which of them is it?"),
                wrong("Yes, with cleverer counts", "Try to list twelve different counts that a stack could give."),
                right(
                    "No, however clever you are",
                    "A stack can give 0 to 10 coins. That is only 11 different counts.",
                ),
            ],
        ),
        Text(
            "So *two stacks must give the same count*, and the scale cannot tell them apart. It takes a second \
             weighing to split them.",
        ),
        figure("Step through both weighings.", "stacks=12&fake-stacks=12&from=1&controls=steps"),
        Ask(
            "How many such stacks could two weighings sort out?",
            &[
                wrong("22", "More. The first reading picks out a group, and the second picks a stack within it."),
                right("121", "The first picks one of 11 groups, and the second one of 11 stacks in that group."),
                wrong("Any number", "Each weighing has only 11 readings, so the pairs of readings run out too."),
            ],
        ),
        Moral("To find a limit, count. *You need at least as many possible results as possible answers.*"),
    ],
};

const ANY_FAKES: Section = Section {
    id: "any-fakes",
    title: "Any number of fakes",
    blocks: &[
        Text("The forger has been busy. There are four tall stacks, and *any of them may be fake*: none, some or all."),
        Ask(
            "You take 1, 2, 3 and 4 coins, and the scale reads 3\u{a0}g over. What is fake?",
            &[
                wrong("The third stack", "It could be. Could anything else put 3 fakes on the pan?"),
                wrong("The first two stacks", "They could be. Could anything else put 3 fakes on the pan?"),
                right(
                    "There is no telling",
                    "Both fit, as 1\u{a0}+\u{a0}2\u{a0}=\u{a0}3. Now every *group* of stacks needs a total of its own.",
                ),
            ],
        ),
        Ask(
            "Taking 1, 2, 4 and 8 works. Which count would work for a fifth stack?",
            &[
                wrong("13", "1 + 4 + 8 = 13, so the fifth stack would read just like those together."),
                wrong("15", "1 + 2 + 4 + 8 = 15, so the fifth stack would read just like all the others together."),
                right("16", "The others can make every total up to 15, and nothing more."),
            ],
        ),
        figure(
            "Step through it. Which counts make up the extra weight?",
            "stacks=5&coins=16&fake-count=any&fake-stacks=1,3,4&from=1&controls=steps",
        ),
        Moral("Double each time, and the extra weight spells out the fakes in *binary*: one yes or no for each stack."),
    ],
};

const INVENT: Section = Section {
    id: "invent",
    title: "Design your own",
    blocks: &[
        Text(
            "Now you set the trap. There are ten stacks again, but *perhaps none of them is fake*. Your counts are \
             checked against every possibility, and you are shown any two that read alike.",
        ),
        figure("Solve this one, then try the other goals.", "mode=invent&fake-count=0-1"),
        figure("Then see how the plans of this lesson measure up.", "mode=compare"),
    ],
};

/// It does not give away the other puzzle's plan.
const ENDING: Section = ending::section(&ending::blocks(
    "Your weighing is a short message, designed beforehand so that each possible fake reads differently. The \
         hats puzzle works the same way, with a prisoner’s word in place of a reading.",
));
