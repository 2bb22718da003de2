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

/// Every request of the explanation of a program that is said to be only slow, under a limit so
/// tight that no run gets less than all of it.
fn requests_for(answer: fn(&str) -> String) -> Vec<Request> {
    let run = Run::new(Ending::TimedOut, "");
    let goal = Goal::Everything { run, is_only_slow: true, is_unsteady: false };
    let options = ExplainOptions { time_limit: Some(0.1), ..ExplainOptions::default() };
    let heavy = "1\n2\n1000000000\n1000000000 1\n";
    let mut explainer = Explainer::new(Problem::Ecosystem, heavy, goal, options).unwrap();
    let mut requests = Vec::new();
    while let Some(request) = explainer.request() {
        explainer.reply(match &request {
            Request::Run { input, .. } if input == heavy => {
                Reply::Ran(Run::new(Ending::TimedOut, ""))
            }
            Request::Run { input, .. } => Reply::Ran(Run::new(Ending::Finished, answer(input))),
            _ => Reply::Checked(Checked::default()),
        });
        requests.push(request);
    }
    requests
}

#[test]
fn a_request_says_whether_its_run_is_relied_on_and_whether_the_program_is_only_slow() {
    let right = requests_for(|input| solve(Problem::Ecosystem, input).unwrap());
    assert!(matches!(right[0], Request::Run { seconds: 0.1, must_be_fresh: true, .. }));
    assert!(matches!(right[1], Request::Run { seconds: 0.1, must_be_fresh: false, .. }));
    assert!(matches!(right.last(), Some(Request::Check { is_only_slow: true, .. })));
    let wrong = requests_for(|_| String::new());
    assert!(matches!(wrong.last(), Some(Request::Check { is_only_slow: false, .. })));
}
