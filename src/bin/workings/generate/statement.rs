//! A statement in Markdown, as the LaTeX that Kattis reads and the HTML that DOMjudge shows.

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag};

use crate::text::pattern;

const VERBATIM: (&str, &str) = ("\\begin{verbatim}\n", "\\end{verbatim}\n\n");

/// The input of the statement's example, which is in a block marked `text input`.
pub fn example(markdown: &str) -> Option<&str> {
    Some(pattern!(r"(?s)```text input\n(.*?)```").captures(markdown)?.get(1)?.as_str())
}

pub fn html(title: &str, markdown: &str) -> String {
    let mut page = format!("<!doctype html>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n");
    pulldown_cmark::html::push_html(&mut page, Parser::new(markdown));
    page
}

pub fn latex(markdown: &str) -> String {
    // Kattis adds the sample by itself, at the end.
    let example = pattern!(r"(?s)```text input\n.*?```\s*```text output\n.*?```");
    let markdown = &example.replace(markdown, "The sample is at the end.");
    let (mut text, mut closings) = (String::new(), Vec::new());
    for event in Parser::new(markdown) {
        match event {
            Event::Start(tag) => {
                let (opening, closing) = around(&tag);
                text += opening;
                closings.push(closing);
            }
            Event::End(_) => text.extend(closings.pop()),
            Event::Text(words) if closings.last() == Some(&VERBATIM.1) => text += &words,
            Event::Text(words) | Event::Html(words) | Event::InlineHtml(words) => {
                text += &escaped(&words)
            }
            Event::Code(code) => text += &format!("\\texttt{{{}}}", escaped(&code)),
            _ => text.push('\n'),
        }
    }
    text
}

/// What stands before and after the text of `tag`.
fn around(tag: &Tag) -> (&'static str, &'static str) {
    match tag {
        Tag::Heading { level: HeadingLevel::H1, .. } => ("\\problemname{", "}\n\n"),
        Tag::Heading { .. } => ("\\section*{", "}\n\n"),
        Tag::CodeBlock(_) => VERBATIM,
        Tag::List(None) => ("\\begin{itemize}\n", "\\end{itemize}\n\n"),
        Tag::List(Some(_)) => ("\\begin{enumerate}\n", "\\end{enumerate}\n\n"),
        Tag::Item => ("\\item ", "\n"),
        Tag::Emphasis => ("\\emph{", "}"),
        Tag::Strong => ("\\textbf{", "}"),
        Tag::Paragraph => ("", "\n\n"),
        _ => ("", ""),
    }
}

/// The statement's font lacks some signs, so they are set as mathematics.
fn escaped(text: &str) -> String {
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    let escape = |character| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '≤' => "$\\le$".into(),
        '≥' => "$\\ge$".into(),
        '≠' => "$\\ne$".into(),
        '−' => "$-$".into(),
        _ => {
            let digit = RAISED.chars().position(|it| it == character);
            digit.map_or_else(|| character.into(), |digit| format!("${{}}^{digit}$"))
        }
    };
    text.chars().map(escape).collect()
}
