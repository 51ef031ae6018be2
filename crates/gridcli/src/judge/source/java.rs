//! Readying a Java source, whatever its package and classes are called.

use std::collections::HashSet;

use regex_lite::{Captures, Regex};

/// Comments, text blocks, strings and characters are taken whole, so that no word in them counts.
const TOKEN: &str = r#"//.*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\w$\x80-\x{10FFFF}]+|\S"#;
const DECLARATIONS: [&str; 4] = ["class", "interface", "enum", "record"];

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Unit {
    /// It has the lines of the original.
    pub text: String,
    /// The compiler wants the file named for its public class.
    pub file_stem: String,
    /// With its package.
    pub main_class: String,
}

impl Unit {
    pub fn new(text: &str) -> Self {
        let token = Regex::new(TOKEN).expect("the pattern is valid");
        let text = with_ascii_names(&token, text);
        let tokens = code(&token, &text);
        let mut depth = 0;
        let mut is_public = false;
        let mut class = "Main";
        let mut public_class = None;
        let mut classes_with_main = Vec::new();
        for pair in tokens.windows(2) {
            match *pair {
                ["{", _] => depth += 1,
                ["}", _] => depth -= 1,
                ["public", _] if depth == 0 => is_public = true,
                [word, name] if depth == 0 && DECLARATIONS.contains(&word) && is_name(name) => {
                    class = name;
                    public_class = public_class.or(is_public.then_some(name));
                }
                ["void", "main"] => classes_with_main.push(class),
                _ => {}
            }
        }
        // Of several, BOJ would run `Main`, and an editor the public one.
        let rank = |&class: &&str| (class != "Main", Some(class) != public_class);
        let main = classes_with_main.into_iter().min_by_key(rank).or(public_class).unwrap_or(class);
        let package: String = package(&tokens).map(|part| format!("{part}.")).collect();
        let file_stem = public_class.unwrap_or("Main").to_owned();
        let main_class = package + main;
        Self { text, file_stem, main_class }
    }
}

fn code<'a>(token: &Regex, text: &'a str) -> Vec<&'a str> {
    let tokens = token.find_iter(text).map(|found| found.as_str());
    tokens.filter(|token| !token.starts_with("//") && !token.starts_with("/*")).collect()
}

fn is_name(token: &str) -> bool {
    token.chars().all(|c| !c.is_ascii() || c.is_ascii_alphanumeric() || c == '_' || c == '$')
}

fn package<'a>(tokens: &[&'a str]) -> impl Iterator<Item = &'a str> {
    let rest = tokens.strip_prefix(&["package"]).unwrap_or_default();
    rest.iter().copied().take_while(|&token| token != ";").filter(|token| is_name(token))
}

/// Packages and classes become files, whose names Java can write only in the system's encoding.
fn with_ascii_names(token: &Regex, text: &str) -> String {
    let tokens = code(token, text);
    let classes = tokens.windows(2).filter(|pair| DECLARATIONS.contains(&pair[0]));
    let names = classes.map(|pair| pair[1]).chain(package(&tokens));
    let foreign: HashSet<_> = names.filter(|name| !name.is_ascii() && is_name(name)).collect();
    let spell = |found: &Captures<'_>| match &found[0] {
        name if foreign.contains(name) => {
            name.escape_default().filter(|c| !"\\{}".contains(*c)).collect()
        }
        other => other.to_owned(),
    };
    token.replace_all(text, spell).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str) -> [String; 2] {
        let unit = Unit::new(text);
        [unit.file_stem, unit.main_class]
    }

    #[test]
    fn the_file_and_the_main_class_are_found() {
        let main = "public static void main(String[] a) {}";
        assert_eq!(names(&format!("class Solution {{ {main} }}")), ["Main", "Solution"]);
        let decoys = r#"/* public class A { */ package a.b; // class B {
            class Node { char c = '{'; String s = "} class C {"; public class Inner {} }"#;
        let text = format!("{decoys} public final class P9376 {{ {main} }} class Z {{}}");
        assert_eq!(names(&text), ["P9376", "a.b.P9376"]);
        let two = format!("public class Old {{ {main} }} class Main {{ {main} }}");
        assert_eq!(names(&two), ["Old", "Main"]);
    }

    #[test]
    fn korean_names_become_ascii_but_other_text_stays() {
        let unit = Unit::new("package 백.b;\npublic class 탈_1 { 탈_1 문 = f(\"탈_1\"); }");
        assert_eq!(unit.main_class, "ubc31.b.ud0c8_1");
        assert_eq!(
            unit.text,
            "package ubc31.b;\npublic class ud0c8_1 { ud0c8_1 문 = f(\"탈_1\"); }"
        );
    }
}
