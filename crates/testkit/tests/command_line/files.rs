//! `-o` never loses a file, and leaves none behind.

use std::fs;

use super::{ONE_DOOR, TRAPPED, assert_trouble, prison, prison_in};

#[test]
fn an_output_file_is_replaced_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let (explain, read) = (
        |arguments, input| prison_in(folder.path(), arguments, input),
        |name| fs::read_to_string(folder.path().join(name)).unwrap(),
    );
    let (good, bad) = (format!("1\n{ONE_DOOR}"), format!("2\n{ONE_DOOR}{TRAPPED}"));
    assert_eq!(explain("explain -o a.json", &good).stdout, "");
    explain("explain -o a.SVG", &good);
    explain("explain -o b.svg --format text", &good);
    assert!(
        read("a.json").starts_with("{\"case\":1")
            && read("a.SVG").starts_with("<svg")
            && read("b.svg").starts_with("Case 1")
    );
    assert_trouble(explain("explain -o b.svg --format json", &bad), "no way out");
    assert_trouble(explain("explain b.svg -o b.svg", ""), "is the input");
    assert_trouble(explain("explain -o a.png", &good), "give --format");
    assert_trouble(explain("explain -o absent/a.svg", &good), "a.svg: there is no such folder");
    assert_trouble(explain("explain -o absent/", &good), "absent/: there is no such folder");
    assert!(read("b.svg").starts_with("Case 1"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[test]
fn gen_writes_what_it_would_print() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(prison_in(folder.path(), "gen --seed 3 -o a.in", "").stdout, "");
    assert_trouble(prison_in(folder.path(), "gen --family mace -o a.in", ""), "no family");
    let printed = prison("gen --seed 3", "").stdout;
    assert_eq!(fs::read_to_string(folder.path().join("a.in")).unwrap(), printed);
    assert_eq!(prison("gen --seed 3 -o -", "").stdout, printed);
}

#[test]
fn the_null_device_takes_output() {
    let outcome = prison(if cfg!(windows) { "gen -o NUL" } else { "gen -o /dev/null" }, "");
    assert_eq!((outcome.code, &*outcome.stdout, &*outcome.stderr), (Some(0), "", ""));
}

#[cfg(unix)]
mod unix {
    use std::io::Write;
    use std::process::{Command, Stdio};

    use testkit::run;

    use super::*;
    use crate::PRISON;

    /// What `script` prints, with `$0` for the binary, in a folder that holds the input `q.txt`.
    #[track_caller]
    fn shell(script: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("q.txt"), format!("1\n{ONE_DOOR}")).unwrap();
        let outcome = run(Command::new("sh").args(["-c", script, PRISON]).current_dir(&folder), "");
        assert_eq!(outcome.code, Some(0), "{script}: {outcome:?}");
        outcome.stdout
    }

    #[test]
    fn a_file_that_the_shell_opened_is_written_to_and_not_replaced() {
        let explained = prison("explain", &format!("1\n{ONE_DOOR}")).stdout;
        for (path, descriptor) in
            [("/dev/stdout", 1), ("/dev/fd/1", 1), ("log", 1), ("/dev/stderr", 2), ("/dev/fd/3", 3)]
        {
            let script = format!(
                "echo old >log; $0 explain --lang en q.txt -o {path} {descriptor}>>log; cat log"
            );
            assert_eq!(shell(&script), format!("old\n{explained}"), "{path}");
        }
        let between =
            "(echo old; $0 explain --lang en q.txt -o /dev/stdout; echo new) >log; cat log";
        assert_eq!(shell(between), format!("old\n{explained}new\n"));
    }

    #[test]
    fn the_input_is_not_replaced_by_any_name() {
        for arguments in ["-o q.txt <q.txt", "- -o link.txt <q.txt", "/dev/stdin -o q.txt <q.txt"] {
            let script =
                format!("ln -s q.txt link.txt; $0 explain {arguments}; echo $?; cat q.txt");
            assert_eq!(shell(&script), format!("2\n1\n{ONE_DOOR}"), "{arguments}");
        }
    }

    #[test]
    fn a_link_stays_one_even_if_it_dangles() {
        let links = "mkdir d; ln -s d/b a; ln -s c d/b; ln -s loop loop";
        let script = format!(
            "{links}; $0 explain --lang en q.txt -o a; $0 gen -o loop; echo $?; readlink a; readlink d/b; head -1 d/c"
        );
        assert_eq!(shell(&script), "2\nd/b\nc\nCase 1: 1\n");
    }

    #[test]
    fn a_file_over_the_limit_is_refused_before_its_first_case() {
        // The file has a hole for its length, and takes no room.
        let long = "dd if=/dev/null of=q.txt bs=1 seek=1073741825 2>/dev/null";
        for command in ["q.txt", "<q.txt", "explain q.txt", "judge --input q.txt -- cat"] {
            let said = shell(&format!("{long}; $0 {command} 2>&1; echo $?"));
            assert!(said.starts_with("error: ") && said.ends_with("1 GiB\n2\n"), "{said}");
        }
    }

    #[test]
    #[ignore = "slow: it makes whole packages"]
    fn a_package_is_whole_or_absent() {
        assert_eq!(shell("ulimit -f 100; $0 package a/b; echo $?; ls -A"), "2\nq.txt\n");
        let here = "mkdir a; cd a; $0 package . --format legacy >/dev/null; ls -A | grep '^[.]'";
        assert_eq!(shell(here), ".timelimit\n");
    }

    #[test]
    fn an_abort_from_outside_is_not_taken_for_refused_memory() {
        // Opening the pipe waits until the command has started and opened it too.
        let script = "ulimit -c 0; mkfifo p; $0 p & exec 3>p; kill -ABRT $!; wait $!; echo $?";
        assert_eq!(shell(script), "134\n");
    }

    #[test]
    fn a_replaced_file_keeps_its_permissions() {
        assert_eq!(
            shell("echo >a; chmod 640 a; $0 gen -o a; ls -l a | cut -c1-10"),
            "-rw-r-----\n"
        );
    }

    #[test]
    fn a_signal_leaves_the_folder_as_it_was() {
        for signal in ["-TERM", "-KILL"] {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join("a.txt"), "old").unwrap();
            let mut command = Command::new(PRISON);
            command.args(["explain", "-o", "a.txt"]).current_dir(&folder).stdin(Stdio::piped());
            let mut child = command.spawn().unwrap();
            let mut stdin = child.stdin.take().unwrap();
            // This is more than a pipe holds, so by the end of it the command is writing.
            write!(stdin, "99999\n{}", ONE_DOOR.repeat(10_000)).unwrap();
            let kill = format!("kill {signal} {}", child.id());
            Command::new("sh").args(["-c", &kill]).status().unwrap();
            assert_eq!(child.wait().unwrap().code(), None);
            assert_eq!(fs::read_to_string(folder.path().join("a.txt")).unwrap(), "old");
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        }
    }
}
