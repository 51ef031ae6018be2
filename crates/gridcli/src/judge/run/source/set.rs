//! Which of one person's files make a program together.
//!
//! Each source with an entry point is a program. The others of its language are built with it.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use regex_lite::Regex;

use super::{Built, CompileError, Language, SourceFile, decode};

const HEADER_EXTENSIONS: [&str; 5] = ["h", "hpp", "hh", "hxx", "inl"];
/// Comments and strings, in the languages that write them as C does.
const NOT_CODE: &str = r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#;
const ENTRY_POINT: &str = r"\bmain\s*\(";
const PYTHON_IMPORT: &str = r"(?m)(?:^|;)[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import[ \t(]+([^#;\n]+)";
const JAVASCRIPT_IMPORT: &str = r#"\b(?:require\s*\(|from|import)\s*["'](\.[^"']+)["']"#;

/// The files of one program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceSet {
    /// The source with the entry point, or an executable.
    pub main: PathBuf,
    pub companions: Vec<PathBuf>,
}

impl SourceSet {
    pub fn alone(main: PathBuf) -> Self {
        Self { main, companions: Vec::new() }
    }

    /// A companion may be only a draft, or be included by the main source. So if they do not build
    /// together, the sources among them are left out, and the first error stands if that fails too.
    pub(in crate::judge::run) fn compile(
        &self,
        language: &'static Language,
        stack_mb: u32,
    ) -> anyhow::Result<(SourceFile, Built)> {
        let source = SourceFile::read(self, language)?;
        let apart = (!self.companions.is_empty())
            .then(|| SourceFile { links_companions: false, ..source.clone() });
        match (source.compile(stack_mb), apart) {
            (Err(error), Some(apart)) if error.is::<CompileError>() => {
                apart.build(stack_mb, "").map(|built| (apart, built)).map_err(|_| error)
            }
            (compiled, _) => compiled,
        }
    }
}

pub(super) fn is_header(path: &Path) -> bool {
    path.extension().is_some_and(|extension| {
        HEADER_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    })
}

/// The programs among `files`, in order. Every source is in at least one.
pub(crate) fn group_into_programs(files: &[PathBuf]) -> Vec<SourceSet> {
    let kind = |path: &PathBuf| match Language::of_source(path)?.extension() {
        "c" => Some("cpp"),
        other => Some(other),
    };
    let mut programs = Vec::new();
    for extension in files.iter().filter_map(kind).unique() {
        let paths = files.iter().filter(|path| kind(path) == Some(extension));
        let sources = paths.map(Text::read).collect_vec();
        let is_entry = entry_points(extension, &sources);
        let has_entry = is_entry.contains(&true);
        for (index, main) in sources.iter().enumerate() {
            if is_entry[index] || (!has_entry && index == 0) {
                // A Java class may have a `main` of its own for trying it out.
                let is_needed = |&(other, source): &(usize, &Text<'_>)| {
                    other != index
                        && (!is_entry[other] || (extension == "java" && main.mentions(source)))
                };
                let others =
                    sources.iter().enumerate().filter(is_needed).map(|(_, source)| source.path);
                // Of two projects side by side, each keeps its own helpers.
                let is_ours = |helper: &&PathBuf| {
                    let mut entries = sources.iter().zip(&is_entry).filter(|(_, is)| **is);
                    let ours = shared_folders(helper, main.path);
                    main.path.parent().is_some_and(|folder| helper.starts_with(folder))
                        || entries.all(|(entry, _)| {
                            entry.path == *helper || shared_folders(helper, entry.path) <= ours
                        })
                };
                let headers = files.iter().filter(|path| extension == "cpp" && is_header(path));
                let companions = others.chain(headers).filter(is_ours).cloned().collect();
                programs.push(SourceSet { main: main.path.clone(), companions });
            }
        }
    }
    programs.sort_by(|one, other| one.main.cmp(&other.main));
    programs
}

/// How many folders two files' paths start with alike.
fn shared_folders(one: &Path, other: &Path) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

struct Text<'a> {
    path: &'a PathBuf,
    /// `None` if it cannot be read. It is then a program of its own, whose row says why.
    text: Option<String>,
}

impl<'a> Text<'a> {
    fn read(path: &'a PathBuf) -> Self {
        // Reading a named pipe might never end.
        let bytes = path.is_file().then(|| fs::read(path).ok()).flatten();
        Self { path, text: bytes.as_deref().map(decode) }
    }

    fn mentions(&self, other: &Self) -> bool {
        let stem = other.path.file_stem().unwrap_or_default();
        let mut words = self
            .text
            .iter()
            .flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
        Some(stem) != self.path.file_stem() && words.any(|word| word == stem)
    }
}

