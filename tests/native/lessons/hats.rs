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
    if audit.has("The plan: No. 1 calls") {
        let signal = |hats| solved(HATS, hats)["calls"][0].clone();
        assert_eq!([signal("hats=RBB"), signal("hats=RBR")], ["blue", "red"]);
        audit.says("calls “blue” on seeing an even number of blue hats, and “red” on seeing an odd number");
    }
    match id {
        "start" => audit.poses(HATS, "prisoners=3"),
        "try" | "plan" | "compare" => {}
        "invent" => assert_eq!([1, 2].map(|example| figures[example]["guaranteed"].clone()), [0.0, 50.0]),
        "be-a-prisoner" => {
            assert_eq!(figures[0]["hats"], json!(["blue", "blue", "red", "blue"]));
            assert_eq!((&figures[0]["calls"], wrong(1), wrong(2)), (&figures[0]["hats"], vec![], vec![3.0]));
            audit.says("✓ Red: You heard one blue hat and you see one. 2 is already even");
            audit.says("✗ Blue: Then No. 1 would see 3 blue hats: No. 2’s, yours and No. 4’s. But 3 is odd.");
        }
        "guessing" => {
            says!(audit, "✗ {0}: {0} is the average.", figures[0]["mean"]);
            assert!(figures.iter().all(|figure| figure["survivors"] == 0.0 && is_worst_day(figure)));
        }
        "pairs" => {
            assert_eq!([1, 2, 3].map(|answer| wrong(answer).contains(&2.0)), [true, false, true]);
            says!(audit, "saves {} of the 100", guarantee("plan=pairs"));
        }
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
            says!(audit, "takes {0} calls, and all {0} may be wrong", 6.0 - figures[1]["guaranteed"].as_f64().unwrap());
        }
        "three" => {
            audit.poses(HATS, "prisoners=3");
        }
        "even" => {
            let [none, first, second, both] = Codebook::CARDS.map(|hats| hats[0] + hats[1]);
            assert_eq!([first % 2, second % 2], [1, 1]);
            says!(audit, "They have {0} and {1} blue hats, and {0} is an even number too.", none, both);
            audit.says("the 2 hats match");
            audit.says("the 2 “blue” cards");
        }
        "hundred" => says!(audit, "{} are sure", figures[0]["guaranteed"]),
        "limit" => {
            says!(audit, "No plan is sure to free all {}.", guarantee("").as_f64().unwrap() + 1.0);
            audit.says("these 2 lines");
        }
        "end" => says!(audit, "One call saves {}.", figures[0]["survivors"]),
        "slips" => {
            assert_eq!(wrong(0), [3.0]);
            says!(audit, "the {} prisoners ahead", figures[0]["hats"].as_array().unwrap().len() - 3);
        }
        "unnoticed" => {
            assert_eq!(wrong(0), [3.0, 4.0]);
            says!(audit, "✓ Only No. {}:", wrong(0)[1]);
        }
        "colours" => {
            assert_eq!(solved(HATS, "colors=red,blue,yellow&hats=012")["hats"], json!(["red", "blue", "yellow"]));
            assert_eq!(solved(HATS, "colors=red,blue,yellow&hats=021")["calls"][0], "red");
            audit.says("red (0), blue (1) or yellow (2).");
            audit.says("a clock marked 0, 1, 2,");
        }
        "clock" => {
            assert!(is_worst_day(&figures[0]));
            says!(audit, "✗ {}: That is what guessing frees", solved(HATS, "colors=10&plan=guess")["mean"]);
            says!(audit, "✗ {}: They need only one signal", 100 - (10 - 1));
            says!(audit, "✓ {}:", figures[0]["guaranteed"]);
        }
        _ => panic!("nothing checks {id}"),
    }
}
