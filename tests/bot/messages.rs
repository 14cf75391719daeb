//! The message files against the code that uses them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::ast::Entry;
use regex::Regex;

type Messages = BTreeMap<String, BTreeSet<String>>;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Each message's key and variables.
fn locale(language: &str) -> Messages {
    let files = fs::read_dir(format!("{ROOT}/assets/locales/{language}")).unwrap();
    let source: String =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let variable = Regex::new(r#"VariableReference \{ id: Identifier \{ name: "(\w+)""#).unwrap();
    let resource = fluent_syntax::parser::parse(source.as_str()).unwrap();
    let message = |entry: &Entry<&str>| {
        let Entry::Message(message) = entry else { return None };
        let tree = format!("{message:?}");
        let variables = variable.captures_iter(&tree).map(|found| found[1].to_owned()).collect();
        Some((message.id.name.to_owned(), variables))
    };
    resource.body.iter().filter_map(message).collect()
}

/// Each use of `phrase!` under a folder, with the variables that it passes.
fn uses(folder: &Path, found: &mut Vec<(String, BTreeSet<String>)>) {
    let call = Regex::new(r#"phrase!\(\s*"([a-z0-9-]+)""#).unwrap();
    let argument = Regex::new(r",\s*(\w+) =\s").unwrap();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            uses(&path, found);
            continue;
        }
        let source = fs::read_to_string(path).unwrap_or_default();
        let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
        for used in call.captures_iter(&code) {
            let arguments = outer_level(&code[used.get(0).unwrap().end()..]);
            let names = argument.captures_iter(&arguments).map(|name| name[1].to_owned());
            found.push((used[1].to_owned(), names.collect()));
        }
    }
}

/// The text up to the closing bracket, without what is nested in it.
fn outer_level(text: &str) -> String {
    let mut depth = 0;
    let nested = text.chars().map_while(|c| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        (depth >= 0).then_some((c, depth))
    });
    nested.filter(|&(_, depth)| depth == 0).map(|(c, _)| c).collect()
}

#[test]
fn code_and_messages_agree_on_every_key_and_variable() {
    let english = locale("en");
    let mut used = Vec::new();
    uses(&Path::new(ROOT).join("src"), &mut used);
    for (key, variables) in &used {
        assert_eq!(english.get(key), Some(variables), "{key}");
    }
    let unused = english.keys().filter(|&key| used.iter().all(|(name, _)| name != key));
    assert_eq!(unused.collect::<Vec<_>>(), Vec::<&String>::new());
}

#[test]
fn persian_has_every_message_with_the_same_variables() {
    let (english, persian) = (locale("en"), locale("fa"));
    for key in english.keys().chain(persian.keys()) {
        assert_eq!(english.get(key), persian.get(key), "{key}");
    }
}