/// A script is an entry point unless another imports it.
fn entry_points(extension: &str, sources: &[Text<'_>]) -> Vec<bool> {
    let pattern = |text| Regex::new(text).expect("the pattern is valid");
    let imports: fn(&Regex, &str) -> Vec<PathBuf>;
    let import;
    (import, imports) = match extension {
        "py" => (pattern(PYTHON_IMPORT), python_imports as fn(&Regex, &str) -> _),
        "js" => (pattern(JAVASCRIPT_IMPORT), javascript_imports as _),
        _ => {
            let (not_code, main) = (pattern(NOT_CODE), pattern(ENTRY_POINT));
            let has_main = |text: &String| main.is_match(&not_code.replace_all(text, " "));
            return sources
                .iter()
                .map(|source| source.text.as_ref().is_none_or(has_main))
                .collect();
        }
    };
    let imported = sources.iter().flat_map(|source| {
        let modules = imports(&import, source.text.as_deref().unwrap_or_default());
        let folder = source.path.parent().unwrap_or(source.path);
        let is_module = move |other: &&Text<'_>| {
            let stem = other.path.with_extension("");
            // A package's own modules are named from the folder above it.
            let is_named =
                |module| folder.ancestors().take(3).any(|root| root.join(module) == stem);
            other.path != source.path && modules.iter().any(is_named)
        };
        sources.iter().filter(is_module).map(|other| other.path)
    });
    let imported = imported.collect_vec();
    sources
        .iter()
        .map(|source| !imported.contains(&source.path) && !source.path.ends_with("__init__.py"))
        .collect()
}

/// The paths, with no extension, that its imports may mean.
fn python_imports(import: &Regex, text: &str) -> Vec<PathBuf> {
    let as_path = |module: &str| module.split('.').collect::<PathBuf>();
    let mut paths = Vec::new();
    for found in import.captures_iter(text) {
        let package = as_path(found.get(1).map_or("", |package| package.as_str()));
        let names = found[2]
            .split(',')
            .filter_map(|item| item.split([' ', ')', '\r']).find(|name| !name.is_empty()));
        paths.extend(names.map(|name| package.join(as_path(name))));
        paths.push(package);
    }
    paths
}

fn javascript_imports(import: &Regex, text: &str) -> Vec<PathBuf> {
    let as_path =
        |module: &str| module.trim_start_matches(['.', '/']).trim_end_matches(".js").into();
    import.captures_iter(text).map(|found| as_path(&found[1])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each program as its files' names, the main one first.
    fn programs(files: &[(&str, &str)]) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        let paths = files.iter().map(|(name, _)| folder.path().join(name)).collect_vec();
        for (name, text) in files {
            crate::judge::run::scratch::write(folder.path(), name, text.as_bytes()).unwrap();
        }
        let names = |set: SourceSet| {
            let paths = [set.main].into_iter().chain(set.companions);
            paths.map(|path| path.file_name().unwrap().display().to_string()).join(" ")
        };
        group_into_programs(&paths).into_iter().map(names).collect()
    }

    #[test]
    fn each_entry_point_makes_one_program() {
        let (main, helper) = ("int main() {}", "// int main() {}\nint domain(int);");
        assert_eq!(
            programs(&[("a.c", helper), ("b.cpp", main), ("a.h", ""), ("a.pdf", "")]),
            ["b.cpp a.c a.h"]
        );
        assert_eq!(
            programs(&[("a.cpp", main), ("b.cpp", main), ("c.py", "")]),
            ["a.cpp", "b.cpp", "c.py"]
        );
        assert_eq!(programs(&[("a.cpp", helper), ("b.cpp", helper)]), ["a.cpp b.cpp"]);
        let projects =
            [("1/a.cpp", main), ("1/u.cpp", helper), ("2/b.cpp", main), ("2/v.h", ""), ("w.h", "")];
        assert_eq!(programs(&projects), ["a.cpp u.cpp w.h", "b.cpp v.h w.h"]);
        let tried_out = [("a.cpp", main), ("lib/u.cpp", helper), ("lib/try.cpp", main)];
        assert_eq!(programs(&tried_out), ["a.cpp u.cpp", "try.cpp u.cpp"]);
        let java = [("A.java", "void main() { B.f(); }"), ("B.java", "void main() {}")];
        assert_eq!(programs(&java), ["A.java B.java", "B.java"]);
    }

    #[test]
    fn a_script_that_is_imported_is_no_program() {
        let main = "import sys, 풀이 as s\r\nfrom lib import grid\nfrom collections import deque";
        let files = [
            ("deque.py", ""),
            ("lib/__init__.py", ""),
            ("lib/grid.py", ""),
            ("풀이.py", ""),
            ("z.py", main),
        ];
        let helpers = "__init__.py grid.py 풀이.py";
        assert_eq!(programs(&files), [format!("deque.py {helpers}"), format!("z.py {helpers}")]);
        assert_eq!(programs(&[("a.js", ""), ("b.js", "require('./a.js')")]), ["b.js a.js"]);
    }
}
