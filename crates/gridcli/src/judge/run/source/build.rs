//! Building a source in a temporary folder, and telling whose fault it is if that fails.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{anyhow, ensure};
use gridio::printable;
use itertools::Itertools;
use tempfile::TempDir;

use super::{SourceFile, decode, languages, set};
use crate::judge::run::process::Launch;
use crate::judge::run::{End, Limits, platform, scratch};

/// Several times what Kotlin's compiler, the costliest, takes.
const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(300), memory_mb: 2048 };
/// How many lines of a broken compiler's message are shown.
const SHOWN_LINES: usize = 5;

/// For a `bits/stdc++.h`, where the compiler has none.
const CPP_HEADERS: &str = "algorithm array bit bitset cassert cctype cfloat chrono cinttypes \
    climits cmath complex cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream \
    functional iomanip iostream iterator limits list map memory numeric optional queue random ranges \
    regex set span sstream stack string string_view tuple type_traits unordered_map unordered_set \
    utility valarray variant vector";

/// What the compiler said about a source that it would not build.
#[derive(Debug, thiserror::Error)]
#[error("the source does not compile")]
pub(crate) struct CompileError(pub String);

/// A program that lasts as long as its folder.
pub(in crate::judge::run) struct Built {
    pub launch: Launch,
    /// See [`super::Language::run_many`].
    pub launch_many: Option<Launch>,
    pub _folder: TempDir,
}

impl SourceFile {
    /// It fails with [`CompileError`] only if the source is at fault, and not the machine.
    pub fn compile(self, stack_mb: u32) -> anyhow::Result<(Self, Built)> {
        let CompileError(message) = match self.build(stack_mb, "") {
            Ok(built) => return Ok((self, built)),
            Err(error) => error.downcast()?,
        };
        scratch::check_room_to_build()?;
        let attempt = |source: &Self, flags| match source.build(stack_mb, flags) {
            Ok(built) => Ok(Ok(built)),
            Err(error) => error.downcast::<CompileError>().map(Err),
        };
        // On Windows, letter case means nothing, and `MAIN.C` may well be C.
        if self.name.ends_with(".C") && self.companions.is_empty() {
            let as_c = Self::new(self.name.clone(), self.bytes.clone(), &languages::C);
            if let Ok(built) = attempt(&as_c, "")? {
                return Ok((as_c, built));
            }
        }
        if self.language.extension() == "cpp" && attempt(&self, "-std=gnu++20")?.is_ok() {
            let hint = "hint: this is C++20: set CXXFLAGS=-std=gnu++20, and choose C++20 on BOJ";
            return Err(CompileError(format!("{hint}\n{message}")).into());
        }
        let empty = Self::new(String::new(), self.language.empty_program.into(), self.language);
        Err(match attempt(&empty, "")? {
            Ok(_) => CompileError(message).into(),
            Err(CompileError(message)) => anyhow!(
                "the {} compiler fails even on an empty program:\n{}",
                self.language.name,
                message.lines().take(SHOWN_LINES).map(|line| printable(line.as_bytes())).join("\n")
            ),
        })
    }

    /// `flags` are more words for the compiler. It fails with [`CompileError`] if that objects.
    pub fn build(&self, stack_mb: u32, flags: &str) -> anyhow::Result<Built> {
        let folder = scratch::folder()?;
        let path = folder.path();
        self.write_with_helpers(path)?;
        let program = format!("main{}", env::consts::EXE_SUFFIX);
        let linker_flags = platform::linker_flags(stack_mb, self.language.extension() == "rs");
        let fill = |template: &str, class: &str| -> Vec<OsString> {
            let fill_word = |word: &str| match word {
                "{more}" => self.companion_words(),
                _ if word.contains("{link}") => {
                    linker_flags.iter().map(|flag| word.replace("{link}", flag)).collect()
                }
                _ => {
                    let word = word.replace("{program}", &program).replace("{class}", class);
                    vec![
                        word.replace("{built}", &path.to_string_lossy())
                            .replace("{file}", &self.file),
                    ]
                }
            };
            template.split_whitespace().flat_map(fill_word).map(OsString::from).collect()
        };

        let (compiler, arguments) = self.language.build;
        let words =
            [compiler.find()?, fill(arguments, ""), compiler.flags()?, fill(flags, "")].concat();
        let runner = self.language.run.map(|(runner, arguments)| {
            runner.find_for(compiler, &words[0]).map(|runner| (runner, arguments))
        });
        let runner = runner.transpose()?;
        // A compiler that is interrupted then leaves nothing elsewhere.
        let in_folder = |words| {
            let launch = Launch { words, variables: vec![("TMPDIR", path.into())], stack_mb: 0 };
            launch.run(Some(path), Stdio::null(), BUILD_LIMITS)
        };
        let run = in_folder(words)?;
        if run.end != End::Normal {
            let mut message = decode(&[&run.stdout[..], &run.stderr].concat());
            if run.was_stopped() {
                message += "The compiler did not finish.\n";
            }
            for source in self.with_companions().filter(|source| !source.name.is_empty()) {
                message = message.replace(&source.file, &source.name);
            }
            return Err(CompileError(message).into());
        }

        let mut class = String::new();
        if let Some(((java, arguments), stem)) =
            runner.as_ref().zip(self.base_name().strip_suffix(".java"))
        {
            let finder = fill(arguments, "gridcli_judge.FindMain");
            let run = in_folder([java.clone(), finder, vec![stem.into()]].concat())?;
            let said = printable([&run.stdout[..], &run.stderr].concat().trim_ascii());
            ensure!(run.end == End::Normal, "`java` cannot load what `javac` made: {said}");
            // The JVM may print warnings of its own first.
            class = decode(run.tokens().last().unwrap_or_default());
        }
        let (words, words_for_many) = match runner {
            None => (vec![path.join(&program).into()], None),
            Some((runner, arguments)) => {
                let command = |arguments| [runner.clone(), fill(arguments, &class)].concat();
                (command(arguments), self.language.run_many.map(command))
            }
        };
        let variables = vec![("ONLINE_JUDGE", "1".into()), ("BOJ", "1".into())];
        let launch = |words| Launch { words, variables: variables.clone(), stack_mb };
        Ok(Built {
            launch: launch(words),
            launch_many: words_for_many.map(launch),
            _folder: folder,
        })
    }

    /// The other sources to compile, and where to look for headers.
    fn companion_words(&self) -> Vec<String> {
        let words =
            self.companions.iter().filter_map(|source| match source.file.rsplit_once('/') {
                Some((folder, name)) if set::is_header(name.as_ref()) => {
                    Some(format!("-iquote{folder}"))
                }
                _ => self.links_companions.then(|| source.file.clone()),
            });
        words.unique().collect()
    }

    /// The helpers are the files under `spare/` that the languages' commands name.
    fn write_with_helpers(&self, folder: &Path) -> anyhow::Result<()> {
        let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
        let all_headers: String = CPP_HEADERS.split(' ').map(include).collect();
        let files: [(&str, &[u8]); 5] = [
            ("spare/run_many.py", include_bytes!("spare/run_many.py")),
            ("spare/RunMany.java", include_bytes!("spare/RunMany.java")),
            ("spare/bits/stdc++.h", all_headers.as_bytes()),
            ("spare/like-boj.h", include_bytes!("spare/like-boj.h")),
            ("spare/FindMain.java", include_bytes!("spare/FindMain.java")),
        ];
        let sources =
            self.with_companions().map(|source| (source.file.as_str(), &source.bytes[..]));
        sources.chain(files).try_for_each(|(path, bytes)| scratch::write(folder, path, bytes))
    }
}
