//! Release `6a51219`.

use std::ops::ControlFlow;

#[allow(unused_imports, reason = "naming a type is what pins it")]
use workings::{
    Action, Column, ColumnSumsEvent, Deletion, EcosystemEvent, EcosystemPicture, Guess,
    PermutationEvent, PermutationPicture, Picture, ReinsertionEvent, ReportEvent, ReportPicture,
};
use workings::{
    Answer, CheckOptions, Count, EcosystemAnswer, Ending, Error, Evidence, EvidenceRow, Failure,
    Group, GroupScore, Growth, Hunt, HuntOptions, HuntResult, Judgement, Method, MethodInfo,
    PermutationAnswer, Problem, ProblemInfo, Progress, Question, ReportAnswer, Run, Score, Scorer,
    Seller, Survey, Timing, TraceOptions, Verdict,
};

const TIED: &str = "1\n3\n1 2\n2 1\n2 1\n";
const TABLE: &str = "1\nP1P2Totals\nAna12315\nTP12315\n";
const OPTIONS: CheckOptions = CheckOptions { any_reading: false };

#[test]
fn gives_answers_as_data() -> Result<(), Error> {
    let Answer::Ecosystem(EcosystemAnswer { 0: counts, .. }) =
        workings::answers(Problem::Ecosystem, "1\n2\n10\n7 3\n")?.remove(0)
    else {
        panic!("it is no ecosystem")
    };
    assert!(matches!(counts[..], [Count { 0: 1, .. }, Count { 0: 3, .. }]));
    let answers = workings::answers(Problem::Permutation, TIED)?;
    assert!(
        matches!(&answers[0], Answer::Permutation(PermutationAnswer { 0: p, .. }) if p == &[2, 3, 1])
    );
    let Answer::Report(ReportAnswer { sellers, column_sums, total, .. }) =
        workings::answers(Problem::Report, TABLE)?.remove(0)
    else {
        panic!("it is no report")
    };
    let Seller { name, quantities, .. } = &sellers[0];
    assert_eq!((&**name, quantities, column_sums, total), ("Ana", &vec![12, 3], vec![12, 3], 15));

    let Survey { output, cases, findings, error, .. } =
        workings::survey(Problem::Permutation, TIED);
    assert_eq!((output.as_deref(), cases, findings, error), (Some("2 3 1\n"), 1, vec![], None));
    Ok(())
}

#[test]
fn follows_a_method() -> Result<(), Error> {
    let ProblemInfo {
        id,
        gist,
        methods,
        first_method,
        has_tie_rule,
        size_name,
        groups,
        time_limit,
        time_limit_is_ours,
        ..
    } = workings::problems().remove(1);
    let (MethodInfo { id: method, title, code, .. }, Group { name, largest, points, .. }) =
        (&methods[1], &groups[0]);
    assert_eq!(
        (*method, first_method, *name, *largest, *points),
        ("reinsertion", "reinsertion", "subtask1", 6, 13)
    );
    assert_eq!((has_tie_rule, time_limit, time_limit_is_ours), (false, 4.0, false));
    assert!(![gist, size_name, title, code[0]].contains(&""));

    let method = Method::new(id, Some(method))?;
    let (input, options) = (method.exercise(1), TraceOptions::default());
    let steps = method.trace(&input, &options)?.steps;
    let mut streamed = 0;
    method.stream(&input, &options, &mut |_| {
        streamed += 1;
        ControlFlow::Continue(())
    })?;
    assert_eq!(streamed, steps.len());
    assert!(method.deciding_step(&input, 1)?.unwrap().step <= streamed);
    let Question { text, answer, hint, .. } =
        steps.into_iter().find_map(|step| step.question).unwrap();
    assert!(![text, answer, hint].contains(&String::new()));
    Ok(())
}

#[test]
fn shows_evidence() -> Result<(), Error> {
    let Judgement { evidence, tie, .. } =
        workings::check(Problem::Permutation, TIED, "1 2 3\n", &OPTIONS)?;
    let Evidence { caption, rows, .. } = evidence.unwrap();
    let EvidenceRow { label, values, marked, .. } = &rows[0];
    assert!(tie.is_none() && !caption.is_empty() && !label.is_empty());
    assert!(marked.iter().all(|&index| index < values.len()));
    Ok(())
}

#[test]
fn scores_and_follows_up() {
    let mut scorer = Scorer::new(Problem::Permutation, 1, &OPTIONS).with_time_limit(0.5);
    assert_eq!(scorer.time_limit(), 0.5);
    let mut crash = Run::new(Ending::Crashed, "");
    (crash.message, crash.line, crash.seconds) = (Some("It fell.".into()), Some(3), Some(0.1));
    crash.stderr = Some("oh".into());
    while scorer.input().is_some() {
        scorer.record(crash.clone());
    }
    let Score { points, groups, stopped, failure, failed_test, unjudgeable, .. } = scorer.score();
    assert_eq!((points, stopped, failed_test.is_some(), unjudgeable), (0, false, true, None));
    let Failure { run, .. } = failure.unwrap();
    assert_eq!(run, crash);
    let GroupScore { name, points, worth, verdict, reason, seconds, passed, tests, .. } = groups[0];
    assert_eq!((name, points, worth, passed, tests > 0), ("subtask1", 0, 13, 0, true));
    assert_eq!((verdict, reason, seconds), (Some(Verdict::RuntimeError), Some("crash"), Some(0.1)));
    assert!(scorer.follow_up().unwrap().input().is_some());
}

#[test]
fn times_a_slow_solution() -> Result<(), Error> {
    let options = HuntOptions { runs: 40, ..HuntOptions::default() };
    let mut hunt = Hunt::starting_from(Problem::Permutation, TIED, &options)?.with_time_limit(4.0);
    assert_eq!((hunt.input(), hunt.time_limit()), (Some(TIED), Some(4.0)));
    let mut was_timed = false;
    while let Some(input) = hunt.input() {
        let n: f64 = input.lines().nth(1).unwrap().parse().unwrap();
        let mut run = Run::new(Ending::Finished, workings::solve(Problem::Permutation, input)?);
        run.seconds = Some((n / 40.0).powi(4));
        hunt.record(run);
        let Progress { timing, .. } = hunt.progress();
        was_timed |= timing;
    }
    let HuntResult { failure, unjudgeable, forgiven, out_of_patience, .. } = hunt.result();
    assert_eq!((was_timed, unjudgeable, forgiven, out_of_patience), (true, None, 0, false));
    let Growth {
        sentence, symbol, meaning, points, timed_out_at, limit, exponent, forecast, ..
    } = failure.unwrap().growth.unwrap();
    let Timing { size, seconds, .. } = forecast.unwrap();
    assert_eq!((symbol, limit, exponent.map(f64::round), size), ("n", 4.0, Some(4.0), 300));
    assert!(
        seconds > limit && points[0].size < timed_out_at && ![&*sentence, meaning].contains(&"")
    );
    Ok(())
}
