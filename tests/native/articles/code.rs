//! Runs the very Python that each solution page shows.

use std::process::Command;

use serde_json::{Value as Json, json};

use super::{solution, solved};

/// The value of an `expression` after a page's program, which must print what its last line says.
fn evaluate(word: &str, expression: &str) -> Vec<Json> {
    let code = solution(word).code;
    let program = format!("{code}\nimport itertools, json\nprint(json.dumps({expression}))");
    let output = Command::new("python3").args(["-c", &program]).output().expect("Python 3 is needed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    let (shown, value) = printed.split_once('\n').unwrap();
    assert_eq!(code.lines().last().unwrap(), format!("# {}", shown.trim_end()));
    serde_json::from_str(value).unwrap()
}

#[test]
fn the_hats_program_calls_as_the_solver_does() {
    let short = "[hats for n in range(1, 10) for hats in itertools.product(['red', 'blue'], repeat=n)]";
    let long: Json = (1..=10).map(|seed| solved("hats", &format!("seed={seed}"))["hats"].clone()).collect();
    let cases = evaluate("hats", &format!("[(hats, play(list(hats))) for hats in {short} + {long}]"));
    assert_eq!(cases.len(), 1_022 + 10);
    for case in cases {
        assert_eq!(crate::cases::report(&json!({ "hats": case[0] })).unwrap()["calls"], case[1]);
    }
}

#[test]
fn the_coins_program_weighs_and_accuses_as_the_solver_does() {
    let cases = evaluate("coins", "[(fake, str(weigh(fake)), float(find(weigh(fake)))) for fake in STACKS]");
    assert_eq!(cases.len(), 10);
    for case in cases {
        let report = solved("coins", &format!("fake-stacks={}", case[0]));
        assert_eq!([&report["weighings"][0]["reading"], &report["accused"][0]], [&case[1], &case[2]]);
    }
}

#[test]
fn the_balances_program_weighs_and_accuses_as_the_solver_does() {
    let plan = "';'.join(' v '.join(str(sorted(pan))[1:-1] for pan in pans) for pans in PLAN)";
    let each = "for coin in range(1, 13) for way in WAYS";
    let cases = evaluate(
        "balance",
        &format!("[({plan}, f'{{coin}} {{way}}', weigh(coin, way), find(weigh(coin, way))) {each}]"),
    );
    assert_eq!(cases.len(), 24);
    for case in cases {
        let report =
            crate::cases::report(&json!({ "puzzle": "balance", "weigh": case[0], "fake-coin": case[1] })).unwrap();
        assert!(crate::cases::matches(&json!([report["accused"], report["accusedWay"]]), &case[3]));
        assert_eq!((&report["works"], &report["worstCase"]), (&json!(true), &json!(3.0)));
        for (weighing, tip) in report["weighings"].as_array().unwrap().iter().zip(case[2].as_array().unwrap()) {
            assert_eq!(weighing["result"], ["right", "level", "left"][(tip.as_i64().unwrap() + 1) as usize]);
        }
    }
}

#[test]
fn the_bits_program_sends_and_finds_as_the_solver_does() {
    let messages = "[m for n in range(1, 7) for m in itertools.product([0, 1], repeat=n)] + [[1, 0] * 13]";
    let found =
        "[failed_checks([bit ^ (at == flip) for at, bit in enumerate(send(m))]) for flip in range(len(send(m)))]";
    let cases = evaluate("bits", &format!("[(m, ''.join(map(str, send(m))), {found}) for m in {messages}]"));
    assert_eq!(cases.len(), 126 + 1);
    for case in cases {
        assert_eq!(crate::cases::report(&json!({ "puzzle": "bits", "bits": case[0] })).unwrap()["sent"], case[1]);
        assert_eq!(case[2], json!((1..=case[1].as_str().unwrap().len()).collect::<Vec<_>>()));
    }
}

#[test]
fn the_wise_mens_program_answers_as_the_solver_does() {
    let cases = evaluate("silence", "[(card, play(card)) for card in CARDS]");
    assert_eq!(cases.len(), 7);
    for case in cases {
        let report = crate::cases::report(&json!({ "puzzle": "silence", "hats": case[0] })).unwrap();
        let said = |index: usize| if report["knowsIn"][index] == 1.0 { case[0][index].clone() } else { json!("?") };
        assert_eq!(case[1], json!([said(0), said(1), said(2)]));
    }
}
