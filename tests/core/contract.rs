//! What every problem in the registry must do alike.

use workings::{
    CheckOptions, Ending, Error, GenerateOptions, Hunt, HuntOptions, Method, Problem, Run,
    TraceOptions, Verdict, check, generate, problems, solve, suite, trace, validate,
};

use crate::{all_answers, generated, steps_of_kind, traced};

fn samples() -> impl Iterator<Item = (Problem, &'static str)> {
    problems().into_iter().flat_map(|it| it.samples.iter().map(move |sample| (it.id, sample.input)))
}

fn assert_proper(problem: Problem, input: &str) {
    assert_eq!(validate(problem, input), [], "{input}");
    let output = solve(problem, input).unwrap();
    let judgement = check(problem, input, &output, &CheckOptions::default()).unwrap();
    assert_eq!(judgement.verdict, Verdict::Accepted, "{input}");
}

#[test]
fn samples_are_proper() {
    samples().for_each(|(problem, input)| assert_proper(problem, input));
}

#[test]
fn samples_show_what_their_names_say() {
    let named = |name| {
        let find = |it: workings::ProblemInfo| {
            it.samples.iter().find(|sample| sample.name == name).map(|sample| (it.id, sample.input))
        };
        problems().into_iter().find_map(find).unwrap()
    };
    let count = |name, kind| {
        let (problem, input) = named(name);
        steps_of_kind(&traced(problem, input), kind).count()
    };
    assert_eq!(count("Six values", "stuck"), 1);
    assert_eq!(count("A wrong turn, then the match", "dead-end"), 2);
    assert_eq!(count("A wrong turn, then the match", "back"), 1);
    for (problem, input) in ["Two answers fit", "Two readings fit"].map(named) {
        assert_eq!(all_answers(problem, input).len(), 2);
    }
    let (problem, input) = named("Rows with thirty splits");
    let rows = &traced(problem, input)["scene"]["rows"];
    assert_eq!([0, 1].map(|row| rows[row]["splits"].as_array().unwrap().len()), [30, 30]);
}

#[test]
fn every_shape_is_proper_by_default_and_solvable_at_any_size() {
    for problem in problems() {
        for shape in problem.shapes {
            let options = GenerateOptions { shape: Some(shape.name.into()), ..Default::default() };
            assert_proper(problem.id, &generate(problem.id, &options).unwrap());
            for (seed, size) in (0..).zip([1, 2, 3, 4, 5, 6, 7, 10, 25, 50].repeat(4)) {
                let input = generated(problem.id, shape.name, seed, size, 2);
                assert!(solve(problem.id, &input).is_ok(), "{input}");
            }
        }
    }
}

#[test]
fn input_as_people_bring_it_gives_the_clean_answer() {
    let forms: &[fn(&str) -> String] = &[
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.trim_end().into(),
        |text| format!("\u{FEFF}\n \n{}", text.replace('\n', " \t\n\n  ")),
        |text| text.replace(' ', "\u{A0}").replace('\n', "\u{2003}\n"),
        |text| text.replace(' ', "\u{200B} \u{200B}").replace('\n', "\u{200B}\n\u{FEFF}"),
        |text| text.replace('\n', " "),
        |text| text.replace(' ', "\n"),
        |text| format!("+00{text}"),
        |text| text.replace("P1P2", "p1p2").replace("Totals\n", "TOTALS\n"),
    ];
    let larger = problems().into_iter().map(|it| (it.id, generated(it.id, "random", 1, 40, 3)));
    for (problem, input) in samples().map(|(id, input)| (id, input.into())).chain(larger) {
        for form in forms {
            assert_eq!(solve(problem, &form(&input)).unwrap(), solve(problem, &input).unwrap());
        }
    }
}

#[test]
fn windows_join_up_to_the_whole_trace() {
    for (problem, input) in samples() {
        let whole = traced(problem, input);
        let total = whole["total"].as_u64().unwrap() as usize;
        let window = |from| {
            let options = TraceOptions { from, limit: 7, scene: false, ..Default::default() };
            trace(problem, input, &options).unwrap().steps
        };
        let steps: Vec<_> = (1..=total + 7).step_by(7).flat_map(window).collect();
        assert_eq!(serde_json::to_value(&steps).unwrap(), whole["steps"]);
        for step in steps {
            assert!(step.text.ends_with('.') && !step.text.contains(". "), "{}", step.text);
            assert!((2..=input.lines().count()).contains(&step.line));
        }
    }
}

#[test]
fn every_output_line_has_a_deciding_step() {
    for (problem, input) in samples() {
        let output = solve(problem, input).unwrap();
        let of_case = |case_number| {
            let options = TraceOptions { case_number, ..Default::default() };
            let steps = trace(problem, input, &options).ok()?.scene?.output_steps;
            Some(steps.into_iter().map(move |step| (case_number, step)))
        };
        let expected: Vec<_> = (1..).map_while(of_case).flatten().collect();
        let found = (1..output.lines().count() + 2)
            .filter_map(|line| {
                Method::new(problem, None).unwrap().deciding_step(input, line).unwrap()
            })
            .map(|address| (address.case_number, address.step));
        assert_eq!(found.collect::<Vec<_>>(), expected);
        assert_eq!(expected.len(), output.lines().filter(|line| !line.is_empty()).count());
    }
}

#[test]
fn no_cases_give_no_output() {
    for &problem in Problem::ALL {
        assert_eq!(solve(problem, "0\n").unwrap(), "");
        assert_eq!(trace(problem, "0\n", &TraceOptions::default()).unwrap().total, 0);
    }
}

#[test]
fn a_malformed_later_case_fails_the_trace_of_the_first() {
    for (problem, input) in samples() {
        let result = trace(problem, &format!("{input}?"), &TraceOptions::default());
        assert!(matches!(result, Err(Error::Input(_))));
    }
}

#[test]
fn a_suite_is_proper_and_marks_the_tests_with_ties() {
    for &problem in Problem::ALL {
        for test in suite(problem, 1) {
            assert_eq!(validate(problem, &test.input), []);
            assert_eq!(solve(problem, &test.input).unwrap(), test.output);
            if test.input.starts_with("1\n") {
                let is_tied = all_answers(problem, &test.input).len() > 1;
                assert_eq!(test.name.ends_with("-checker"), is_tied, "{}", test.name);
            }
        }
    }
}

#[test]
fn a_hunt_tries_only_proper_inputs_and_passes_the_solver() {
    for &problem in Problem::ALL {
        let mut hunt = Hunt::new(problem, &HuntOptions::default());
        while let Some(input) = hunt.input() {
            assert_eq!(validate(problem, input), []);
            hunt.record(Run::new(Ending::Finished, solve(problem, input).unwrap()));
        }
        let result = hunt.result();
        assert_eq!((result.failure, result.stopped), (None, false));
        assert_eq!(result.runs, HuntOptions::default().runs);
    }
}
