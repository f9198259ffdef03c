//! Every number and claim in the hats lesson.

use hats_and_coins::puzzles::hats::pages::codebook::Codebook;
use serde_json::{Value as Json, json};

use crate::request::HATS;

use super::audit::{Audit, says, solved};

fn guarantee(query: &str) -> Json {
    solved(HATS, query)["guaranteed"].clone()
}

pub fn check(id: &str, audit: &mut Audit) {
    let figures = audit.figures.clone();
    let seen = solved(HATS, "")["hats"].as_array().unwrap().len() - 1;
    match id {
        "try" | "be-a-prisoner" | "invent" | "parity-bit" => audit.poses(HATS, "prisoners=2"),
        "guessing" => {
            says!(audit, "✗ {0}: They free {0} on average", figures[0]["mean"]);
            says!(audit, "Guessing guarantees {}.", figures[0]["guaranteed"]);
        }
        "pairs" => {
            let pairs = solved(HATS, "plan=pairs");
            audit.poses(HATS, "");
            says!(audit, "through {} pairs", figures[0]["hats"].as_array().unwrap().len() / 2);
            says!(audit, "✓ {}:", pairs["guaranteed"]);
            says!(audit, "✗ {0}: They free {0} on average", pairs["mean"]);
            says!(audit, "Pairs guarantee {}.", pairs["guaranteed"]);
            assert_eq!(figures[0]["wrong"], json!([1.0, 5.0]), "one helper is lucky, and two are not");
        }
        "one-word" => {
            let (most, counted) = (guarantee("plan=majority"), guarantee("plan=count"));
            assert_eq!(most, guarantee("plan=pairs"));
            audit.poses(HATS, "");
            says!(audit, "sees {} hats", seen);
            says!(audit, "split {} to {}, so it guarantees {} again", seen - seen / 2, seen / 2, most);
            says!(audit, "Of {} hats, at least {} share", seen, most);
            says!(audit, "takes {} callers, and guarantees {}.", 100.0 - counted.as_f64().unwrap(), counted);
            assert_eq!(figures[0]["wrong"], json!([3.0, 5.0]), "those in the rarer colour lose out");
        }
        "three" => {
            let [none, first, second, both] = Codebook::CARDS.map(|hats| hats[0] + hats[1]);
            assert_eq!(first, second);
            says!(audit, "only {} things", Codebook::CARDS.len());
            says!(audit, "They are {} and {}. Where the hats differ the count is {},", none, both, first);
            says!(
                audit,
                "They are {0} and {1}, and the other cards have {2}. What sets {0} and {1}",
                none,
                both,
                first
            );
            audit.poses(HATS, "prisoners=3");
        }
        "hundred" => {
            says!(audit, "through {} calls", seen);
            says!(audit, "{} are certain", figures[0]["guaranteed"]);
            for seed in 0..20 {
                let run = solved(HATS, &format!("seed={seed}"));
                let calls = run["calls"].as_array().unwrap();
                let odd = calls[1..seen].iter().fold(calls[0] == "red", |odd, call| odd != (call == "blue"));
                assert_eq!(odd, run["hats"][seen] == "blue", "one running bit names the last hat");
            }
        }
        "limit" => {
            audit.poses(HATS, "");
            says!(audit, "So {} is not just good", guarantee(""));
        }
        "slips" => {
            assert_eq!((&figures[0]["wrong"], &figures[1]["wrong"]), (&json!([3.0]), &json!([3.0, 4.0])));
            says!(audit, "No. {} panics", figures[0]["wrong"][0]);
            says!(audit, "the {} ahead", figures[0]["hats"].as_array().unwrap().len() - 3);
            says!(audit, "✓ Only No. {}:", figures[1]["wrong"][1]);
        }
        "colours" => {
            audit.poses(HATS, "");
            says!(audit, "✗ {0}: Pairs still guarantee {0}.", guarantee("colors=3&plan=pairs"));
            says!(audit, "✗ {}: 2 signallers", seen - 1);
            says!(audit, "✓ {}:", guarantee("colors=3"));
            says!(audit, "With 10 colours, the guarantee is still {}.", guarantee("colors=10"));
            assert_eq!(solved(HATS, "colors=3&hats=012")["hats"], json!(["red", "blue", "green"]));
            assert_eq!(solved(HATS, "colors=3&hats=021")["calls"][0], "red");
            audit.says("red be 0, blue 1 and green 2");
            audit.says("0 comes after 2");
        }
        _ => panic!("nothing checks {id}"),
    }
}
