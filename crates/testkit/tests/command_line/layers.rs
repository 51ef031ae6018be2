//! `gridcli`'s layers, as its imports show them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;
use walkdir::WalkDir;

/// Such as `judge::run::build`, with the crate's root empty.
type Module = Vec<String>;

/// Each module's code, without its comments and its tests.
fn sources() -> BTreeMap<Module, String> {
    let root = Path::new("../gridcli/src");
    let paths = WalkDir::new(root).into_iter().map(|entry| entry.unwrap().into_path());
    // `pub(in crate::judge)` names a module, but uses nothing of it.
    let visibility = Regex::new(r"pub\([\w: ]+\)").unwrap();
    let source = |path: std::path::PathBuf| {
        let parts = path.strip_prefix(root).unwrap().with_extension("");
        let parts = parts.iter().map(|part| part.display().to_string());
        let text = fs::read_to_string(&path).unwrap();
        let code = text
            .split("#[cfg(test)]")
            .next()
            .unwrap()
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        (
            parts.filter(|part| part != "mod" && part != "lib").collect(),
            visibility.replace_all(&code.format("\n").to_string(), "pub").into_owned(),
        )
    };
    paths.filter(|path| path.extension().is_some_and(|it| it == "rs")).map(source).collect()
}

/// The whole paths that `code` of `module` names. One that starts with a child's name must follow `use`.
fn paths_in(module: &Module, code: &str) -> Vec<Module> {
    let pattern = Regex::new(
        r"(?:\buse |\b(?<relative>crate|super)::)(?<start>[\w:]*)(?:\{(?<list>[^}]*)\})?",
    )
    .unwrap();
    let paths = pattern.captures_iter(code).flat_map(|found| {
        let part = |name| found.name(name).map_or("", |part| part.as_str());
        let whole = |last: &str| format!("{}::{}{}", part("relative"), part("start"), last.trim());
        part("list").split(',').map(whole).collect_vec()
    });
    let resolve = |path: String| {
        path.split("::").fold(module.clone(), |mut whole, part| {
            match part {
                "crate" => whole.clear(),
                "super" => drop(whole.pop()),
                "" | "self" => {}
                name => whole.push(name.into()),
            }
            whole
        })
    };
    paths.map(resolve).collect()
}

static IMPORTS: LazyLock<BTreeMap<Module, BTreeSet<Module>>> = LazyLock::new(imports);

/// For each module, those whose items it uses. A re-export is followed to the item's own module.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let sources = sources();
    let export = Regex::new(r"(?m)^pub use [^;]*;").unwrap();
    let mut exported = BTreeMap::new();
    for (module, code) in &sources {
        for path in export.find_iter(code).flat_map(|found| paths_in(module, found.as_str())) {
            exported.insert([&module[..], &path[path.len() - 1..]].concat(), path);
        }
    }
    let home = |mut path: Module| {
        while let Some(target) = exported.get(&path).filter(|target| **target != path) {
            path = target.clone();
        }
        (0..=path.len())
            .rev()
            .map(|end| path[..end].to_vec())
            .find(|it| sources.contains_key(it))
            .unwrap()
    };
    let used = |module, code: &str| {
        paths_in(module, &export.replace_all(code, ""))
            .into_iter()
            .map(home)
            .filter(|it| it != module)
            .collect()
    };
    sources.iter().map(|(module, code)| (module.clone(), used(module, code))).collect()
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let layers = ["view", "judge::run", "suite", "judge::grade", "judge::cause", "commands"];
    let layer = |module: &Module| layers.iter().position(|it| module.join("::").starts_with(it));
    for (module, used) in IMPORTS.clone().into_iter().filter(|(module, _)| layer(module).is_some())
    {
        // Running a program needs nothing of the grids.
        let is_apart = |other| {
            matches!((layer(&module), layer(other)), (Some(1), Some(0)) | (Some(2), Some(1)))
        };
        assert_eq!(
            used.iter().find(|other| layer(other) > layer(&module) || is_apart(other)),
            None,
            "{module:?}"
        );
    }
    for (module, code) in
        sources().into_iter().filter(|(module, _)| layer(module).is_some_and(|it| it < 5))
    {
        let code = code.replace("io::stderr().is_terminal()", "");
        let terminal = ["clap", "anstream", "io::stdout", "io::stderr", "println!"];
        assert_eq!(terminal.iter().find(|word| code.contains(*word)), None, "{module:?}");
    }
}

#[test]
fn no_modules_of_the_judge_import_each_other() {
    let mut left = IMPORTS.clone();
    left.retain(|module, _| module.iter().any(|part| part == "judge"));
    assert!(left.values().flatten().count() > 200, "the imports were not found");
    // Only a module on a cycle, or one that needs a cycle, is never free to go.
    while let Some((free, _)) =
        left.iter().find(|(_, used)| used.iter().all(|it| !left.contains_key(it)))
    {
        left.remove(&free.clone());
    }
    assert_eq!(left.keys().map(|module| module.join("::")).collect_vec(), [""; 0]);
}
