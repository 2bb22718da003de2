//! The search for a change, which JavaScript feeds with compiles and runs.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use crate::wasm::run::{CheckedRun, run_from};
use crate::wasm::{input_from, plain};
use crate::{Error, MendOptions};

#[wasm_bindgen]
pub struct Mend(crate::Mend);

#[wasm_bindgen]
impl Mend {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::too_many_arguments, reason = "each is one of the options in JavaScript")]
    pub fn new(
        problem: &str,
        source: &str,
        input: &JsString,
        seed: Option<u32>,
        any_reading: bool,
        time_limit: Option<f64>,
        language: Option<String>,
        drafts: bool,
    ) -> Result<Self, Error> {
        let language = language.map(|id| id.parse()).transpose()?;
        let options = MendOptions { seed, any_reading, time_limit, language, drafts };
        Ok(Self(crate::Mend::new(problem.parse()?, source, &input_from(input)?, &options)?))
    }

    /// 0 for the original, 1 for a draft, and 2 for the source with one change.
    pub fn build(&self) -> u8 {
        self.0.build() as u8
    }

    pub fn source(&self) -> Option<String> {
        self.0.source().map(String::from)
    }

    pub fn compiled(&mut self) {
        self.0.compiled();
    }

    pub fn refused(&mut self, lines: &[usize]) {
        self.0.refused(lines);
    }

    pub fn input(&self) -> Option<String> {
        self.0.input().map(String::from)
    }

    pub fn choice(&self) -> usize {
        self.0.choice()
    }

    #[wasm_bindgen(js_name = timeLimit)]
    pub fn time_limit(&self) -> f64 {
        self.0.time_limit()
    }

    pub fn record(&mut self, run: &CheckedRun) -> Result<(), Error> {
        self.0.record(run_from(run)?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "MendResult")]
    pub fn result(&self) -> JsValue {
        plain(&self.0.result())
    }
}
