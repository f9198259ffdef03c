//! The options as people type them, and as a touch or the sandbox changes them.

use hats_and_coins::figure::options::{Name, Options};
use hats_and_coins::figure::{Action, Move, Notes};
use hats_and_coins::puzzles::ALL;
use hats_and_coins::puzzles::bits::options::{Edit, names};
use hats_and_coins::teaching::sandbox::{Adjustment, FormMemory};

use super::{LONGEST, read};
use crate::reader::Reader;

#[test]
fn untidy_options_mean_what_tidy_ones_do() {
    for (typed, tidy) in [
        ("bits=0010 1101", "bits=00101101"),
        ("bits=“1, 0, 0”", "bits=100"),
        ("bits=0b1100_0001", "bits=11000001"),
        ("bit=11&flip=2", "bits=11&flips=2"),
        ("flips=5 and 3,", "flips=3,5"),
        ("flips=Bits 2 to 4", "flips=2,3,4"),
        ("flips=%235", "flips=5"),
        ("flips=NONE&erased=none", "flips=none"),
        ("plan=Parity bit&erased=bit 3&flips=none", "plan=parity&erased=3"),
        ("plan=Odd parity", "plan=parity&parity=odd"),
        ("plan=even parity bit&parity=even", "plan=parity"),
        ("parity=Odd Parity&order=RTL", "parity=odd&order=right-to-left"),
        ("order=from the right", "order=right-to-left"),
        ("plan=2D parity&bits=101 / 110 / 001&order=left to right", "plan=grid&bits=101110001"),
        ("plan=grid&bits=[[1,0],%0A[1,1]]", "plan=grid"),
        ("received=110 0010.", "received=1100010"),
        ("received=any&bits=0110&flips=5", "received=1100010"),
        ("plan=parity&erased=Any&seed=2", "plan=parity&erased=1"),
    ] {
        assert_eq!(read(typed), Ok(read(tidy).unwrap()), "{typed}");
    }
    assert_eq!(read(&format!("bits={LONGEST}&flips=31")).unwrap().setup.length(), 31);
}

#[test]
fn a_refusal_names_the_option_and_the_cause() {
    for (query, option, cause) in [
        ("bits=8", "bits", "“8” is not a bit"),
        ("bits=1O1", "bits", "“O” is not a bit"),
        ("bits=,", "bits", "1 to 26 bits"),
        (&format!("bits={LONGEST}1"), "bits", "1 to 26 bits"),
        ("flips=0", "flips", "from 1 to 7"),
        ("flips=8", "flips", "from 1 to 7"),
        ("flips=and", "flips", "from 1 to 7"),
        ("flips=99999999999999999999999", "flips", "from 1 to 7"),
        ("plan=parity&flips=6", "flips", "from 1 to 5"),
        ("flips=2-4,3", "flips", "3 twice"),
        ("flips=1,2,3,4,5,6,7,1", "flips", "1 twice"),
        ("erased=3", "erased", "plan=\"parity\""),
        ("plan=parity&erased=6", "erased", "from 1 to 5"),
        ("plan=parity&erased=1,2", "erased", "only one gap"),
        ("plan=parity&erased=1&flips=2", "erased", "Remove one"),
        ("plan=pairs", "plan", "parity, hamming or grid"),
        ("parity=mark", "parity", "even or odd"),
        ("plan=odd parity&parity=even", "parity", "the other parity"),
        ("plan=grid&bits=10110", "bits", "4, 9, 16 or 25 bits, to fill a square. This message has 5."),
        ("plan=grid&bits=1", "bits", "4, 9, 16 or 25"),
        ("plan=grid&parity=odd", "parity", "always even"),
        ("plan=grid&order=rtl", "order", "from the left"),
        ("plan=grid&erased=2", "erased", "plan=\"parity\""),
        ("received=11000101", "received", "is 7 or 9."),
        ("received=1", "received", "is 3."),
        ("plan=grid&received=1100010", "received", "is 9."),
        ("received=11O0010", "received", "“O” is not a bit"),
        ("received=1100010&flips=2", "received", "in place of flips"),
        ("received=11?0010", "received", "plan=\"parity\""),
        ("plan=parity&received=1??0", "received", "only one gap"),
        ("mode=invent", "mode", "watch or try"),
        ("stacks=3", "stacks", "another puzzle"),
    ] {
        let error = read(query).unwrap_err();
        assert!(error.option == option && error.advice.contains(cause), "{query}: {error}");
    }
}

