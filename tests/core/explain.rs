//! The explanation comes to an end, and marks at most one line, whatever its shell replies.

use proptest::prelude::*;
use workings::{
    Checked, Ending, ExplainOptions, Explainer, GenerateOptions, Goal, Problem, Reply, Request,
    Run, Stage, generate, solve,
};

/// `None` stands for the right answer.
const ENDINGS: &[Option<Ending>] = &[
    None,
    Some(Ending::Finished),
    Some(Ending::Crashed),
    Some(Ending::TimedOut),
    Some(Ending::Flooded),
    Some(Ending::Unjudgeable),
];

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn any_course_of_runs_is_explained(
        problem in prop::sample::select(Problem::ALL.to_vec()),
        first in prop::sample::select(&ENDINGS[1..5]),
        course in prop::collection::vec(prop::sample::select(ENDINGS), 1..6),
        (is_only_slow, seed, size) in (any::<bool>(), 0..100u32, 3..5usize),
    ) {
        let input = generate(problem, &GenerateOptions { seed, size: Some(size), ..GenerateOptions::default() }).unwrap();
        let run = |ending: Option<Ending>, input: &str| {
            let answer = ending.is_none().then(|| solve(problem, input).ok()).flatten();
            let mut run = Run::new(ending.unwrap_or(Ending::Finished), answer.unwrap_or("1 x".into()));
            (run.seconds, run.line) = (Some(0.01), Some(1));
            run
        };
        let goal = Goal::Everything { run: run(first, &input), is_only_slow, is_unsteady: false };
        let options = ExplainOptions { seed, source: Some("f(a < 2);".into()), ..ExplainOptions::default() };
        let mut explainer = Explainer::new(problem, &input, goal, options).unwrap();
        let mut endings = [first].into_iter().chain(course.into_iter().cycle());
        for _ in 0..3000 {
            let Some(request) = explainer.request() else { break };
            explainer.reply(match request {
                Request::Compile { .. } => Reply::Compiled(Ok(())),
                Request::Run { input, .. } => Reply::Ran(run(endings.next().unwrap(), &input)),
                Request::Check { .. } => Reply::Checked(Checked::default()),
            });
        }
        let account = explainer.account();
        prop_assert_eq!(account.stage, Stage::Over);
        prop_assert!(account.remarks.iter().filter(|remark| remark.is_marked).count() <= 1);
    }
}
