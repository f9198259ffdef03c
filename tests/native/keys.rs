//! Keys that are misspelt, or that belong to somebody else.

use hats_and_coins::puzzles::ALL;

/// The options that a query gives, and the keys that it is warned about.
fn read(query: &str, implied: Option<&str>) -> (String, Vec<String>) {
    let (options, warnings) = ALL.catalog.options_and_warnings(query, implied.unwrap_or_default());
    (options.to_query(), warnings.into_iter().map(|warning| warning.option).collect())
}

#[test]
fn a_key_that_plainly_means_one_option_is_understood() {
    for (typed, clean) in [
        ("prisoner=5&color=black,white", "prisoners=5&colors=black,white"),
        ("colour=3", "colors=3"),
        ("fakeWeight=9&fake_count=2&Genuine Weight=8", "genuine-weight=8&fake-weight=9&fake-count=2"),
        ("fakestack=3&fake–weights=9", "fake-weight=9&fake-stacks=3"),
        ("prisonrs=5&listners=naive", "prisoners=5&listeners=naive"),
        ("stakcs=5&auto-play", "stacks=5&autoplay=true"),
        ("slip=150&prisoner=200", "prisoners=200&slips=150"),
        ("\u{200b}ｓｅｅｄ=7", "seed=7"),
    ] {
        assert_eq!(read(typed, None), (clean.into(), Vec::new()), "{typed}");
    }
}

#[test]
fn any_other_key_that_was_meant_for_the_puzzle_is_ignored_with_a_warning() {
    for (typed, kept, key) in [
        ("color=teal&prisoner=5", "prisoners=5", "color"),
        ("prisoners=5&prisoner=7", "prisoners=5", "prisoner"),
        ("prisoner=7&prisoners=5", "prisoners=5", "prisoner"),
        ("prisoner=5&hats=011", "hats=011", "prisoner"),
        ("puzzle=hats&stack=5", "puzzle=hats", "stack"),
        ("views=1200", "", "views"),
        ("fakes=2", "", "fakes"),
        ("sped=2", "", "sped"),
        ("steps=2", "", "steps"),
        ("real-weight=2", "", "real-weight"),
        ("numPrisoners=2", "", "numPrisoners"),
    ] {
        assert_eq!(read(typed, None), (kept.into(), vec![key.into()]), "{typed}");
    }
    assert_eq!(read("stack=5", Some("hats")), (String::new(), vec!["stack".into()]));
}

#[test]
fn a_misspelt_key_is_not_blamed_for_another_option() {
    assert_eq!(read("prisoner=5&theme=sepia", None), ("prisoners=5&theme=sepia".into(), Vec::new()));
}

#[test]
fn the_keys_of_pages_frameworks_and_trackers_are_ignored_in_silence() {
    let keys = "class id style title slot role part is dir hidden inert tabindex form name type width height \
                nonce popover autofocus inputmode contenteditable translate itemprop data-seed data-prisoners \
                aria-label aria-controls onclick onpuzzle-step _ngcontent-c12 ng-reflect-stacks v-cloak :prisoners \
                [stacks] @puzzle-end x-data hx-get wire:id client:load key ref utm_source utm_content fbclid gclid \
                msclkid mc_cid igshid _ga si s t source state code page feed event tos versions amp";
    for key in keys.split(' ') {
        assert_eq!(read(&format!("{key}=2"), None), (String::new(), Vec::new()), "{key}");
    }
}
