//! The diagnosis, which JavaScript feeds with runs.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use crate::wasm::run::{CheckedRun, run_from};
use crate::wasm::{input_from, plain};
use crate::{CheckOptions, Error, HuntOptions};

#[wasm_bindgen]
pub struct Diagnoser(crate::Diagnoser);

#[wasm_bindgen]
impl Diagnoser {
    #[wasm_bindgen(constructor)]
    pub fn new(
        problem: &str,
        input: &JsString,
        seed: Option<u32>,
        any_reading: Option<bool>,
        time_limit: Option<f64>,
    ) -> Result<Self, Error> {
        let options = CheckOptions { any_reading: any_reading.unwrap_or_default() };
        let seed = seed.unwrap_or(HuntOptions::default().seed);
        let state = crate::Diagnoser::new(problem.parse()?, &input_from(input)?, seed, &options)?;
        Ok(Self(match time_limit {
            Some(seconds) => state.with_time_limit(seconds),
            None => state,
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

    #[wasm_bindgen(unchecked_return_type = "Diagnosis | undefined")]
    pub fn diagnosis(&self) -> JsValue {
        self.0.diagnosis().map_or(JsValue::UNDEFINED, plain)
    }
}
