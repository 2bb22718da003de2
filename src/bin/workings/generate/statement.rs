//! A statement in Markdown, as the LaTeX that Kattis reads and the HTML that DOMjudge shows.

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

use crate::text::pattern;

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
    let mut text = String::new();
    let mut is_verbatim = false;
    for event in Parser::new(markdown) {
        match event {
            Event::Start(tag) => {
                is_verbatim = matches!(tag, Tag::CodeBlock(_));
                text += opening(&tag);
            }
            Event::End(tag) => {
                is_verbatim = false;
                text += closing(tag);
            }
            Event::Text(words) if is_verbatim => text += &words,
            Event::Text(words) | Event::Html(words) | Event::InlineHtml(words) => {
                text += &escaped(&words);
            }
            Event::Code(code) => text += &format!("\\texttt{{{}}}", escaped(&code)),
            _ => text.push('\n'),
        }
    }
    text
}

fn opening(tag: &Tag) -> &'static str {
    match tag {
        Tag::Heading { level: HeadingLevel::H1, .. } => "\\problemname{",
        Tag::Heading { .. } => "\\section*{",
        Tag::CodeBlock(_) => "\\begin{verbatim}\n",
        Tag::List(None) => "\\begin{itemize}\n",
        Tag::List(Some(_)) => "\\begin{enumerate}\n",
        Tag::Item => "\\item ",
        Tag::Emphasis => "\\emph{",
        Tag::Strong => "\\textbf{",
        _ => "",
    }
}

fn closing(tag: TagEnd) -> &'static str {
    match tag {
        TagEnd::Heading(_) => "}\n\n",
        TagEnd::Paragraph => "\n\n",
        TagEnd::CodeBlock => "\\end{verbatim}\n\n",
        TagEnd::List(false) => "\\end{itemize}\n\n",
        TagEnd::List(true) => "\\end{enumerate}\n\n",
        TagEnd::Item => "\n",
        TagEnd::Emphasis | TagEnd::Strong => "}",
        _ => "",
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
