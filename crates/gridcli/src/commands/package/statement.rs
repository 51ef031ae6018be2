//! The statement as Markdown, HTML and TeX, from one source.

use pulldown_cmark::{Event, Parser, Tag, TagEnd, html};

use super::Materials;
use crate::Limits;
use crate::suite::secret::NamedTest;
use crate::translation::{Lang, catalogue, say};

const STYLE: &str = "body{max-width:46em;margin:auto;padding:1em;font-family:sans-serif;line-height:1.45;word-break:keep-all}\
    svg{display:block;margin:auto;max-width:min(100%,32em);height:auto}pre{background:#f3f3f5;padding:.6em}";

pub(super) struct Statement {
    lang: Lang,
    title: &'static str,
    /// These three are Markdown. TeX needs only `body`, since hosts add the limits and samples.
    body: String,
    limits: String,
    samples: String,
}

impl Statement {
    pub fn new(materials: &Materials, samples: &[NamedTest], limits: Limits, lang: Lang) -> Self {
        let story = materials.files.statement.text(lang).replace("\r\n", "\n");
        let credit = say!(lang, CREDIT, origin = materials.origin.text(lang));
        let sample = |(NamedTest { test, .. }, number): (&NamedTest, u32)| {
            let block = |heading, text: &str| format!("\n## {heading}\n\n```\n{text}```\n");
            block(say!(lang, SAMPLE_INPUT, number), &test.input)
                + &block(say!(lang, SAMPLE_OUTPUT, number), &test.expected())
        };
        let (seconds, memory) = (limits.time.as_secs(), limits.memory_mb);
        Self {
            lang,
            title: materials.title.text(lang),
            body: format!("{story}\n*{credit}*\n"),
            limits: say!(lang, STATEMENT_LIMITS, seconds, memory),
            samples: samples.iter().zip(1..).map(sample).collect(),
        }
    }

    pub fn markdown(&self) -> String {
        let Self { title, body, limits, samples, .. } = self;
        format!("# {title}\n\n{limits}\n\n{body}{samples}")
    }

    /// One file, with `svg` in place of the image.
    pub fn html(&self, svg: &str) -> String {
        let markdown = self.markdown();
        let events = Parser::new(&markdown).map(|event| match event {
            Event::Start(Tag::Image { .. }) => Event::Html(format!("{svg}<small>").into()),
            Event::End(TagEnd::Image) => Event::Html("</small>".into()),
            other => other,
        });
        let mut page = format!(
            "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n<title>{}</title>\n<style>{STYLE}</style>\n",
            self.lang.code(),
            self.title
        );
        html::push_html(&mut page, events);
        page
    }

    pub fn tex(&self) -> String {
        format!("\\problemname{{{}}}\n\n{}", self.title, to_tex(&self.body))
    }
}

/// The solution as a Beamer slide, which BAPCtools asks for.
pub(super) fn solution_tex(markdown: &str) -> String {
    format!(
        "\\begin{{frame}}\n\\frametitle{{\\problemtitle}}\n{}\\end{{frame}}\n",
        to_tex(markdown)
    )
}

/// Converts only those Markdown elements that the three statements use.
fn to_tex(markdown: &str) -> String {
    let convert = |event| match event {
        Event::Text(text) => escape(&text),
        Event::Code(text) => format!(r"\texttt{{{}}}", escape(&text)),
        Event::Start(Tag::Heading { .. }) => r"\section*{".into(),
        Event::Start(Tag::Emphasis) => r"\emph{".into(),
        Event::Start(Tag::Image { dest_url, .. }) => {
            format!("\\begin{{center}}\n\\includegraphics[width=0.55\\textwidth]{{{dest_url}}}\n\n")
        }
        Event::Start(Tag::List(_)) => "\\begin{itemize}\n".into(),
        Event::Start(Tag::Item) => r"\item ".into(),
        Event::End(TagEnd::Heading(_)) => "}\n\n".into(),
        Event::End(TagEnd::Emphasis) => "}".into(),
        Event::End(TagEnd::Image) => "\n\\end{center}".into(),
        Event::End(TagEnd::List(_)) => "\\end{itemize}\n\n".into(),
        Event::End(TagEnd::Paragraph) => "\n\n".into(),
        Event::End(TagEnd::Item) | Event::SoftBreak => "\n".into(),
        _ => String::new(),
    };
    Parser::new(markdown).map(convert).collect::<String>().trim_end().to_owned() + "\n"
}

fn escape(text: &str) -> String {
    let escaped = |character| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        '≤' => r"$\le$".into(),
        '−' => "$-$".into(),
        _ => character.to_string(),
    };
    text.chars().map(escaped).collect()
}
