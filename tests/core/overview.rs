//! An overview agrees with the answer, and each of its items with the step that it names.

use serde_json::{Value, json};
use workings::Problem::{Ecosystem, Permutation, Report};
use workings::{Method, Problem, detect, problems, solve};

use crate::{generated, traced_by};

fn overview(problem: Problem, method: Option<&str>, input: &str) -> Value {
    serde_json::to_value(Method::new(problem, method).unwrap().overview(input, 1).unwrap()).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// One field of every entry.
fn column(entries: &Value, field: &str) -> Value {
    list(entries).iter().map(|entry| entry[field].clone()).collect()
}

/// Hands `check` the overview of each shape at each size, the answer, and the steps from index 1.
fn for_each_case(
    problem: Problem,
    method: &str,
    sizes: &[usize],
    check: fn(&Value, &Value, &[Value]),
) {
    let info = problems().into_iter().find(|info| info.id == problem).unwrap();
    for (shape, &size) in info.shapes.iter().flat_map(|it| sizes.iter().map(move |size| (it, size)))
    {
        let input = generated(problem, shape.name, 3, size, 1);
        let answer = serde_json::to_value(&workings::answers(problem, &input).unwrap()[0]).unwrap();
        let steps = [&[Value::Null], list(&traced_by(problem, method, &input)["steps"])].concat();
        let overview = overview(problem, Some(method), &input);
        assert_eq!((&overview["error"], &overview["leftOut"]), (&Value::Null, &Value::Null));
        check(&overview, &answer, &steps);
    }
}

fn step_of<'a>(steps: &'a [Value], number: &Value) -> &'a Value {
    &steps[number.as_u64().unwrap() as usize]
}

#[test]
fn a_food_web_accounts_for_every_animal() {
    for_each_case(Ecosystem, "scarcest-prey", &[2, 14], |overview, answer, steps| {
        assert_eq!(&column(&overview["species"], "survivors"), answer);
        let count = |value: &Value| value.as_str().unwrap().parse::<u64>().unwrap();
        let links = list(&overview["links"]);
        for (number, species) in (1..).zip(list(&overview["species"])) {
            let meals = links.iter().filter(|link| link["prey"] == number);
            assert_eq!(meals.map(|it| count(&it["eaten"])).sum::<u64>(), count(&species["eaten"]));
            let feed = step_of(steps, &species["feedStep"]);
            assert_eq!((&feed["species"], &feed["starved"]), (&json!(number), &species["starved"]));
            let short = links.iter().find(|it| it["eater"] == number && it["ranShort"] == true);
            assert_eq!(short.map_or(&Value::Null, |link| &link["prey"]), &feed["limit"]);
            let last = step_of(steps, &species["step"]);
            assert_eq!(last.get("left").unwrap_or(&last["fed"]), &species["survivors"]);
        }
        for link in links {
            let step = step_of(steps, &link["step"]);
            assert_eq!((&step["species"], &step["prey"]), (&link["eater"], &link["prey"]));
        }
    });
}

#[test]
fn each_row_of_a_permutation_has_the_value_that_it_lost() {
    for method in ["column-sums", "reinsertion"] {
        for_each_case(Permutation, method, &[4, 7, 18], |overview, answer, steps| {
            assert_eq!(&overview["values"], answer);
            for (number, row) in (1..).zip(list(&overview["rows"])) {
                let step = step_of(steps, &row["step"]);
                assert_eq!((&step["removed"], &step["line"]), (&row["lost"], &json!(number + 2)));
            }
            for candidate in list(&overview["candidates"]) {
                let step = step_of(steps, &candidate["step"]);
                assert_eq!(
                    [&step["value"], &step["place"]],
                    [&candidate["value"], &candidate["place"]]
                );
                assert_eq!(list(&step["met"]).len(), candidate["explained"]);
            }
            for column in list(&overview["starts"]).iter().flat_map(|it| list(&it["columns"])) {
                let step = step_of(steps, &column["step"]);
                assert_eq!((&step["sum"], &step["value"]), (&column["sum"], &column["value"]));
            }
        });
    }
}

fn is_tried(split: &Value) -> bool {
    split["fate"] != "larger" && split["fate"] != "untried"
}

#[test]
fn a_split_lost_a_tie_only_if_some_reading_has_it() {
    let second_split = |input| overview(Report, None, input)["lines"][0]["splits"][1].clone();
    assert_eq!(second_split("1\nP1P2Totals\nLena11112\nKai11112\nTP121224\n")["fate"], "larger");
    let unfit = second_split("1\nP1P2Totals\nAna11112\nBo235\nTP31417\n");
    assert_eq!(unfit["fate"], "untried");
    assert_eq!(unfit["miss"], json!({ "column": 1, "over": true, "bound": 13, "by": 10 }));
}

