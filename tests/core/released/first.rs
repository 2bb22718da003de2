//! Release `1ad9d38`.

use workings::{
    Alternatives, AlternativesOptions, CheckOptions, Comparison, Error, Failure, Finding, Fold,
    GenerateOptions, Hunt, HuntOptions, HuntResult, InputError, Judgement, MAX_INPUT_BYTES,
    Outcome, Phase, Problem, ProblemInfo, Progress, Sample, Scene, Shape, Step, StepAddress,
    SuiteCase, Trace, TraceOptions, Verdict,
};

const TIED: &str = "1\n3\n1 2\n2 1\n2 1\n";

#[test]
fn solves_and_traces() -> Result<(), Error> {
    assert_eq!(workings::solve(Problem::Permutation, TIED)?, "2 3 1\n");
    let options = AlternativesOptions { case_number: 1, limit: 5 };
    let Alternatives { answers, complete, .. } =
        workings::alternatives("permutation".parse()?, TIED, &options)?;
    assert_eq!((answers, complete), (vec!["2 3 1\n".into(), "3 1 2\n".into()], true));

    let options = TraceOptions { case_number: 1, from: 2, limit: 1, scene: true };
    let Trace { cases, total, steps, scene, error, .. } =
        workings::trace(Problem::Permutation, TIED, &options)?;
    assert_eq!((cases, total, error), (1, 8, None));
    let Step { text, line, dead_end, action, .. } = &steps[0];
    assert_eq!((text.as_str(), *line, *dead_end), ("Suppose that p starts with 2.", 2, false));
    assert_eq!(serde_json::to_value(action).unwrap()["kind"], "candidate");
    let Scene { output_steps, folds, picture, .. } = scene.unwrap();
    let folds: Vec<Fold> = folds;
    assert_eq!((output_steps, folds.len()), (vec![4], 0));
    let picture = serde_json::to_value(picture).unwrap();
    assert_eq!((&picture["problem"], &picture["n"]), (&"permutation".into(), &3.into()));

    let StepAddress { case_number, step, .. } =
        workings::deciding_step(Problem::Permutation, TIED, 1)?.unwrap();
    assert_eq!((case_number, step), (1, 4));
    Ok(())
}

#[test]
fn describes_and_generates() -> Result<(), Error> {
    let ProblemInfo { id, title, samples, shapes, .. } = workings::problems().remove(0);
    let (Sample { name, .. }, Shape { name: shape, size, cases, .. }) = (&samples[0], &shapes[0]);
    assert_eq!((id.id(), title, *name), ("ecosystem", "Ecosystem", "A meadow"));
    let (shape, size, cases) = (Some(shape.to_string()), Some(*size), Some(*cases));
    let input = workings::generate(id, &GenerateOptions { shape, seed: 1, size, cases })?;
    assert_eq!(workings::validate(id, &input), Vec::<Finding>::new());
    let SuiteCase { input, output, .. } = workings::suite(Problem::Report, 1).remove(0);
    assert_eq!(workings::solve(Problem::Report, &input)?, output);
    assert_eq!(MAX_INPUT_BYTES, 128 << 20);
    Ok(())
}

fn exit_code(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Accepted => 0,
        Verdict::WrongAnswer => 1,
        Verdict::PresentationError => 2,
        Verdict::RuntimeError | Verdict::TimeLimit => 3,
    }
}

#[test]
fn checks() -> Result<(), InputError> {
    let options = CheckOptions { any_reading: false };
    let Judgement { verdict, reason, rows, .. } =
        workings::check(Problem::Permutation, TIED, "1 2 3\n", &options)?;
    let reason: Option<&'static str> = reason;
    assert_eq!((exit_code(verdict), reason), (1, Some("wrong-rows")));
    let Comparison { input, given, removed, .. } = rows.unwrap().remove(0);
    assert_eq!((input, given, removed), (vec![1_u16, 2], vec![1, 2], 1));
    Ok(())
}

#[test]
fn hunts() {
    let options =
        HuntOptions { seed: 3, runs: 9, shrink_runs: 9, shrink_timeouts: 9, any_reading: false };
    let outcomes = [
        Outcome::Output("0\n".into()),
        Outcome::RuntimeError("crashed".into()),
        Outcome::TimeLimit("stopped".into()),
    ];
    for outcome in outcomes {
        let expected = match outcome {
            Outcome::Output(_) => Verdict::WrongAnswer,
            Outcome::RuntimeError(_) => Verdict::RuntimeError,
            Outcome::TimeLimit(_) => Verdict::TimeLimit,
        };
        let mut hunt = Hunt::new(Problem::Ecosystem, &options);
        let mut failures = 0;
        while hunt.input().is_some() {
            failures += usize::from(hunt.report(outcome.clone()));
        }
        let Progress { phase, .. } = hunt.progress();
        match phase {
            Phase::Searching => panic!("nothing failed"),
            Phase::Shrinking => assert!(failures > 0),
        }
        let result = workings::hunt(Problem::Ecosystem, |_| outcome.clone(), &options);
        assert_eq!(result, hunt.result());
        let HuntResult { seed, stopped, failure, .. } = result;
        let Failure { judgement, .. } = failure.unwrap();
        assert_eq!((seed, stopped, judgement.verdict), (3, false, expected));
    }
}
