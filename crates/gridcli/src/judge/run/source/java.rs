//! Readying a Java source for the compiler, whatever its package and classes are called.
//!
//! Which class to run is asked of the compiled classes, by `spare/FindMain.java`.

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
}

impl Unit {
    /// `program` has the text of every source that it is built with, and its own.
    pub fn new(text: &str, program: &[&str]) -> Self {
        let token = Regex::new(TOKEN).expect("the pattern is valid");
        let text = with_ascii_names(&token, text, program);
        let tokens = code(&token, &text);
        let mut depth = 0;
        let mut is_public = false;
        let mut public_class = None;
        let mut has_bare_main = false;
        for pair in tokens.windows(2) {
            match *pair {
                ["{", _] => depth += 1,
                ["}", _] => depth -= 1,
                _ if depth != 0 => {}
                ["public", _] => is_public = true,
                // Since Java 25 a file may be the body of a class that is named for the file.
                ["void", "main"] => has_bare_main = true,
                [word, name] if DECLARATIONS.contains(&word) && is_name(name) => {
                    public_class = public_class.or(is_public.then_some(name));
                }
                _ => {}
            }
        }
        let file_stem = public_class.filter(|_| !has_bare_main).unwrap_or("Main").to_owned();
        Self { text, file_stem }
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
fn with_ascii_names(token: &Regex, text: &str, program: &[&str]) -> String {
    let sources: Vec<_> = program.iter().map(|text| code(token, text)).collect();
    let names = sources.iter().flat_map(|tokens| {
        let classes = tokens.windows(2).filter(|pair| DECLARATIONS.contains(&pair[0]));
        classes.map(|pair| pair[1]).chain(package(tokens))
    });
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

    #[test]
    fn the_file_is_named_for_its_public_class() {
        let stem = |text: &str| Unit::new(text, &[text]).file_stem;
        assert_eq!(stem("class Solution { public class Inner {} }"), "Main");
        let decoys = r#"/* public class A { */ package a.b; // class B {
            class Node { char c = '{'; String s = "} class C {"; public class Inner {} }"#;
        assert_eq!(stem(&format!("{decoys} public final class P9376 {{}} class Z {{}}")), "P9376");
        assert_eq!(stem("public record Cell(int x) {} void main() {}"), "Main");
    }

    #[test]
    fn korean_names_become_ascii_but_other_text_stays() {
        let text = "package 백.b;\npublic class 탈_1 { 탈_1 문 = f(\"탈_1\"); }";
        let unit = Unit::new(text, &[text]);
        assert_eq!(unit.file_stem, "ud0c8_1");
        assert_eq!(
            unit.text,
            "package ubc31.b;\npublic class ud0c8_1 { ud0c8_1 문 = f(\"탈_1\"); }"
        );
    }
}
