//! C and C++.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;

use itertools::Itertools;
use regex_lite::Captures;
use unicode_normalization::UnicodeNormalization;

use super::definition::{COMPILED, Language, has_extension};
use crate::judge::run::build::{Build, Result, Start, args};
use crate::judge::run::tool::Tool;
use crate::judge::run::{BuildError, Source, platform};
use crate::shorthand::regex;
use crate::translation::{Sentence, catalogue, sentence};

const HEADERS: [&str; 8] = ["h", "hpp", "hh", "hxx", "inl", "inc", "ipp", "tpp"];
/// The headers that our `bits/stdc++.h` includes. It is used where the compiler has none.
const STANDARD_HEADERS: &str = "algorithm array bit bitset cassert cctype cfloat chrono cinttypes \
    climits cmath complex cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream \
    functional iomanip iostream iterator limits list map memory numeric optional queue random ranges \
    regex set span sstream stack string string_view tuple type_traits unordered_map unordered_set \
    utility valarray variant vector";
/// With `-pipe`, MinGW makes no temporary file, which it cannot do under a Korean user name.
const FLAGS: &str = "-O2 -pipe -DONLINE_JUDGE -DBOJ -include support/like-boj.h -idirafter support";
/// Loading the shared C++ library would take longer than solving most tests.
const STATIC_LINK: &str = "main.o -static-libstdc++ -static-libgcc";

pub(super) static C: Language = Language {
    name: "C",
    extensions: &["c"],
    also_uses: &HEADERS,
    build: |build| build_as(build, true),
    hint,
    empty_program: "int main(void) { return 0; }",
    checks: Some(
        "-g -O0 -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE \
        -fsanitize=address,undefined -fsanitize-recover=address",
    ),
    ..COMPILED
};
pub(super) static CPP: Language = Language {
    name: "C++",
    // `.C` means C++, as it does to g++. It also lets a C++ program use the `.c` files beside it.
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    build: build_cpp,
    hint: cpp_hint,
    ..C
};

const fn tool(variable: &'static str, names: &'static [&str], probe: &'static [&str]) -> Tool {
    Tool {
        variable,
        names,
        probe,
        // LLVM's own Clang for Windows needs Visual Studio's linker, which takes none of our flags.
        real_paths: |printed| (!printed.contains("-windows-msvc")).then(Vec::new),
        how_to_install: sentence!(INSTALL_GCC),
    }
}

pub(super) static CC: Tool = tool("CC", &["gcc", "clang", "cc"], &["--version"]);
static CXX: Tool = tool("CXX", &["g++", "clang++", "c++"], &["--version"]);
static AR: Tool = tool("AR", &["ar", "llvm-ar"], &[]);

/// The compiler for C or C++, with its flags.
fn compiler(build: &mut Build<'_>, is_c: bool) -> Result<Vec<OsString>> {
    let (tool, standard, variable) =
        if is_c { (&CC, "-std=gnu11", "CFLAGS") } else { (&CXX, "-std=gnu++17", "CXXFLAGS") };
    let folders = build.others.iter().map(|other| {
        format!("-idiraftersrc/{}", other.place.rsplit_once('/').unwrap_or_default().0)
    });
    let ours = args(&format!("{FLAGS} {standard}"), folders.unique());
    Ok([build.tool(tool)?, ours, build.users_flags(variable)?, args(build.setting.flags, [""; 0])]
        .concat())
}

fn build_cpp(build: &mut Build<'_>) -> Result<Start> {
    // On Windows, letter case means nothing, and `MAIN.C` may well be C.
    build_as(build, false).or_else(|error| match build.main.place.ends_with(".C") {
        true => build_as(build, true).map_err(|_| error),
        false => Err(error),
    })
}

fn build_as(build: &mut Build<'_>, is_c: bool) -> Result<Start> {
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    build
        .folder
        .write("support/bits/stdc++.h", STANDARD_HEADERS.split(' ').map(include).join(""))?;
    build.folder.write("support/like-boj.h", include_str!("support/like-boj.h"))?;
    let places =
        build.others.iter().chain([&build.main]).map(|source| source.place.clone()).collect_vec();
    let files = build.lay_out(|text| with_real_names(text, &places))?;
    let compiler = compiler(build, is_c)?;
    let kind = if is_c { "-c -o main.o -xc" } else { "-c -o main.o -xc++" };
    build.run(&[&compiler, &args(kind, [&files[0]])])?;

    let program = format!("main{EXE_SUFFIX}");
    let system = platform::linker_flags(build.setting.stack_mb, false);
    let link = |build: &Build<'_>, inputs| {
        // The flags go after the objects, since a library in `CXXFLAGS` must follow its users.
        let (tool, flags) =
            compiler.split_at(compiler.iter().position(|it| it == "-O2").unwrap_or(1));
        build.run(&[tool, &args(inputs, ["-o", &program]), flags, &args("-lm", &system)])
    };
    // Sanitizers need the shared libraries. Not every system has the static ones, so the second
    // attempt does without.
    let may_be_static = cfg!(target_os = "linux") && build.setting.flags.is_empty();
    if link(build, if may_be_static { STATIC_LINK } else { "main.o" }).is_err() {
        let (has_objects, first_error) = archive_others(build, &files[1..])?;
        let linked = link(build, if has_objects { "main.o others.a" } else { "main.o" });
        // A missing symbol is probably in a source that did not compile, so show that error.
        linked.map_err(|error| first_error.unwrap_or(error))?;
    }
    let has_narrow_long = cfg!(windows) && uses_plain_long(&build.main.text);
    Ok(Start { has_narrow_long, ..Start::native(build.path(&program)) })
}

