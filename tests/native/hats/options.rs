//! The hats options as people type them.

use hats_and_coins::figure::options::{OptionError, Options};
use hats_and_coins::puzzles::hats::options::HatsPuzzle;

use crate::request::{Puzzle, Request};

fn read(query: &str) -> Result<HatsPuzzle, OptionError> {
    match Request::read(&Options::from_query(&format!("puzzle=hats&{query}")))?.puzzle {
        Puzzle::Hats(puzzle) => Ok(puzzle),
        _ => panic!("{query} is about hats"),
    }
}

#[test]
fn untidy_options_mean_the_obvious_thing() {
    for (typed, clean) in [
        ("", "plan=parity&prisoners=100&colors=red,blue&counted=blue&even=blue&listeners=careful&seed=1"),
        ("colors=3", "colors=red,blue,green"),
        ("Colours=“Black and GRAY,”", "colors=black,grey"),
        ("colors=black; white;&hats=b;w;&slips=1;2;", "colors=black,white&hats=01&slips=1,2"),
        ("hats=rbBR", "hats=0110"),
        ("hats=0110 1001,", "hats=01101001"),
        ("hats=R, blue, b", "hats=011"),
        ("colors=red,blue,black&hats=R black", "colors=red,blue,black&hats=02"),
        ("colors=grey,white&hats=Gray W g", "colors=grey,white&hats=010"),
        ("prisoners=4&hats=0110", "hats=0110"),
        ("prisoners=10 000", "prisoners=10000"),
        ("counted=RED", "counted=red&even=red"),
        ("counted=0&even=b", "counted=red&even=blue"),
        ("slips=7 2, 7 and 3,", "slips=2,3,7"),
        ("slips=3-5,4–6,9", "slips=3,4,5,6,9"),
        ("slips=No. 4, no.7 and Nos. 9-10", "slips=4,7,9,10"),
        ("slips=from No. 3 to No. 5 and 7", "slips=3,4,5,7"),
        ("slips=between 3 and 5 and 7", "slips=3,4,5,7"),
        ("colors=black or white", "colors=black,white"),
        ("plan=Binary", "plan=count"),
        ("slips=None", ""),
        ("plan= Pairs &listeners=&counted=", "plan=pairs"),
        ("rule=say+red&plan=", "rule=say red"),
    ] {
        assert_eq!(read(typed), Ok(read(clean).unwrap()), "{typed}");
    }
}

#[test]
fn a_refusal_names_the_option_and_what_would_work() {
    let too_many_hats = format!("hats={}", "0".repeat(10_001));
    let too_many_for_a_rule = format!("rule=say red&hats={}", "0".repeat(201));
    for (query, option, advice) in [
        ("prisoners=1.5", "prisoners", "from 1 to 10,000"),
        ("colors=11", "colors", "from 2 to 10"),
        ("colors=red", "colors", "Name 2 to 10 of red, blue"),
        ("colors=red,teal", "colors", "There is no colour “teal”"),
        ("colors=grey,gray", "colors", "grey twice"),
        ("colors=red,blue,green,yellow,purple,orange,pink,brown,black,white,grey", "colors", "2 to 10"),
        ("hats=0120", "hats", "no colour number 2. Use red or blue, by name or as a colour number from 0 to 1."),
        ("hats=red,green", "hats", "“green” is not one of this puzzle’s colours"),
        ("colors=blue,black&hats=BBB", "hats", "“B” could be blue or black"),
        ("colors=blue,black&hats=blu", "hats", "“blu” is not one"),
        ("hats=1 red, 1 blue", "hats", "mixes numbers with names"),
        ("hats=,", "hats", "names no colour"),
        ("prisoners=5&hats=0110", "hats", "prisoners=\"5\""),
        (&too_many_hats, "hats", "up to 10,000"),
        ("plan=sum", "plan", "guess, majority, pairs, count or parity"),
        ("plan=count&colors=3", "plan", "two colours, not 3"),
        ("counted=green", "counted", "Use red or blue."),
        ("even=red,blue", "even", "Use red or blue."),
        ("listeners=deaf", "listeners", "careful, unaware or naive"),
        ("listeners=careful&plan=pairs", "listeners", "not with plan=\"pairs\""),
        ("counted=red&colors=3", "counted", "not with 3 colours"),
        ("even=red&rule=say red", "even", "not with a rule"),
        ("slips=0", "slips", "from 1 to 100"),
        ("hats=red or blue", "hats", "“or” is not one"),
        ("slips=3,-5", "slips", "“-5” is not a position"),
        ("slips=5-3", "slips", "“5-3” is not a position"),
        ("slips=1,000&prisoners=2000", "slips", "commas and spaces always separate"),
        ("slips=4294967297", "slips", "from 1 to 100"),
        ("plan=parity&rule=say red", "plan", "Remove either plan or rule"),
        ("rule=say red&colors=3", "colors", "A rule needs two colours"),
        ("rule=say red&prisoners=201", "prisoners", "up to 200"),
        (&too_many_for_a_rule, "hats", "up to 200"),
        ("rule=say red&colors=black,white", "rule", "“black”, “white”"),
        ("rule=if seen blue+heard blue is even say blue;say red", "rule", "becomes a space, so write “plus”"),
    ] {
        let error = read(query).unwrap_err();
        assert!(error.option == option && error.advice.contains(advice), "{query}: {error}");
        assert_eq!(
            Some(&*error.value),
            query
                .split('&')
                .find_map(|pair| pair.strip_prefix(&format!("{option}=")).map(|value| value.replace('+', " ")))
                .as_deref()
        );
    }
}
