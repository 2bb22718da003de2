//! All that there is to tell of a failure, for the end of a hunt and for a student's feedback.

use workings::{Ending, Failure, Growth, Problem};

use crate::excerpt::{self, Block};
use crate::explanation;

/// The most lines shown of each text.
const LINES: usize = 40;

pub const INPUT: &str = "Input";

pub struct Account {
    /// Texts under their titles.
    pub exhibits: Vec<(&'static str, Block)>,
    pub verdict: String,
}

impl Account {
    pub fn of(failure: &Failure, problem: Problem) -> Self {
        let Failure { input, expected, output, judgement, run, .. } = failure;
        // An input that is merely too large is no use to read.
        let timings = failure.growth.as_ref().map(timings);
        let texts = match &timings {
            Some(timings) => vec![("Timings", timings)],
            None => vec![(INPUT, input), ("Expected output", expected), ("Given output", output)],
        };
        let errors = run.stderr.as_ref().filter(|_| failure.growth.is_none());
        let texts = texts.into_iter().chain(errors.map(|errors| ("Standard error", errors)));
        let mut verdict = explanation::of(judgement, problem, input, output);
        // A program that finished has a message only if it was kept from a file.
        if let Some(denial) = run.message.as_ref().filter(|_| run.ending == Ending::Finished) {
            verdict += &format!("\n{}", excerpt::printable(denial));
        }
        Self {
            exhibits: texts.map(|(title, text)| (title, excerpt::block(text, LINES))).collect(),
            verdict,
        }
    }
}

fn timings(Growth { symbol, points, timed_out_at, limit, .. }: &Growth) -> String {
    // A time that rounds to zero tells nothing.
    let measurable = points.iter().skip_while(|point| point.seconds < 0.005);
    let finished = measurable.map(|point| (point.size, format!("{:.2} s", point.seconds)));
    let rows: Vec<_> = finished.chain([(*timed_out_at, format!("over {limit} s"))]).collect();
    let width = rows.iter().map(|(size, _)| size.to_string().len()).max().unwrap_or(0);
    rows.iter().map(|(size, time)| format!("{symbol} = {size:>width$}  {time}\n")).collect()
}
