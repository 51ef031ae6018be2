//! Input that is still arriving: on a slow pipe, and from a terminal.

use testkit::Dialogue;

use super::{ONE_DOOR, PRISON, TRAPPED};

#[test]
fn a_case_is_answered_while_the_next_is_half_there() {
    let second = r#"{"case":2,"answer":"0","doors":[],"routes":[[[0,0]],[[1,0]]]}"#;
    for (arguments, last) in [(&[][..], "0"), (&["explain", "--format", "json"], second)] {
        let mut dialogue = Dialogue::start(PRISON, arguments);
        assert!(dialogue.say(format!("2\n{ONE_DOOR}1 2\n$")).contains('1'));
        assert_eq!(dialogue.say("$\n"), last);
        assert_eq!(dialogue.finish(), Some(0));
    }
}

#[test]
fn utf_16_is_answered_at_once_and_so_is_a_case_with_no_answer() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let mut dialogue = Dialogue::start(PRISON, &[]);
    assert_eq!(dialogue.say(utf16(&format!("\u{feff}3\n{ONE_DOOR}"))), "1");
    assert_eq!(dialogue.say(utf16(TRAPPED)), "");
    assert_eq!(dialogue.finish(), Some(2));
}

#[cfg(unix)]
#[test]
fn a_long_pipe_gives_what_a_file_gives() {
    use std::process::Command;

    use super::prison;

    let input = prison("gen --cases 6000 --size 30x20", "").stdout;
    let script = "cat | $0";
    let piped = testkit::run(Command::new("sh").args(["-c", script, PRISON]), &input);
    assert!(piped.stdout.lines().count() == 6000 && piped == prison("", &input));
}

#[cfg(unix)]
#[test]
fn a_paste_is_answered_without_ctrl_d_and_none_of_it_is_left_for_the_shell() {
    use std::io::{Read, Write};
    use std::process::Command;

    for (arguments, paste, expected) in [
        ("", format!("1\n{ONE_DOOR}"), "1\n0\n"),
        ("", format!("/*\n1\n{ONE_DOOR}Output\n1\nrm x\n*/"), "1\n0\n"),
        ("", format!("1\n{ONE_DOOR}1\n"), "1\n2\n"),
        ("", format!("1\n3 x\n{ONE_DOOR}"), "2\n"),
        ("", format!("2\n{ONE_DOOR}Output\n1\n"), "1\n2\n"),
        ("", format!("2\n{TRAPPED}"), "2\n"),
        ("validate", format!("1\n{ONE_DOOR}"), "<stdin>: valid, 1 case\n0\n"),
    ] {
        let (mut keyboard, mut shell_input) = open_terminal();
        keyboard.write_all(paste.as_bytes()).unwrap();
        let mut command = Command::new("sh");
        command.args(["-c", &format!("$0 {arguments}; echo $?"), PRISON]);
        let output = command.stdin(shell_input.try_clone().unwrap()).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout), expected, "{paste}");

        let mut line = [0; 80];
        keyboard.write_all(b"ls\n").unwrap();
        let len = shell_input.read(&mut line).unwrap();
        assert_eq!(&line[..len], b"ls\n", "{paste}");
    }
}

#[cfg(unix)]
#[test]
fn an_answer_does_not_join_the_unfinished_line_of_a_paste() {
    use std::io::{Read, Write};
    use std::process::Command;

    let (mut user, mut terminal) = open_terminal();
    user.write_all(format!("1\n{ONE_DOOR}Output\n7").as_bytes()).unwrap();
    let mut command = Command::new(PRISON);
    command.stdin(terminal.try_clone().unwrap()).stdout(terminal.try_clone().unwrap());
    assert!(command.output().unwrap().status.success());

    terminal.write_all(b"%").unwrap();
    let screen = std::io::BufReader::new(user).bytes().map(|byte| char::from(byte.unwrap()));
    let screen: String = screen.take_while(|&glyph| glyph != '%').collect();
    assert!(screen.ends_with("Output\r\n7\r\n1\r\n"), "{screen:?}");
}

/// A pseudo-terminal: the user's end, and the program's.
#[cfg(unix)]
fn open_terminal() -> (std::fs::File, std::fs::File) {
    use rustix::fs::{Mode, OFlags};
    use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

    let user = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&user).and_then(|()| unlockpt(&user)).unwrap();
    let name = ptsname(&user, []).unwrap();
    let program = rustix::fs::open(name, OFlags::RDWR | OFlags::NOCTTY, Mode::empty()).unwrap();
    (user.into(), program.into())
}
