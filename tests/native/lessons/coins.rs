//! Every number and claim in the coins lesson.

use serde_json::{Value as Json, json};

use crate::request::COINS;

use super::audit::{Audit, says, shown, solved};

/// The first reading.
fn reading(report: &Json) -> f64 {
    shown(&report["weighings"][0]["reading"]).parse().unwrap()
}

fn works(query: &str) -> bool {
    solved(COINS, query)["works"] == true
}

/// The coins in each weighing.
fn coins(report: &Json) -> Vec<f64> {
    let total = |weighing: &Json| weighing["take"].as_array().unwrap().iter().flat_map(|part| part[1].as_f64()).sum();
    report["weighings"].as_array().unwrap().iter().map(total).collect()
}

pub fn check(id: &str, audit: &mut Audit) {
    let figures = audit.figures.clone();
    let real = |figure: &Json| coins(figure)[0] * 10.0;
    let plays_work: Vec<bool> = figures.iter().skip(1).map(|figure| figure["works"] == true).collect();
    match id {
        "start" | "try" | "compare" => {}
        "one-by-one" => {
            let worst = &figures[0]["worstCase"];
            assert_eq!(coins(&figures[0]).len().to_string(), shown(worst), "the figure shows the worst of luck");
            says!(audit, "✗ 5: After 5 weighings, {} stacks", 10.0 - coins(&figures[0])[..5].iter().sum::<f64>());
            says!(audit, "✓ {0}: Once {0} stacks", worst);
        }
        "halving" => {
            assert_eq!(coins(&figures[0]), [5.0, 2.0, 2.0, 1.0], "the suspects are 5, then 3, 2 and 1");
            audit.says("✗ 2: After 2 weighings, 3 stacks");
            audit.says("✗ 3: After 3 weighings, 2 stacks");
            says!(audit, "✓ {}: The suspects go from 10 to 5, 3, 2 and 1.", figures[0]["worstCase"]);
        }
        "reading" => {
            let (take, read) = (&figures[0]["weighings"][0]["take"], reading(&figures[0]));
            says!(audit, "takes {}, {} and {} coins", take[0][1], take[1][1], take[2][1]);
            says!(audit, "weigh {} g, but the scale reads {} g", real(&figures[0]), read);
            for stack in [1, 3] {
                let would = reading(&figures[stack]);
                says!(
                    audit,
                    "✗ Stack {}: If it were, the scale would read {} g, as it does here. But it read {} g",
                    stack,
                    would,
                    read
                );
            }
            let extra = read - real(&figures[0]);
            says!(audit, "✓ Stack {}: Each fake adds 1 g, so there are {} on", figures[2]["accused"][0], extra);
        }
        "one-weighing" | "invent" => assert!(figures[1]["worstCase"] == 1.0 && plays_work == [true]),
        "plan" => {
            let (take, read) = (&figures[0]["weighings"][0]["take"], reading(&figures[0]));
            says!(audit, "Stack {} gives {} coin, stack {} gives {},", take[0][0], take[0][1], take[1][0], take[1][1]);
            says!(audit, "should make {} g, but reads {} g", real(&figures[0]), read);
            says!(audit, "✓ Stack {0}: {1} + {0} = {2}.", figures[1]["accused"][0], real(&figures[0]), read);
            for figure in &figures[2..] {
                says!(
                    audit,
                    "✗ Stack {0}: If it were, its {0} fakes would make {1} g",
                    figure["accused"][0],
                    reading(figure)
                );
            }
        }
        "heavier" => {
            let extra = reading(&figures[0]) - real(&figures[0]);
            says!(audit, "read {} g, where real coins make {} g", reading(&figures[0]), real(&figures[0]));
            says!(audit, "✓ Stack {0}: Each fake now adds 2 g, and {1} ÷ 2 = {0}.", figures[2]["accused"][0], extra);
            for figure in [&figures[1], &figures[3]] {
                let (stack, read) = (&figure["accused"][0], reading(figure));
                says!(audit, "✗ Stack {0}: If it were, its {0} fakes would add 2 g each and make {1} g", stack, read);
            }
        }
        "parity-bit" => says!(audit, "so that {} groups", figures[0]["sent"].as_str().unwrap().len() - "1011".len()),
        "repair" => {
            let flipped = |figure: &Json| {
                let [sent, received] = ["sent", "received"].map(|word| figure[word].as_str().unwrap().chars());
                1 + sent.zip(received).position(|(sent, received)| sent != received).unwrap()
            };
            assert_eq!([0, 3].map(|index| flipped(&figures[index])), [2 | 4; 2]);
            audit.says("checks 2 and 4 came out odd");
            says!(audit, "✓ Bit {0}: Only bit {0} is in just those checks: 2 + 4 = {0}.", flipped(&figures[3]));
            for figure in &figures[1..3] {
                says!(audit, "✗ Bit {0}: If it were, only check {0} would be odd", flipped(figure));
            }
        }
        "end" => assert_eq!(figures[0]["worstCase"], 1.0),
        "eleven" => {
            assert_eq!((plays_work, &figures[3]["worstCase"]), (vec![false, false, true], &json!(1.0)));
            says!(audit, "At exactly {} g", reading(&figures[3]));
            audit.says("Then 2 stacks give");
        }
        "twelve" => {
            assert!(plays_work == [true, false, false] && figures[0]["provenFewest"] == true);
            says!(audit, "0 to 10 coins. That is only {} counts, so 2 stacks", most_stacks(1));
            audit.says("Leave 2 stacks out: With no extra weight, which of those 2");
            audit.says("again from 1:");
        }
        "two-weighings" => {
            assert!(figures[0]["works"] == true && coins(&figures[0]) == [55.0, 1.0]);
            audit.says("leave stacks 11 and 12 out");
            says!(audit, "from {0} groups, and the next from {0} stacks", most_stacks(1));
            says!(audit, "So 2 can sort out {} stacks", most_stacks(2));
        }
        "any-fakes" => {
            let extra = reading(&figures[0]) - real(&figures[0]);
            assert!(figures.iter().all(|figure| reading(figure) == reading(&figures[0])));
            says!(audit, "take 1, 2, 3 and 4 coins, and they are {} g too heavy", extra);
            says!(audit, "put {} fakes", extra);
            says!(audit, "✗ Stack {}:", figures[1]["fakeStacks"][0]);
            says!(audit, "✗ Stacks {} and {}:", figures[2]["fakeStacks"][0], figures[2]["fakeStacks"][1]);
            says!(audit, "Both fit, as 1 + 2 = {}.", extra);
        }
        "doubling" => {
            assert!(works("stacks=4&fake-count=any&take=1,2,4,8") && plays_work == [false, false, true]);
            audit.says("With 1, 2, 4 and 8 coins, every group");
            let fifth = |index: usize| &figures[index]["weighings"][0]["take"][4][1];
            says!(audit, "✗ {}: 1 + 4 + 8 = {},", fifth(1), 1 + 4 + 8);
            says!(audit, "✗ {}: 1 + 2 + 4 + 8 = {},", fifth(2), 1 + 2 + 4 + 8);
            assert_eq!(figures[3]["accused"], json!([1.0, 3.0, 5.0]));
            let extra = reading(&figures[3]) - real(&figures[3]);
            says!(audit, "✓ {0}: Double each time. Here the extra {1} g can only be 1 + 4 + {0},", fifth(3), extra);
        }
        _ => panic!("nothing checks {id}"),
    }
}

/// The most stacks that so many weighings can sort out.
fn most_stacks(weighings: u32) -> u32 {
    (1..)
        .find(|stacks| solved(COINS, &format!("stacks={}", stacks + 1))["worstCase"] == f64::from(weighings + 1))
        .unwrap()
}
