//! The state machines that find a failure, which JavaScript feeds with runs.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use crate::wasm::run::{CheckedRun, run_from};
use crate::wasm::{input_from, plain};
use crate::{CheckOptions, Error, HuntOptions};

#[wasm_bindgen]
pub struct Hunt(crate::Hunt);

#[wasm_bindgen]
impl Hunt {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::too_many_arguments, reason = "each is one of the options in JavaScript")]
    pub fn new(
        problem: &str,
        seed: Option<u32>,
        runs: Option<usize>,
        shrink_runs: Option<usize>,
        shrink_timeouts: Option<usize>,
        any_reading: Option<bool>,
        time_limit: Option<f64>,
        input: Option<JsString>,
    ) -> Result<Self, Error> {
        let (problem, default) = (problem.parse()?, HuntOptions::default());
        let options = HuntOptions {
            seed: seed.unwrap_or(default.seed),
            runs: runs.unwrap_or(default.runs),
            shrink_runs: shrink_runs.unwrap_or(default.shrink_runs),
            shrink_timeouts: shrink_timeouts.unwrap_or(default.shrink_timeouts),
            any_reading: any_reading.unwrap_or(default.any_reading),
            time_limit,
        };
        Ok(Self(match input {
            Some(input) => crate::Hunt::starting_from(problem, &input_from(&input)?, &options)?,
            None => crate::Hunt::new(problem, &options),
        }))
    }

    pub fn input(&self) -> Option<String> {
        self.0.input().map(String::from)
    }

    #[wasm_bindgen(js_name = timeLimit)]
    pub fn time_limit(&self) -> Option<f64> {
        self.0.time_limit()
    }

    pub fn record(&mut self, run: &CheckedRun) -> Result<(), Error> {
        self.0.record(run_from(run)?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn progress(&self) -> JsValue {
        plain(&self.0.progress())
    }

    #[wasm_bindgen(unchecked_return_type = "HuntResult")]
    pub fn result(&self) -> JsValue {
        plain(&self.0.result())
    }
}

#[wasm_bindgen]
pub struct Scorer(crate::Scorer);

#[wasm_bindgen]
impl Scorer {
    #[wasm_bindgen(constructor)]
    pub fn new(
        problem: &str,
        seed: Option<u32>,
        any_reading: Option<bool>,
        time_limit: Option<f64>,
    ) -> Result<Self, Error> {
        let options = CheckOptions { any_reading: any_reading.unwrap_or_default() };
        let seed = seed.unwrap_or(HuntOptions::default().seed);
        let scorer = crate::Scorer::new(problem.parse()?, seed, &options);
        let seconds = time_limit.unwrap_or(scorer.time_limit());
        Ok(Self(scorer.with_time_limit(seconds)))
    }

    pub fn input(&self) -> Option<String> {
        self.0.input().map(String::from)
    }

    #[wasm_bindgen(js_name = timeLimit)]
    pub fn time_limit(&self) -> f64 {
        self.0.time_limit()
    }

    pub fn record(&mut self, run: &CheckedRun) -> Result<(), Error> {
        self.0.record(run_from(run)?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Score")]
    pub fn score(&self) -> JsValue {
        plain(&self.0.score())
    }

    #[wasm_bindgen(js_name = followUp)]
    pub fn follow_up(&self) -> Option<Hunt> {
        self.0.follow_up().map(Hunt)
    }
}