#[test]
fn its_keys_mean_nothing_in_a_link_that_does_not_name_it() {
    for (query, element, kept) in [
        ("bits=64&flips=2&erased=1&message=hi", "", ""),
        ("prisoners=5&bits=64&flip=2", "", "prisoners=5"),
        ("bits=64&plan=parity", "hats", "plan=parity"),
    ] {
        let (options, warnings) = ALL.catalog.options_and_warnings(query, element);
        assert_eq!((&*options.to_query(), warnings), (kept, Vec::new()), "{query}");
    }
}

#[test]
fn a_touch_changes_the_message_or_the_noise() {
    for (query, edit, expected) in [
        ("", Edit::Message(2), "bits=1111"),
        ("order=rtl", Edit::Message(1), "bits=1010&order=rtl"),
        ("received=1100010", Edit::Noise(7), "received=1100011"),
        ("received=1100010&order=rtl", Edit::Noise(7), "received=0100010&order=rtl"),
        ("bits=0110&flips=5&received=any", Edit::Noise(1), "received=0100010"),
        ("plan=parity&received=10?11", Edit::Noise(2), "plan=parity&received=1%3F111"),
        ("flips=5", Edit::Noise(2), "flips=2,5"),
        ("flips=5", Edit::Noise(5), "flips=none"),
        ("plan=parity&erased=2", Edit::Noise(4), "plan=parity&erased=4"),
    ] {
        let mut reader = Reader::open(&format!("puzzle=bits&{query}"));
        reader.0.act(&Action::Edit(Move::new(edit)), "");
        assert_eq!(reader.query(), format!("puzzle=bits&{expected}"));
    }
}

#[test]
fn shuffle_keeps_the_message_and_the_kind_of_noise() {
    let shuffled = |query| Reader::open(query).press(&["More", "Shuffle"]).query();
    assert_eq!(shuffled("puzzle=bits&bits=11&flips=1,2&step=3"), "puzzle=bits&bits=11&seed=0");
    assert_eq!(shuffled("puzzle=bits&plan=parity&erased=2"), "puzzle=bits&plan=parity&erased=any&seed=0");
    assert_eq!(shuffled("puzzle=bits&received=1100010"), "puzzle=bits&bits=0110&received=any&seed=0");
}

#[test]
fn in_the_sandbox_noise_that_no_longer_fits_makes_way() {
    for (query, name, value, expected) in [
        ("bits=11&flips=2", names::RECEIVED, "1100010", "received=1100010"),
        ("bits=11&parity=odd", names::PLAN, "grid", "plan=grid"),
        ("plan=odd parity", names::PARITY, "", "plan=parity"),
        ("flips=7", names::BITS, "1", "bits=1"),
        ("plan=parity&erased=2", names::PLAN, "hamming", "plan=hamming"),
        ("plan=parity&erased=2", names::FLIPS, "3", "plan=parity&flips=3"),
        ("plan=parity&flips=3", names::ERASED, "2", "plan=parity&erased=2"),
    ] {
        let before = Options::from_query(&format!("puzzle=bits&{query}"));
        let after = FormMemory::new(&ALL, &Notes::default()).adjust(&before, &Adjustment::Set(name, value.into()));
        assert_eq!(after.with(Name::PUZZLE, "").to_query(), expected);
    }
}
