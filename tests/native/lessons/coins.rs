//! Every number and claim in the coins lesson.

use serde_json::{Value as Json, json};

use crate::request::COINS;

use super::audit::{Audit, says, shown, solved};

/// The first reading.
fn reading(query: &str) -> u32 {
    shown(&solved(COINS, query)["weighings"][0]["reading"]).parse().unwrap()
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
    match id {
        "try" => {
            let three = |fake| reading(&format!("take=1,1,1,0,0,0,0,0,0,0&fake-stacks={fake}"));
            assert!(three(1) == three(2) && three(2) == three(3));
            says!(audit, "3 coins, from 3 different stacks. The scale reads {} g", three(1));
            says!(audit, "would read {} g", three(2));
            says!(audit, "would make {} g", three(4));
            audit.says("2 pans");
        }
        "one-by-one" => {
            let worst = &figures[0]["worstCase"];
            assert_eq!(coins(&figures[0]).len().to_string(), shown(worst), "the figure shows the worst of luck");
            says!(audit, "✗ 5: The average is {}.", figures[0]["mean"]);
            says!(audit, "✓ {0}: Once {0} stacks", worst);
            says!(audit, "Suppose that {} stacks have proved real", worst);
            says!(audit, "up to {} weighings", worst);
        }
        "halving" => {
            let worst = &figures[0]["worstCase"];
            let (hit, miss) = (reading("plan=halving&fake-stacks=1"), reading("plan=halving&fake-stacks=10"));
            says!(audit, "{} stacks together. At {} g the fake is among them, and at {} g", miss / 10, hit, miss);
            assert_eq!(coins(&figures[0]), [5.0, 2.0, 2.0, 1.0], "the suspects are 5, then 3, 2 and 1");
            says!(audit, "✓ {}: The suspects go from 10 to 5, 3, 2 and 1.", worst);
            says!(audit, "up to {} weighings", worst);
            assert_eq!(coins(&solved(COINS, "plan=halving&fake-stacks=1")).len(), 3);
            says!(audit, "✗ 3: Sometimes. But 3 yes-or-no answers can tell only {} stacks", 1 << 3);
            audit.says("✗ 5: Fewer");
        }
        "reading" => {
            let [first, second, third] =
                [1, 2, 3].map(|fake| reading(&format!("stacks=3&take=2,5,3&fake-stacks={fake}")));
            let take = &figures[1]["weighings"][0]["take"];
            assert_eq!((shown(&figures[0]["worstCase"]), &figures[1]["accused"]), ("1".into(), &json!([2.0])));
            let real = coins(&figures[1])[0] * 10.0;
            says!(audit, "takes {}, {} and {} coins", take[0][1], take[1][1], take[2][1]);
            says!(audit, "weigh {} g, but the scale reads {} g", real, second);
            says!(audit, "gave {} coins. If those were fakes, the scale would read {} g", take[0][1], first);
            says!(audit, "gave {} coins. If those were fakes, the scale would read {} g", take[2][1], third);
            says!(audit, "✓ The second: Each fake adds 1 g, so there are {} fakes", f64::from(second) - real);
            says!(audit, "gave {} coins", take[1][1]);
        }
        "one-weighing" => {
            let (total, take) = (coins(&figures[1])[0], &figures[1]["weighings"][0]["take"]);
            assert_eq!(shown(&figures[1]["worstCase"]), "1");
            says!(audit, "{} coin from the first stack, {} from the second", take[0][1], take[1][1]);
            says!(audit, "makes {} coins, which would weigh {} g", total, total * 10.0);
            let clumsy = reading("fake-weight=12&fake-stacks=3");
            let extra = f64::from(clumsy) - total * 10.0;
            says!(audit, "fakes of 12 g. The same {} coins read {} g", total, clumsy);
            says!(audit, "✓ Stack 3: Each fake now adds {0} g, and {1} ÷ {0} = 3", extra / 3.0, extra);
            says!(audit, "✗ Stack {0}: It is {0} g over", extra);
        }
        "eleven" => {
            assert_eq!((shown(&figures[0]["worstCase"]), &figures[0]["accused"]), ("1".into(), &json!([11.0])));
            assert!(!works("stacks=11&take=1,2,3,4,5,6,7,8,9,10,10"));
            says!(audit, "At exactly {} g", figures[0]["weighings"][0]["reading"]);
            audit.says("2 stacks give 10 coins each");
            audit.says("1 coin from the first, 2 from the second");
        }
        "twelve" => {
            let needs = |stacks: u32| shown(&solved(COINS, &format!("stacks={stacks}"))["worstCase"]);
            let most = |weighings| (1..).find(|stacks| needs(stacks + 1) != weighings && needs(*stacks) == weighings);
            assert!(figures[0]["provenFewest"] == true && coins(&figures[0]).len() == 2);
            says!(audit, "0 to 10 coins. That is only {} different counts", most("1").unwrap());
            says!(audit, "✓ {}: The first picks one of {} groups", most("2").unwrap(), most("1").unwrap());
            says!(audit, "the second one of {} stacks", most("1").unwrap());
            says!(audit, "only {} readings", most("1").unwrap());
            says!(audit, "could {} weighings", figures[0]["worstCase"]);
            audit.says("2 stacks must give the same count");
            audit.says("✗ 22: More.");
        }
        "any-fakes" => {
            let over = |fakes| reading(&format!("stacks=4&fake-count=any&take=1,2,3,4&fake-stacks={fakes}")) - 100;
            assert_eq!(over("3"), over("1,2"));
            says!(audit, "take 1, 2, 3 and 4 coins, and the scale reads {} g over", over("3"));
            says!(audit, "put {} fakes", over("3"));
            says!(audit, "✓ There is no telling: Both fit, as 1 + 2 = {}.", over("1,2"));
            audit.says("The first 2 stacks");
            audit.poses(COINS, "stacks=4");
            assert!(works("stacks=4&fake-count=any&take=1,2,4,8"));
            audit.says("Taking 1, 2, 4 and 8 works");
            let fifth = (1..).find(|count| works(&format!("stacks=5&coins=99&fake-count=any&take=1,2,4,8,{count}")));
            says!(audit, "✓ {}: The others can make every total up to {},", fifth.unwrap(), fifth.unwrap() - 1);
            says!(audit, "✗ {0}: 1 + 4 + 8 = {0},", 1 + 4 + 8);
            says!(audit, "✗ {0}: 1 + 2 + 4 + 8 = {0},", 1 + 2 + 4 + 8);
            assert_eq!(coins(&figures[0]), [31.0], "the figure doubles its counts");
        }
        "invent" => {
            assert_eq!(shown(&figures[0]["worstCase"]), "1");
            audit.says("any 2 that read alike");
        }
        "parity-bit" => {
            audit.says("flips 2 bits");
            audit.says("which 2");
        }
        _ => panic!("nothing checks {id}"),
    }
}
