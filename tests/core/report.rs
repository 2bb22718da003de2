use proptest::prelude::*;
use workings::Problem::Report;
use workings::{GenerateOptions, generate, solve};

use crate::{all_answers, generated, seeded, spaced, steps_of_kind, traced};

/// What a solver can wrongly take for a number.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Leniency {
    ZeroInQuantity,
    ZeroInTotal,
    ZeroInColumnSum,
    ZeroInGrandTotal,
    FourDigits,
}
use Leniency::*;

/// Every way to cut `digits` into `parts` numbers. `zeros` allows leading zeros before the last
/// part, and in it.
fn cuts(digits: &str, parts: usize, zeros: [bool; 2]) -> Vec<Vec<u64>> {
    if parts == 0 {
        return if digits.is_empty() { vec![Vec::new()] } else { Vec::new() };
    }
    let longest = if digits.starts_with('0') && !zeros[usize::from(parts == 1)] { 1 } else { 6 };
    let starting_with = |length: usize| {
        let first = digits[..length].parse().unwrap();
        let rests = cuts(&digits[length..], parts - 1, zeros);
        rests.into_iter().map(move |rest| [vec![first], rest].concat())
    };
    (1..=digits.len().min(longest)).flat_map(starting_with).collect()
}

/// Every reading of a one-report input, ascending, by trying every combination of rows.
fn readings(input: &str, allowed: &[Leniency]) -> Vec<Vec<Vec<u64>>> {
    let lines: Vec<&str> = input.lines().collect();
    let products = lines[1].matches('P').count();
    let cuts_of = |line: &str, zeros: [Leniency; 2]| {
        let digits = line.trim_start_matches(char::is_alphabetic);
        cuts(digits, products + 1, zeros.map(|it| allowed.contains(&it)))
    };
    let most = if allowed.contains(&FourDigits) { 9999 } else { 999 };
    let mut tables: Vec<Vec<Vec<u64>>> = vec![Vec::new()];
    for line in &lines[2..lines.len() - 1] {
        let mut rows = cuts_of(line, [ZeroInQuantity, ZeroInTotal]);
        rows.retain(|row| {
            let (quantities, total) = (&row[..products], row[products]);
            quantities.iter().all(|&it| it <= most) && quantities.iter().sum::<u64>() == total
        });
        let extend = |table: &Vec<_>| {
            let with = |row| [table, std::slice::from_ref(row)].concat();
            rows.iter().map(with).collect::<Vec<_>>()
        };
        tables = tables.iter().flat_map(extend).collect();
    }
    let totals = cuts_of(lines[lines.len() - 1], [ZeroInColumnSum, ZeroInGrandTotal]);
    for table in &mut tables {
        table.push(column_sums(table, products + 1));
    }
    tables.retain(|table| totals.contains(&table[table.len() - 1]));
    tables.sort();
    tables
}

fn column_sums(rows: &[Vec<u64>], columns: usize) -> Vec<u64> {
    (0..columns).map(|column| rows.iter().map(|row| row[column]).sum()).collect()
}

/// The output for rows that have their totals, the `TP` line last.
fn output_of(rows: &[Vec<u64>]) -> String {
    let header: String = (1..rows[0].len()).map(|product| format!("P{product} ")).collect();
    let name = |index: usize| if index + 1 == rows.len() { "TP" } else { "A" };
    let lines = rows.iter().enumerate().map(|(at, row)| format!("{} {}\n", name(at), spaced(row)));
    format!("{header}Totals\n{}", lines.collect::<String>())
}

fn input_of(quantities: &[Vec<u64>], products: usize) -> String {
    let with_total = |row: &Vec<u64>| [&row[..], &[row.iter().sum()]].concat();
    let mut rows: Vec<_> = quantities.iter().map(with_total).collect();
    rows.push(column_sums(&rows, products + 1));
    format!("1\n{}", output_of(&rows).replace(' ', ""))
}

fn tables() -> impl Strategy<Value = String> {
    let ambiguous = || prop::sample::select(vec![0, 1, 10, 11, 100, 101, 110, 111, 9, 91, 999]);
    (1..=5_usize).prop_flat_map(move |products| {
        let row = prop::collection::vec(prop_oneof![6 => ambiguous(), 1 => 0..1000_u64], products);
        prop::collection::vec(row, 0..=4).prop_map(move |rows| input_of(&rows, products))
    })
}

