//! The ways in which people save and paste an input.

use itertools::Itertools;

/// `clean` in each form, with the form's name.
pub(super) fn forms(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let each_line = |change: &dyn Fn(&str) -> String| {
        clean.lines().map(|line| change(line) + "\n").collect::<String>()
    };
    let marked = |marker: &str, text: &str| -> String {
        text.lines().map(|line| format!("{marker}{line}\n")).collect()
    };
    let is_numbers = |line: &str| line.ends_with(|last: char| last.is_ascii_digit());
    let (first_line, rest) = clean.split_once('\n').unwrap();
    let windows = clean.replace('\n', "\r\n");
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}🔥 title\r\n{windows}").encode_utf16().flat_map(order).collect()
    };
    let texts = [
        ("CRLF", windows.clone()),
        ("CR", clean.replace('\n', "\r")),
        ("byte-order mark", format!("\u{feff}{clean}")),
        ("no final newline", clean.trim_end().into()),
        ("Ctrl-Z on its own line", format!("{windows}\x1a")),
        ("Ctrl-Z after the data", format!("{}\x1a\n", clean.trim_end())),
        ("blank lines", format!("\n{}", clean.replace('\n', "\n \n\n"))),
        ("indentation", each_line(&|line| format!("  \t{line}"))),
        ("trailing blanks", each_line(&|line| format!("{line} \t"))),
        ("tabs", clean.replace(' ', "\t")),
        ("no-break spaces", each_line(&|line| format!("{}\u{a0}", line.replace(' ', "\u{a0}")))),
        (
            "zero-width spaces",
            each_line(&|line| format!("\u{200b}{}\u{200b}", line.replace(' ', " \u{200b}"))),
        ),
        ("Unicode minus", clean.replace('-', "\u{2212}")),
        ("en dash", clean.replace('-', "\u{2013}")),
        ("direction marks", each_line(&|line| format!("\u{202a}\u{200e}{line}\u{ad}\u{2069}"))),
        ("copy buttons", format!("inputCopy\n{clean}outputCopy\n4\n")),
        ("commas", clean.replace(' ', ",")),
        ("commas and spaces", clean.replace(' ', ", ")),
        ("header on one line", format!("{first_line} {rest}")),
        ("header broken", clean.replacen(' ', "\n", 1)),
        ("lower case", clean.to_lowercase()),
        (
            "spaced cells",
            each_line(&|line| if is_numbers(line) { line.into() } else { line.chars().join(" ") }),
        ),
        ("numbered titles", format!("## 1\n1. Sample\n{clean}")),
        ("code fence", format!("```text\n{clean}```\n")),
        ("titles and fence", format!("# 9376번: 탈옥\n예제 입력 1\n\n```\n{clean}```")),
        (
            "output below",
            format!("예제 입력 1 복사\n{clean}예제 출력 1 복사\n4\n예제 입력 2\n{clean}"),
        ),
        ("output in English", format!("Sample Input\n{clean}\n-----\nSAMPLE OUTPUT:\n4\n")),
        ("output in a fence", format!("## Input\n```\n{clean}```\n\n## Output\n```\n4\n```\n")),
        ("output in bold", format!("**입력**\n<pre>\n{clean}</pre>\n**출력**\n4\n")),
        (
            "a rule of stars",
            format!("/*\n ********\n{clean}********\n*/\nOutput for the sample input"),
        ),
        ("a title in capitals", format!("IOI 2011\n{clean}")),
        ("a fence with a number", format!("```1\n{clean}```")),
        ("a fence with a file's name", format!("``` 01.in\n{clean}```")),
        ("a string with a call", format!("solve(\"\"\"\n{clean}\"\"\".strip())")),
        ("a closer and a no-break space", format!("/*\n{} */\u{a0}\n", clean.trim_end())),
        ("a blank line with a star", format!("/* {first_line}\n *\n{} */", marked(" * ", rest))),
        ("an escaped comment", format!("/*\n{} */", marked(" * ", clean)).replace('*', "\\*")),
        ("escaped hashes", marked("# ", clean).replace('#', "\\#")),
        ("block comment", format!("/*\n{clean}*/\n")),
        ("comment around the data", format!("/* {}*/", clean.trim_end())),
        ("banner", format!("/*********\n{clean}*********/\n")),
        ("docstring", format!("\'\'\'\n{clean}\'\'\'\n")),
        ("string", format!("text = \"\"\"{}\"\"\";\n", clean.trim_end())),
        ("line comments", marked("// ", &format!("Input\n\n{clean}\nOutput\n4"))),
        ("tight line comments", marked("//", clean)),
        ("hash comments", marked("# ", &format!("Input\n{clean}\nOutput\n4"))),
        ("tight hash comments", marked("#", clean)),
        ("quotation", marked("> ", clean)),
        ("stars", format!("/**\n{} *\n */\n", marked(" * ", clean))),
        ("tight stars", format!("/*\n{} **/\n", marked(" *", clean))),
        ("stars alone", marked(" * ", clean)),
        ("stars after the first line", format!("/* {first_line}\n{} */", marked(" * ", rest))),
        ("a star on the first line", format!("/**\n * {clean} * \n */\n")),
        ("Markdown's escapes", clean.replace('*', "\\*").replace('#', "\\#").replace('-', "\\-")),
        (
            "a whole statement",
            format!(
                "/*\n1 초\t256 MB\n{}입력\n첫째 줄\n출력\n답\n예제 입력 1\n복사\n{clean}*/",
                "문제\n".repeat(9)
            ),
        ),
    ];
    let encoded = [
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
        ("title in CP949", [b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\r\n", clean.as_bytes()].concat()),
        (
            "output in CP949",
            [clean.as_bytes(), b"\xbf\xb9\xc1\xa6 \xc3\xe2\xb7\xc2 1\r\n4"].concat(),
        ),
    ];
    texts.into_iter().map(|(name, text)| (name, text.into_bytes())).chain(encoded).collect()
}