/// Puts the other sources that compile into `others.a`, from which a linker takes only what it needs.
/// Returns whether there are any, and the error of the first helper that does not compile.
fn archive_others(build: &mut Build<'_>, files: &[String]) -> Result<(bool, Option<BuildError>)> {
    let (main, others) = (build.main.clone(), build.others.clone());
    let is_source = |source: &Source| has_extension(&source.place, CPP.extensions);
    let has_header =
        |source: &Source| others.iter().any(|it| !is_source(it) && it.stem() == source.stem());
    // If two files define a symbol, the linker takes the first. So prefer a file with its own
    // header, which is less likely to be an old draft.
    let sources = others.iter().zip(files).filter(|(source, _)| is_source(source));
    let sources = sources.sorted_by_key(|(source, _)| (!has_header(source), main.distance(source)));
    let (mut objects, mut first_error) = (Vec::new(), None);
    for (index, (source, file)) in sources.enumerate() {
        let (object, is_c) = (format!("{index}.o"), file.ends_with(".c"));
        let compiler = compiler(build, is_c)?;
        let kind = if is_c { "-xc" } else { "-xc++" };
        // Another file's `main` must never run in the place of this one's.
        let arguments = args("-c -Dmain=main_of_another_file -o", [&object, kind, file]);
        match build.run(&[&compiler, &arguments]) {
            Ok(_) => objects.push(object),
            Err(BuildError::Halt(halt)) => return Err(halt.into()),
            Err(error) => first_error = first_error.or(has_header(source).then_some(error)),
        }
    }
    if !objects.is_empty() {
        let archiver = build.tool(&AR)?;
        build.run(&[&archiver, &args("rcs others.a", &objects)])?;
    }
    Ok((!objects.is_empty(), first_error))
}

/// Corrects the paths in `#include` lines. On Windows and macOS, `BFS.h` also finds `bfs.h`.
fn with_real_names(text: &str, places: &[String]) -> String {
    let names = || places.iter().flat_map(|place| place.split('/'));
    let real = |part: &str| {
        let composed: String = part.nfc().collect();
        let similar = || names().find(|name| name.eq_ignore_ascii_case(&composed));
        names().find(|&name| name == part).or_else(similar).unwrap_or(part).to_owned()
    };
    let include = regex(r#"(#[ \t]*include[ \t]*")([^"\n]+)"#);
    let renamed = |found: &Captures<'_>| {
        found[1].to_owned() + &found[2].split(['/', '\\']).map(real).join("/")
    };
    include.replace_all(text, renamed).into_owned()
}

/// Whether it has a `long` that is not part of `long long` or `long double`.
fn uses_plain_long(text: &str) -> bool {
    let pattern = r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|\blong(\s+long|\s+double)?\b"#;
    let tokens = regex(pattern);
    tokens.find_iter(text).any(|token| token.as_str() == "long")
}

fn hint(error: &str, _: &dyn Fn(&'static str) -> bool) -> Option<Sentence> {
    let hints = [
        (
            r"(?i)\b(f?s?scanf|printf|str\w+|gets|fopen|freopen)_s\b|(stdafx|pch|tchar|SDKDDKVer|conio)\.h",
            sentence!(HINT_VISUAL_STUDIO),
        ),
        (r"reference to .* is ambiguous|as different kind of", sentence!(HINT_NAME_CLASH)),
        (r"variable-sized object", sentence!(HINT_VARIABLE_ARRAY)),
        (r"requires a type specifier|type specifier is required", sentence!(HINT_MAIN_TYPE)),
    ];
    hints.into_iter().find_map(|(pattern, hint)| regex(pattern).is_match(error).then_some(hint))
}

fn cpp_hint(error: &str, builds_with: &dyn Fn(&'static str) -> bool) -> Option<Sentence> {
    hint(error, builds_with)
        .or_else(|| builds_with("-include bits/stdc++.h").then_some(sentence!(HINT_HEADER)))
        .or_else(|| builds_with("-std=gnu++20").then_some(sentence!(HINT_CPP20)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_by_itself_is_narrow() {
        assert!(uses_plain_long("vector<long> a;"));
        assert!(uses_plain_long("long long a; long longest;"));
        assert!(!uses_plain_long("long long a; long  double b; int longest;"));
        assert!(!uses_plain_long("// long\n puts(\"long\");"));
    }
}
