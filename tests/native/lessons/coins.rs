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
    let take = |figure: &Json, index: usize| figure["weighings"][0]["take"][index].clone();
    if audit.has("from stack 1, 2 from stack 2") {
        let rises =
            |figure| (0..10).all(|index| take(figure, index) == json!([index as f64 + 1.0, index as f64 + 1.0]));
        assert!(figures.iter().any(rises));
        audit.says("You take 1 coin from stack 1, 2 from stack 2, and so on.");
    }
    match id {
        "start" | "try" | "compare" => {}
        "one-by-one" => {
            let worst = &figures[0]["worstCase"];
            assert_eq!(coins(&figures[0]).len().to_string(), shown(worst), "the figure shows the worst of luck");
            says!(audit, "✗ 5: After 5 weighings, {} stacks", 10.0 - coins(&figures[0])[..5].iter().sum::<f64>());
            says!(audit, "✓ {0}: If {0} stacks are real", worst);
        }
        "halving" => {
            assert_eq!(coins(&figures[0]), [5.0, 2.0, 2.0, 1.0], "the suspects are 5, then 3, 2 and 1");
            audit.says("✗ 2: After 2 weighings, 3 stacks");
            audit.says("✗ 3: After 3 weighings, 2 stacks");
            says!(audit, "✓ {}: First 10 stacks could be fake, then 5, 3, 2 and 1.", figures[0]["worstCase"]);
        }
        "reading" => {
            let (take, read) = (&figures[0]["weighings"][0]["take"], reading(&figures[0]));
            says!(audit, "takes {}, {} and {} coins", take[0][1], take[1][1], take[2][1]);
            says!(audit, "weigh {} g, but the scale reads {} g", real(&figures[0]), read);
            for stack in [1, 3] {
                let would = reading(&figures[stack]);
                says!(
                    audit,
                    "✗ Stack {0}: If stack {0} were fake, the scale would read {1} g, as you see here. But it read {2} g",
                    stack,
                    would,
                    read
                );
            }
            let extra = read - real(&figures[0]);
            says!(
                audit,
                "✓ Stack {0}: Each fake adds 1 g, so {1} g extra means {1} fakes.",
                figures[2]["accused"][0],
                extra
            );
            says!(audit, "took {} coins from stack {}.", take[1][1], figures[2]["accused"][0]);
        }
        "one-weighing" | "invent" => assert!(figures[1]["worstCase"] == 1.0 && plays_work == [true]),
        "plan" => {
            let extra = reading(&figures[0]) - real(&figures[0]);
            says!(audit, "would weigh {} g, but the scale reads {} g", real(&figures[0]), reading(&figures[0]));
            says!(
                audit,
                "✓ Stack {0}: {1} g extra means {1} fakes, and you took {1} coins from stack {0}.",
                figures[1]["accused"][0],
                extra
            );
            for figure in &figures[2..] {
                says!(
                    audit,
                    "✗ Stack {0}: If stack {0} were fake, the scale would read {1} g",
                    figure["accused"][0],
                    reading(figure)
                );
            }
        }
        "heavier" => {
            let extra = reading(&figures[0]) - real(&figures[0]);
            says!(audit, "would weigh {} g, but the scale reads {} g", real(&figures[0]), reading(&figures[0]));
            says!(
                audit,
                "✓ Stack {0}: Each fake now adds 2 g, so {1} g extra means {0} fakes.",
                figures[2]["accused"][0],
                extra
            );
            for figure in [&figures[1], &figures[3]] {
                let (stack, read) = (&figure["accused"][0], reading(figure));
                says!(
                    audit,
                    "✗ Stack {0}: If stack {0} were fake, its {0} coins would add 2 g each, and the scale would read {1} g",
                    stack,
                    read
                );
            }
        }
        "end" => assert_eq!(figures[0]["worstCase"], 1.0),
        "eleven" => {
            assert_eq!((plays_work, &figures[3]["worstCase"]), (vec![false, false, true], &json!(1.0)));
            says!(audit, "reads exactly {} g", reading(&figures[3]));
            audit.says("You take 1 to 10 coins");
            for figure in &figures[1..3] {
                says!(audit, "a fake stack {} and a fake stack 11 give the same reading", take(figure, 10)[1]);
            }
        }
        "twelve" => {
            assert!(plays_work == [true, false, false] && figures[0]["provenFewest"] == true);
            says!(audit, "0 to 10 coins from a stack. That is only {} choices", most_stacks(1));
            audit.says("Leave 2 stacks out: If there is no extra weight, you cannot tell which of those 2");
            says!(audit, "again from 1: Then a fake stack {} and a fake stack 12 give", take(&figures[3], 11)[1]);
        }
        "two-weighings" => {
            assert!(figures[0]["works"] == true && coins(&figures[0]) == [55.0, 1.0]);
            audit.says("leave out stacks 11 and 12");
            says!(audit, "Make {0} groups of {0} stacks", most_stacks(1));
            says!(audit, "So 2 weighings are enough for {} stacks", most_stacks(2));
        }
        "any-fakes" => {
            let extra = reading(&figures[0]) - real(&figures[0]);
            assert!(figures.iter().all(|figure| reading(figure) == reading(&figures[0])));
            says!(audit, "take 1, 2, 3 and 4 coins, and get {} g extra", extra);
            says!(audit, "put {} fakes", extra);
            says!(audit, "✗ Stack {}:", figures[1]["fakeStacks"][0]);
            says!(audit, "✗ Stacks {} and {}:", figures[2]["fakeStacks"][0], figures[2]["fakeStacks"][1]);
            says!(audit, "Both are possible, as 1 + 2 = {}.", extra);
        }
        "doubling" => {
            assert!(works("stacks=4&fake-count=any&take=1,2,4,8") && plays_work == [false, false, true]);
            assert!(works("stacks=5&coins=16&fake-count=any&take=1,2,4,8,16"));
            audit.says("These stacks hold 16 coins each. Any may be fake. You take 1, 2, 4 and 8 from the first 4.");
            let fifth = |index: usize| &figures[index]["weighings"][0]["take"][4][1];
            says!(audit, "✗ {}: 1 + 4 + 8 = {}. So stacks 1, 3 and 4 together", fifth(1), 1 + 4 + 8);
            says!(audit, "✗ {}: 1 + 2 + 4 + 8 = {}. So the first 4 together", fifth(2), 1 + 2 + 4 + 8);
            assert_eq!(figures[3]["accused"], json!([1.0, 3.0, 5.0]));
            let extra = reading(&figures[3]) - real(&figures[3]);
            says!(
                audit,
                "✓ {0}: Double each time. Here {1} g extra can only be 1 + 4 + {0}: stacks 1, 3 and 5",
                fifth(3),
                extra
            );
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
