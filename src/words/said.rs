//! A figure says much the same at every step, and each message that Fluent fills in crosses to JavaScript and back.

use std::cell::RefCell;

use super::Value;

/// Several times what a page says at once. Past this it starts afresh, so a long story takes no more memory.
const MOST_KEPT: usize = 512;

struct Saying {
    source: &'static str,
    values: Vec<Value<'static>>,
    text: String,
}

/// What has been said lately, in order of source and values.
#[derive(Default)]
pub struct Said(RefCell<Vec<Saying>>);

impl Said {
    /// The text of a message with these values. `fill_in` may say other messages.
    pub fn text(&self, source: &'static str, values: &[Value], fill_in: &dyn Fn() -> String) -> String {
        let find = |said: &[Saying]| said.binary_search_by(|it| (it.source, &it.values[..]).cmp(&(source, values)));
        let known = find(&self.0.borrow());
        if let Ok(index) = known {
            return self.0.borrow()[index].text.clone();
        }
        let text = fill_in();
        let mut said = self.0.borrow_mut();
        if said.len() == MOST_KEPT {
            said.clear();
        }
        let (Ok(index) | Err(index)) = find(&said);
        said.insert(index, Saying { source, values: values.iter().map(Value::owned).collect(), text: text.clone() });
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Argument;

    #[test]
    fn a_message_is_filled_in_once_for_each_set_of_values() {
        let said = Said::default();
        let text = |source, value: &dyn Argument, fresh: &str| said.text(source, &[value.value()], &|| fresh.into());
        assert_eq!(text("sheep", &1_u8, "one sheep"), "one sheep");
        assert_eq!(text("sheep", &2_u8, "two sheep"), "two sheep");
        assert_eq!(text("sheep", &"1", "text is no count"), "text is no count");
        assert_eq!(text("goats", &1_u8, "one goat"), "one goat");
        assert_eq!(text("sheep", &1_u8, "again"), "one sheep");
    }

    #[test]
    fn only_so_much_is_kept() {
        let said = Said::default();
        for count in 0..3 * MOST_KEPT {
            assert_eq!(said.text("count", &[count.value()], &|| count.to_string()), count.to_string());
            assert!(said.0.borrow().len() <= MOST_KEPT);
        }
    }
}