fn expected_answers(input: &str) -> Vec<String> {
    readings(input, &[]).iter().map(|table| output_of(table)).collect()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn finds_every_reading_smallest_first(input in tables()) {
        let expected = expected_answers(&input);
        prop_assert_eq!(&solve(Report, &input)?, &expected[0]);
        prop_assert_eq!(all_answers(Report, &input), expected);
    }

    #[test]
    fn swapped_digits_are_refused_only_without_a_reading(input in tables(), at: prop::sample::Index) {
        let mut bytes = input.into_bytes();
        let first = bytes.iter().position(|&byte| byte == b's').unwrap();
        let pairs: Vec<_> = (first..bytes.len() - 1).filter(|&it| bytes[it..it + 2].iter().all(u8::is_ascii_digit)).collect();
        bytes.swap(*at.get(&pairs), at.get(&pairs) + 1);
        let input = String::from_utf8(bytes)?;
        prop_assert_eq!(solve(Report, &input).ok(), expected_answers(&input).into_iter().next());
    }

    #[test]
    fn the_deciding_steps_choose_the_answer(input in tables()) {
        let (trace, answer) = (traced(Report, &input), readings(&input, &[]).remove(0));
        let scene = &trace["scene"];
        let matched = steps_of_kind(&trace, "match").next().unwrap();
        for (seller, row) in answer[..answer.len() - 1].iter().enumerate() {
            let chosen = matched["at"]["path"][seller].as_u64().unwrap() as usize;
            prop_assert_eq!(&scene["rows"][seller]["splits"][chosen], &serde_json::json!(row));
            let step = &trace["steps"][scene["outputSteps"][seller + 1].as_u64().unwrap() as usize - 1];
            prop_assert_eq!(&step["kind"], "choose");
            prop_assert_eq!(&step["numbers"], &serde_json::json!(row[..row.len() - 1]));
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn solves_50_sellers_of_12_products(
        rows in prop::collection::vec(prop::collection::vec(0..1000_u64, 12), 50),
    ) {
        let input = input_of(&rows, 12);
        prop_assert_eq!(format!("1\n{}", solve(Report, &input)?.replace(' ', "")), input);
    }
}

#[test]
fn a_report_past_the_budget_is_too_ambiguous_and_not_unsolvable() {
    let row: Vec<u64> = [1, 11, 111].repeat(4);
    let error = solve(Report, &input_of(&vec![row; 50], 12)).unwrap_err();
    assert_eq!(error.found, "one that is too ambiguous");
    assert_eq!(error.line, 2);
}

#[test]
fn a_search_with_no_reading_shows_its_dead_ends() {
    let trace = traced(Report, "1\nP1P2Totals\nA11112\nB11112\nTP111324\n");
    assert_eq!(trace["error"]["line"], 5);
    let texts: Vec<_> = steps_of_kind(&trace, "dead-end").map(|step| &step["text"]).collect();
    assert_eq!(
        texts.last().unwrap().as_str().unwrap(),
        "With 11 1 for A, column P1 has 11 and the sellers below add at least 1, making 12, which is \
         1 over the TP line's 11."
    );
    assert_eq!(steps_of_kind(&trace, "back").count(), 1);
}

/// Every input of `shape` fools one of the `solvers`, and every one of them is fooled by some.
fn assert_traps(shape: &str, solvers: &[&[Leniency]]) {
    let mut unfooled = solvers.to_vec();
    for seed in 0..400 {
        let input = generated(Report, shape, seed, 1 + seed as usize % 4, 1);
        let right = readings(&input, &[]).remove(0);
        let is_fooled = |solver: &&[Leniency]| readings(&input, solver)[0] < right;
        assert!(solvers.iter().any(is_fooled), "{input}");
        unfooled.retain(|solver| !is_fooled(solver));
    }
    assert!(unfooled.is_empty(), "{unfooled:?}");
}

#[test]
fn the_leading_zero_shape_traps_a_zero_in_each_place() {
    let solvers: &[&[Leniency]] = &[
        &[ZeroInQuantity],
        &[ZeroInTotal],
        &[ZeroInColumnSum],
        &[ZeroInGrandTotal],
        &[ZeroInQuantity, ZeroInColumnSum],
        &[ZeroInTotal, ZeroInGrandTotal],
    ];
    assert_traps("leading-zero", solvers);
}

#[test]
fn the_four_digits_shape_traps_a_quantity_over_999() {
    assert_traps("four-digits", &[&[FourDigits]]);
}

#[test]
fn the_ties_shape_has_ties() {
    for seed in 0..100 {
        let options = GenerateOptions { shape: Some("ties".into()), seed, ..Default::default() };
        let input = generate(Report, &options).unwrap();
        assert!(readings(&input, &[]).len() > 1, "{input}");
    }
}
