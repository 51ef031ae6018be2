//! A command that the user can paste into their shell.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use itertools::Itertools;
use os_display::Quoted;

use super::request::{Options, Request};
use crate::commands::package::DEFAULT_SEED;

/// The user's shell, which decides how arguments are quoted.
#[derive(Clone, Copy, Debug)]
enum Shell {
    Posix,
    Power,
    Cmd,
}

impl Shell {
    /// On Windows, Git Bash sets `MSYSTEM` and cmd sets `PROMPT`. PowerShell sets nothing of its own.
    fn of_user() -> Self {
        match env::var_os("PROMPT") {
            _ if !cfg!(windows) || env::var_os("MSYSTEM").is_some() => Self::Posix,
            Some(_) => Self::Cmd,
            None => Self::Power,
        }
    }
}

/// The command that judges the same program in the same way, on `inputs` or else on the suite.
pub(super) fn command(request: &Request<'_>, inputs: &[PathBuf]) -> String {
    let &Request { app, options, chosen_lang, .. } = request;
    let mut arguments: Vec<OsString> = vec![app.name.into(), "judge".into()];
    let mut add = |option: &str, value: Option<OsString>| {
        arguments.extend(value.into_iter().flat_map(|value| [option.into(), value]));
    };
    add("--seed", (options.seed != DEFAULT_SEED).then(|| options.seed.to_string().into()));
    add("--lang", chosen_lang.map(|lang| lang.code().into()));
    add("--jobs", options.jobs.map(|jobs| jobs.to_string().into()));
    inputs.iter().for_each(|input| add("--input", Some(input.into())));
    arguments.extend((options.score && inputs == options.input).then(|| "--score".into()));
    arguments.extend(limits(options));
    arguments.extend(options.no_sandbox.then(|| "--no-sandbox".into()));
    arguments.extend(options.sources.iter().map(OsString::from));
    arguments.extend(options.sources.is_empty().then(|| "--".into()));
    arguments.extend(options.program.iter().cloned());
    join(&arguments)
}

/// The options that move the time limit.
pub(super) fn limits(options: &Options) -> Vec<OsString> {
    let time = options
        .time_limit
        .map(|limit| ["--time-limit".into(), limit.as_secs_f64().to_string().into()]);
    time.into_iter().flatten().chain(options.strict.then(|| "--strict".into())).collect()
}

pub(super) fn join(arguments: &[OsString]) -> String {
    arguments.iter().map(|word| quote(Shell::of_user(), word)).join(" ")
}

fn quote(shell: Shell, word: &OsStr) -> String {
    let text = word.to_string_lossy();
    match shell {
        Shell::Posix => Quoted::unix_raw(word.as_encoded_bytes()).force(false).to_string(),
        // `os_display` would quote any leading dash, which only PowerShell's own commands need.
        Shell::Power
            if needs_no_quotes(&text) && !(text.starts_with('-') && text.contains(['.', ':'])) =>
        {
            text.into()
        }
        Shell::Power => Quoted::windows(&text).external(true).to_string(),
        Shell::Cmd => quote_for_cmd(&text),
    }
}

fn needs_no_quotes(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || r"-_./\:".contains(c))
}

/// Quotes for both cmd and the C runtime, which parses the line after cmd does. A line break cannot
/// be typed into cmd, so it is shown as an escape.
fn quote_for_cmd(text: &str) -> String {
    if needs_no_quotes(text) {
        return text.into();
    }
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' => close(&mut quoted, "\"\""),
            // Within quotes, a variable would still be expanded.
            '%' => close(&mut quoted, "\"^%\""),
            _ if character.is_control() => quoted.extend(character.escape_default()),
            _ => quoted.push(character),
        }
    }
    close(&mut quoted, "\"");
    quoted
}

/// Appends `with`, which starts with a quote. Backslashes before a quote must be doubled.
fn close(quoted: &mut String, with: &str) {
    let backslashes = quoted.len() - quoted.trim_end_matches('\\').len();
    *quoted += &("\\".repeat(backslashes) + with);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shell_gets_its_own_quotes() {
        let quoted = |word: &str| {
            [Shell::Posix, Shell::Power, Shell::Cmd].map(|shell| quote(shell, word.as_ref()))
        };
        assert_eq!(quoted("--"), ["--"; 3]);
        assert_eq!(quoted("탈옥.py"), ["탈옥.py"; 3]);
        assert_eq!(quoted(r"C:\a b\c"), [r"'C:\a b\c'", r"'C:\a b\c'", r#""C:\a b\c""#]);
        assert_eq!(quoted("$x %y%"), ["'$x %y%'", "'$x %y%'", r#""$x "^%"y"^%"""#]);
        assert_eq!(quoted("a\nb")[..2], [r"$'a\nb'", "\"a`nb\""]);
        assert_eq!(quoted(r#"a"&\"#)[2], r#""a""&\\""#);
    }
}
