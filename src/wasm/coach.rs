//! The module that is loaded when a program is first to be run. JavaScript answers its requests.

use js_sys::JsString;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::{input_from, plain};
use crate::{CheckOptions, Error, ExplainOptions, Explainer, Hunt, HuntOptions, Score, Scorer};

fn read<T: DeserializeOwned>(value: &JsValue) -> Result<T, Error> {
    serde_wasm_bindgen::from_value(value.clone()).map_err(|it| Error::Argument(it.to_string()))
}

#[wasm_bindgen]
pub struct Task(Work);

enum Work {
    Hunt(Hunt),
    /// After a time-out, a hunt finds out whether the solution is too slow or stuck.
    Submit(Scorer, Option<Hunt>),
    Explain(Explainer),
}

/// Each task reads the options that it shares with a hunt as a hunt does.
#[wasm_bindgen]
impl Task {
    pub fn hunt(problem: &str, options: &JsValue, input: Option<JsString>) -> Result<Self, Error> {
        let (problem, options) = (problem.parse()?, read(options)?);
        Ok(Self(Work::Hunt(match input {
            Some(input) => Hunt::starting_from(problem, &input_from(&input)?, &options)?,
            None => Hunt::new(problem, &options),
        })))
    }

    pub fn submit(problem: &str, options: &JsValue) -> Result<Self, Error> {
        let HuntOptions { seed, any_reading, time_limit, .. } = read(options)?;
        let scorer = Scorer::new(problem.parse()?, seed, &CheckOptions { any_reading });
        let seconds = time_limit.unwrap_or(scorer.time_limit());
        Ok(Self(Work::Submit(scorer.with_time_limit(seconds), None)))
    }

    pub fn explain(
        problem: &str,
        options: &JsValue,
        input: &JsString,
        goal: &JsValue,
        source: Option<String>,
        language: Option<String>,
        has_schemas: Option<bool>,
    ) -> Result<Self, Error> {
        let HuntOptions { seed, any_reading, time_limit, .. } = read(options)?;
        let language = language.map(|id| id.parse()).transpose()?;
        let has_schemas = has_schemas.unwrap_or_default();
        let options =
            ExplainOptions { seed, any_reading, time_limit, source, language, has_schemas };
        let explainer = Explainer::new(problem.parse()?, &input_from(input)?, read(goal)?, options);
        Ok(Self(Work::Explain(explainer?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Request | null")]
    pub fn request(&mut self) -> JsValue {
        plain(&self.current().request)
    }

    pub fn reply(&mut self, reply: &JsValue) -> Result<(), Error> {
        self.current().reply(read(reply)?);
        if let Work::Submit(scorer, follow_up @ None) = &mut self.0
            && scorer.input().is_none()
            && scorer.score().has_timed_out()
        {
            *follow_up = scorer.follow_up();
        }
        Ok(())
    }

    pub fn hurry(&self) {
        if let Work::Explain(explainer) = &self.0 {
            explainer.hurry();
        }
    }

    pub fn progress(&self) -> JsValue {
        match &self.0 {
            Work::Hunt(hunt) => plain(&hunt.progress()),
            Work::Submit(scorer, _) => plain(&scorer.score()),
            Work::Explain(explainer) => plain(&explainer.account()),
        }
    }

    /// Ends the task where it is, and gives its result.
    pub fn finish(&mut self) -> JsValue {
        match &mut self.0 {
            Work::Hunt(hunt) => return plain(&hunt.result()),
            Work::Submit(scorer, Some(hunt)) => {
                return plain(&Score { failure: hunt.result().failure, ..scorer.score() });
            }
            Work::Submit(_, None) => {}
            Work::Explain(explainer) => explainer.stop(),
        }
        self.progress()
    }

    fn current(&mut self) -> &mut crate::tools::judge::Task {
        match &mut self.0 {
            Work::Hunt(hunt) | Work::Submit(_, Some(hunt)) => &mut hunt.task,
            Work::Submit(scorer, None) => &mut scorer.task,
            Work::Explain(explainer) => &mut explainer.task,
        }
    }
}

#[wasm_bindgen(js_name = outputLimit)]
pub fn output_limit(input_length: usize) -> usize {
    crate::output_limit(input_length)
}
