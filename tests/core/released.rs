//! A program that uses each name that the crate's front page calls stable.

use workings::{
    Ending, Hunt, InputError, Method, Problem, Run, Scorer, alternatives, answers, check, generate,
    solve, trace, validate,
};

const TIED: &str = "1\n3\n1 2\n2 1\n2 1\n";

#[test]
fn solves_and_traces() -> Result<(), Box<dyn std::error::Error>> {
    let problem: Problem = "permutation".parse()?;
    assert_eq!(solve(problem, TIED)?, "2 3 1\n");
    assert_eq!(answers(problem, TIED)?.len(), 1);
    assert_eq!(alternatives(problem, TIED, &Default::default())?.answers, ["2 3 1\n", "3 1 2\n"]);
    let InputError { line, column, .. } = solve(problem, "1\nx").unwrap_err();
    assert_eq!((line, column), (2, 1));

    let by_method = Method::new(problem, Some("column-sums"))?.trace(TIED, &Default::default())?;
    assert_eq!(trace(problem, TIED, &Default::default())?.total, by_method.steps.len());
    Ok(())
}

#[test]
fn judges() -> Result<(), Box<dyn std::error::Error>> {
    let problem = Problem::Permutation;
    assert_eq!(validate(problem, &generate(problem, &Default::default())?), []);
    assert_eq!(check(problem, TIED, "1 2 3\n", &Default::default())?.reason, Some("wrong-rows"));

    let crash = Run::new(Ending::Crashed, "");
    let mut scorer = Scorer::new(problem, 1, &Default::default());
    while scorer.input().is_some() {
        scorer.record(crash.clone());
    }
    assert_eq!(scorer.score().points, 0);
    let mut hunt = Hunt::new(problem, &Default::default());
    while hunt.input().is_some() {
        hunt.record(crash.clone());
    }
    assert_eq!(hunt.result().failure.unwrap().run, crash);
    Ok(())
}
