//! What the build and the program both read from a message's Fluent source.

pub fn id(source: &str) -> &str {
    source.split([' ', '=']).next().unwrap_or_default()
}

/// Each variable once, in the order of first use. Arguments are passed in that order.
pub fn variables(source: &str) -> Vec<&str> {
    let mut variables = Vec::new();
    for rest in source.split('$').skip(1) {
        let name = id(rest).trim_end_matches(')');
        if !variables.contains(&name) {
            variables.push(name);
        }
    }
    variables
}
