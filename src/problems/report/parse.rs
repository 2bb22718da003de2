//! A report: a header, the sellers and the `TP` line, each one item with no spaces.

use super::{MAX_NAME_LENGTH, MAX_PRODUCTS, MAX_SELLERS};
use crate::text::error::{Read, Refusal};
use crate::text::scanner::{Scanner, encoding_hint};
use crate::text::words::quote;
use crate::text::{Item, is_visible};

const STILL_SPACED: &str =
    "This report still has spaces in it: the input is the table with every space removed.";

pub struct Case<'a> {
    pub offset: usize,
    pub products: usize,
    /// The sellers, then the `TP` line.
    pub rows: Vec<Row<'a>>,
}

pub struct Row<'a> {
    pub offset: usize,
    pub name: &'a str,
    pub digits: &'a str,
}

impl Case<'_> {
    pub fn sellers(&self) -> &[Row<'_>] {
        &self.rows[..self.rows.len() - 1]
    }
}

pub fn parse<'a>(scanner: &mut Scanner<'a>) -> Read<Case<'a>> {
    let header = scanner.item().ok_or_else(|| scanner.ended("a header such as P1P2Totals"))?;
    let products = products_in(header).map_err(|refusal| hint_at_spaces(refusal, scanner))?;
    let mut rows: Vec<Row> = Vec::with_capacity(super::CONTEST_SELLERS + 1);
    loop {
        let Some(item) = scanner.item() else {
            return Err(scanner.ended("a seller or the TP line").hint(miscased_totals(&rows)));
        };
        let row = row_in(item).map_err(|refusal| match products_in(item) {
            Ok(_) => Refusal::new(item.offset, "a seller or the TP line", "the next header")
                .hint(miscased_totals(&rows)),
            Err(_) => hint_at_spaces(refusal, scanner),
        })?;
        let is_last = row.name == "TP";
        if !is_last && rows.len() == MAX_SELLERS {
            let expected = format!("the TP line after at most {MAX_SELLERS} sellers");
            return Err(Refusal::new(row.offset, expected, "another seller"));
        }
        rows.push(row);
        if is_last {
            return Ok(Case { offset: header.offset, products, rows });
        }
    }
}

/// Reads `P1P2…PNTotals`, in any letter case.
fn products_in(header: Item) -> Read<usize> {
    const TITLES: [&str; MAX_PRODUCTS + 1] =
        ["P1", "P2", "P3", "P4", "P5", "P6", "P7", "P8", "P9", "P10", "P11", "P12", "P13"];
    let (mut rest, mut products) = (header.text, 0);
    let refuse = |rest: &str, expected: String| {
        let found = if rest.is_empty() { "nothing more".into() } else { quote(rest) };
        Err(Refusal::new(header.end() - rest.len(), expected, found))
    };
    while let Some(after) = strip_title(rest, TITLES[products]) {
        if products == MAX_PRODUCTS {
            return refuse(rest, format!("Totals after at most {MAX_PRODUCTS} products"));
        }
        (rest, products) = (after, products + 1);
    }
    match strip_title(rest, "Totals") {
        _ if products == 0 => refuse(header.text, "a header such as P1P2Totals".into()),
        Some("") => Ok(products),
        Some(after) => refuse(after, "a line break after Totals".into()),
        None => refuse(rest, format!("{} or Totals in the header", TITLES[products])),
    }
}

fn strip_title<'a>(text: &'a str, title: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(title.len())?;
    start.eq_ignore_ascii_case(title).then_some(rest)
}

fn row_in(item: Item) -> Read<Row> {
    let (name, digits) =
        item.text.split_at(item.text.find(|c| !is_letter(c)).unwrap_or(item.text.len()));
    let refuse = |at: usize, expected: String, found: String| {
        Err(Refusal::new(item.offset + at, expected, found).hint(encoding_hint(item.text)))
    };
    if name.is_empty() {
        return refuse(0, "a seller's name or TP".into(), quote(item.text));
    }
    if name.len() > MAX_NAME_LENGTH && name.chars().count() > MAX_NAME_LENGTH {
        return refuse(0, format!("a name of at most {MAX_NAME_LENGTH} characters"), quote(name));
    }
    if digits.is_empty() {
        return refuse(name.len(), format!("digits after {}", quote(name)), "none".into());
    }
    if let Some(at) = digits.bytes().position(|byte| !byte.is_ascii_digit()) {
        let allowed = if at == 0 { "a letter or a digit" } else { "only digits" };
        let expected = format!("{allowed} after {}", quote(name));
        return refuse(name.len() + at, expected, quote(&digits[at..]));
    }
    Ok(Row { offset: item.offset, name, digits })
}

/// U+FFFD is refused, because it marks a letter that was lost when the file was decoded.
fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic()
        || !character.is_ascii()
            && is_visible(character)
            && character != char::REPLACEMENT_CHARACTER
}

/// If the item just read is incomplete and its line goes on, says that the line must have no
/// spaces.
fn hint_at_spaces(refusal: Box<Refusal>, scanner: &Scanner) -> Box<Refusal> {
    let spaced = scanner.line_goes_on_from(refusal.offset);
    refusal.hint(spaced.then_some(STILL_SPACED))
}

fn miscased_totals(rows: &[Row]) -> Option<&'static str> {
    let last = rows.last()?;
    last.name.eq_ignore_ascii_case("TP").then_some(
        "Only TP in capitals starts the line of totals; in any other case it is a seller's name.",
    )
}
