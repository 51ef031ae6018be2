//! Readying a Java source for the compiler, whatever its file, package and classes are called.

use std::collections::HashSet;

use itertools::Itertools;
use regex_lite::{Captures, Regex};

use crate::judge::run::source::Source;
use crate::shorthand::regex;

/// Matches one token. A comment or a literal is one token, so the words inside it are ignored.
const TOKEN: &str = r#"//.*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\w$\x80-\x{10FFFF}]+|\S"#;
const DECLARATIONS: [&str; 4] = ["class", "interface", "enum", "record"];

pub(super) struct Unit<'a> {
    pub source: &'a Source,
    /// The source with its class names made ASCII. Line numbers are unchanged.
    pub text: String,
    pub package: Vec<String>,
    /// The top-level classes.
    pub classes: Vec<String>,
    /// The file name that javac requires, without `.java`.
    pub stem: String,
}

impl<'a> Unit<'a> {
    pub fn of_all(sources: impl Iterator<Item = &'a Source> + Clone) -> Vec<Self> {
        let token = regex(TOKEN);
        // Packages and classes become files, whose names Java can write only in the system's encoding.
        let mut foreign = HashSet::new();
        for tokens in sources.clone().map(|source| code(&token, &source.text)) {
            let classes = tokens.windows(2).filter(|pair| DECLARATIONS.contains(&pair[0]));
            let names = classes.map(|pair| pair[1]).chain(package(&tokens));
            foreign.extend(names.filter(|name| !name.is_ascii() && is_name(name)));
        }
        let spell = |found: &Captures<'_>| match &found[0] {
            name if foreign.contains(name) => {
                name.escape_default().filter(|c| !"\\{}".contains(*c)).collect()
            }
            other => other.to_owned(),
        };
        sources.map(|it| Self::new(it, token.replace_all(&it.text, spell).into(), &token)).collect()
    }

    fn new(source: &'a Source, text: String, token: &Regex) -> Self {
        let tokens = code(token, &text);
        let (mut depth, mut is_public, mut has_bare_main) = (0, false, false);
        let (mut classes, mut public_class) = (Vec::new(), None);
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
                    classes.push(name.to_owned());
                }
                _ => {}
            }
        }
        let named =
            classes.iter().find_or_first(|&class| class == source.stem()).map(String::as_str);
        let stem = match public_class.or(named) {
            _ if has_bare_main => "Main",
            Some(class) => class,
            // Such as `module-info.java`. No class can be looked for under this name.
            None => "no-class",
        };
        let (stem, package) = (stem.to_owned(), package(&tokens).map_into().collect());
        Self { source, text, package, classes, stem }
    }

    /// Its path from the root of the source path.
    pub fn file(&self) -> String {
        self.package.iter().chain([&self.stem]).join("/") + ".java"
    }

    /// The qualified names of its classes, starting with the one that the file is named after.
    pub fn own_classes(&self) -> Vec<String> {
        let classes = [&self.stem].into_iter().chain(&self.classes).unique();
        classes.map(|class| self.package.iter().chain([class]).join(".")).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Its file, and its text.
    fn readied(text: &str) -> (String, String) {
        let source = Source { place: "B.java".into(), text: text.into(), ..Source::default() };
        let unit = Unit::of_all([&source].into_iter()).remove(0);
        (unit.file(), unit.text)
    }

    #[test]
    fn the_file_is_named_for_its_package_and_class() {
        let file = |text: &str| readied(text).0;
        assert_eq!(file("class Solution { public class Inner {} }"), "Solution.java");
        assert_eq!(file("class A {} class B {}"), "B.java");
        let decoys = r#"/* public class A { */ package a.b; // class B {
            class Node { char c = '{'; String s = "} class C {"; public class Inner {} }"#;
        assert_eq!(file(&format!("{decoys} public final class P {{}} class Z {{}}")), "a/b/P.java");
        assert_eq!(file("public record Cell(int x) {} void main() {}"), "Main.java");
        assert_eq!(file("module boj {}"), "no-class.java");
    }

    #[test]
    fn korean_names_become_ascii_but_other_text_stays() {
        let (file, text) = readied("package 백.b;\npublic class 탈_1 { 탈_1 문 = f(\"탈_1\"); }");
        assert_eq!(file, "ubc31/b/ud0c8_1.java");
        assert_eq!(text, "package ubc31.b;\npublic class ud0c8_1 { ud0c8_1 문 = f(\"탈_1\"); }");
    }
}
