//! Every number and claim in the hats lesson.

use hats_and_coins::puzzles::hats::pages::lesson::codebook::Codebook;
use serde_json::{Value as Json, json};

use super::audit::{Audit, says, solved};
use crate::request::HATS;

fn guarantee(query: &str) -> Json {
    solved(HATS, query)["guaranteed"].clone()
}

pub fn check(id: &str, audit: &mut Audit) {
    let figures = audit.figures.clone();
    let wrong = |index: usize| -> Vec<f64> { serde_json::from_value(figures[index]["wrong"].clone()).unwrap() };
    let is_worst_day = |figure: &Json| figure["survivors"] == figure["guaranteed"];
    match id {
        "start" => audit.poses(HATS, "prisoners=3"),
        "try" | "plan" | "be-a-prisoner" | "invent" | "compare" => {}
        "guessing" => {
            says!(audit, "✗ {0}: {0} is the average.", figures[0]["mean"]);
            assert!(figures.iter().all(|figure| figure["survivors"] == 0.0 && is_worst_day(figure)));
        }
        "pairs" => assert_eq!([1, 2, 3].map(|answer| wrong(answer).contains(&2.0)), [true, false, true]),
        "pairs-guarantee" => {
            assert!(figures.iter().all(is_worst_day));
            says!(
                audit,
                "✓ {}: One in each pair. That makes {} of 100",
                figures[0]["guaranteed"],
                guarantee("plan=pairs")
            );
            says!(audit, "✗ {}:", figures[0]["guaranteed"].as_f64().unwrap() + 1.0);
        }
        "one-word" => {
            assert_eq!((wrong(1), wrong(2)), (vec![1.0, 2.0, 3.0], vec![2.0, 5.0]), "the callers, then the reds");
            says!(audit, "takes {0} callers, and all {0} gamble", 6.0 - figures[1]["guaranteed"].as_f64().unwrap());
        }
        "three" => {
            audit.poses(HATS, "prisoners=3");
        }
        "even" => {
            let [none, first, second, both] = Codebook::CARDS.map(|hats| hats[0] + hats[1]);
            assert_eq!(first, second);
            says!(audit, "They have {} and {}, and the others have {}.", none, both, first);
        }
        "hundred" => says!(audit, "{} are certain", figures[0]["guaranteed"]),
        "limit" => {
            says!(audit, "sure of more than {}.", guarantee(""));
            audit.says("these 2 lines");
        }
        "parity-bit" => {
            let ones = |word: &Json| word.as_str().unwrap().matches('1').count();
            assert_eq!((&figures[0]["received"], &figures[1]["received"]), (&json!("10?11"), &json!("10011")));
            audit.says("the number of 1s even. Bit 3 got lost.");
            says!(audit, "✗ 0: With a 0 there, the 1s do not pair up: there are {}.", ones(&figures[1]["received"]));
            says!(audit, "✓ 1: That makes {} 1s", ones(&figures[2]["repaired"]));
            assert_eq!(figures[2]["recovered"], true);
        }
        "end" => says!(audit, "One word saves {}.", figures[0]["survivors"]),
        "slips" => {
            assert_eq!(wrong(0), [3.0]);
            says!(audit, "the {} ahead", figures[0]["hats"].as_array().unwrap().len() - 3);
        }
        "unnoticed" => {
            assert_eq!(wrong(0), [3.0, 4.0]);
            says!(audit, "✓ Only No. {}:", wrong(0)[1]);
        }
        "colours" => {
            assert_eq!(solved(HATS, "colors=3&hats=012")["hats"], json!(["red", "blue", "green"]));
            assert_eq!(solved(HATS, "colors=3&hats=021")["calls"][0], "red");
            audit.says("Red is 0, blue 1 and green 2.");
            audit.says("a clock with 2 hours");
        }
        "clock" => {
            assert!(is_worst_day(&figures[0]));
            says!(audit, "✗ {}: That is what guessing frees", solved(HATS, "colors=10&plan=guess")["mean"]);
            says!(audit, "✗ {}: They need no extra signals", 100 - (10 - 1));
            says!(audit, "✓ {}:", figures[0]["guaranteed"]);
        }
        _ => panic!("nothing checks {id}"),
    }
}