#[test]
fn a_report_marks_the_answer_and_gives_each_other_split_its_reason() {
    for_each_case(Report, "split-and-search", &[1, 3], |overview, answer, steps| {
        let lines = list(&overview["lines"]);
        for (line, seller) in lines.iter().zip(list(&answer["sellers"])) {
            let splits = list(&line["splits"]);
            assert_eq!(splits.len(), line["count"]);
            let chosen = splits.iter().position(|split| split["fate"] == "chosen").unwrap();
            assert_eq!(splits[chosen]["numbers"], seller["quantities"]);
            assert!(splits[chosen + 1..].iter().all(|split| !is_tried(split)));
        }
        let sellers = lines[..lines.len() - 1].iter().flat_map(|line| list(&line["splits"]));
        let tried = sellers.filter(|split| is_tried(split));
        for branch in tried.chain(list(&overview["tree"])) {
            let step = step_of(steps, &branch["step"]);
            let fate = [("choose", "chosen"), ("dead-end", "dead-end"), ("back", "undone")];
            assert!(
                fate.iter().any(|(kind, fate)| step["kind"] == *kind && branch["fate"] == *fate)
            );
            assert_eq!((&step["numbers"], &step["miss"]), (&branch["numbers"], &branch["miss"]));
        }
    });
}

#[test]
fn a_wrong_turn_is_a_branch_with_its_dead_ends() {
    let input = "1\nP1P2Totals\nMira22729\nOtto33336\nZoe112\nTP264167\n";
    let tree = &overview(Report, None, input)["tree"];
    assert_eq!(column(tree, "row"), json!([1, 2, 2, 1, 2, 3]));
    let fates = ["undone", "dead-end", "dead-end", "chosen", "chosen", "chosen"];
    assert_eq!(column(tree, "fate"), json!(fates));
    assert_eq!((&tree[0]["deadEnds"], &tree[0]["columns"]), (&json!(2), &json!([1])));
}

#[test]
fn a_case_with_no_answer_shows_how_far_it_got() {
    let report = overview(Report, None, "1\nP1Totals\nAl11\nBo12\nTP22\n");
    assert_eq!(report["error"]["line"], 4);
    assert_eq!(column(&report["lines"], "count"), json!([1, 0, null]));

    let rows = overview(Permutation, Some("reinsertion"), "1\n4\n1 2 3\n1 2 3\n1 2 3\n3 2 1\n");
    assert_eq!((&rows["error"]["line"], &rows["values"]), (&json!(2), &json!([1, 2, 3, 4])));
    assert_eq!(column(&rows["rows"], "lost"), json!([1, 2, 3, null]));
}

#[test]
fn past_the_contests_sizes_it_says_what_is_left_out() {
    for (problem, size, field, kept) in
        [(Ecosystem, 101, "species", 100), (Permutation, 301, "rows", 300)]
    {
        let overview = overview(problem, None, &generated(problem, "random", 1, size, 1));
        assert_eq!(list(&overview[field]).len(), kept);
        assert!(overview["leftOut"].as_str().unwrap().contains(&kept.to_string()));
    }
}

#[test]
fn an_input_is_detected_only_if_one_problem_reads_it() {
    for info in problems() {
        assert_eq!(detect(info.samples[0].input), Some(info.id));
    }
    assert_eq!(detect("1\nP1Totals\nAl11\nTP22\n"), Some(Report), "it need not have an answer");
    for input in ["", "0", "1\n1\nx\n", "1\n3\n1 2\n1 2\n2 1\n"] {
        assert_eq!(detect(input), None, "{input:?}");
    }
}

#[test]
fn an_error_has_the_length_of_the_text_at_fault() {
    let faults = [
        (Ecosystem, "1\n1\n12x4\n", 4),
        (Ecosystem, "1\n1\n😀é\n", 3),
        (Ecosystem, "1\n2\n5\n", 0),
        (Ecosystem, "1\n2\n5 6 7 \r\n1 1\n", 5),
        (Report, "1\nP1Totals\nAl1x1\nTP11\n", 2),
        (Report, "1\nP1Totals\nAl\nTP11\n", 0),
        (Report, "1\nP1Totals\nAl12\nTP11\n", 4),
    ];
    for (problem, input, length) in faults {
        assert_eq!(solve(problem, input).unwrap_err().length, length, "{input:?}");
    }
}
