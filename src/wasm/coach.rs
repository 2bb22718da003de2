//! The module that is loaded when a failure is first to be explained. JavaScript answers its requests.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::run::{CheckedRun, run_from};
use super::{input_from, output_from, plain};
use crate::{Checked, Defect, Error, ExplainOptions, Goal, HuntOptions, Reply, Sighting};

#[wasm_bindgen]
extern "C" {
    /// What to explain and how, as `js/` has checked it.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Terms;

    #[wasm_bindgen(method, getter)]
    fn input(this: &Terms) -> JsString;
    #[wasm_bindgen(method, getter)]
    fn run(this: &Terms) -> Option<CheckedRun>;
    #[wasm_bindgen(method, getter, js_name = isOnlySlow)]
    fn is_only_slow(this: &Terms) -> bool;
    #[wasm_bindgen(method, getter, js_name = isUnsteady)]
    fn is_unsteady(this: &Terms) -> bool;
    #[wasm_bindgen(method, getter)]
    fn seed(this: &Terms) -> Option<u32>;
    #[wasm_bindgen(method, getter, js_name = anyReading)]
    fn any_reading(this: &Terms) -> Option<bool>;
    #[wasm_bindgen(method, getter, js_name = timeLimit)]
    fn time_limit(this: &Terms) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn source(this: &Terms) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn language(this: &Terms) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = hasSchemas)]
    fn has_schemas(this: &Terms) -> bool;
}

#[wasm_bindgen]
pub struct Explainer {
    state: crate::Explainer,
    /// Those of the check that is being answered.
    sightings: Vec<Sighting>,
}

#[wasm_bindgen]
impl Explainer {
    /// With a run it explains everything. Otherwise it mends the source, or with none it diagnoses.
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, terms: &Terms) -> Result<Self, Error> {
        let options = ExplainOptions {
            seed: terms.seed().unwrap_or(HuntOptions::default().seed),
            any_reading: terms.any_reading().unwrap_or_default(),
            time_limit: terms.time_limit(),
            source: terms.source(),
            language: terms.language().map(|id| id.parse()).transpose()?,
            has_schemas: terms.has_schemas(),
        };
        let goal = match terms.run() {
            Some(run) => Goal::Everything {
                run: run_from(&run)?,
                is_only_slow: terms.is_only_slow(),
                is_unsteady: terms.is_unsteady(),
            },
            None if options.source.is_some() => Goal::Change,
            None => Goal::Diagnosis,
        };
        let input = input_from(&terms.input())?;
        let state = crate::Explainer::new(problem.parse()?, &input, goal, options)?;
        Ok(Self { state, sightings: Vec::new() })
    }

    #[wasm_bindgen(unchecked_return_type = "Request | null")]
    pub fn request(&mut self) -> JsValue {
        plain(&self.state.request())
    }

    pub fn compiled(&mut self, errors: Option<Vec<usize>>) {
        self.state.reply(Reply::Compiled(errors.map_or(Ok(()), Err)));
    }

    pub fn ran(&mut self, run: &CheckedRun) -> Result<(), Error> {
        self.state.reply(Reply::Ran(run_from(run)?));
        Ok(())
    }

    pub fn sighted(
        &mut self,
        kind: &str,
        values: Vec<String>,
        printed: &JsString,
        line: Option<usize>,
    ) -> Result<(), Error> {
        let (defect, printed) = (Defect::new(kind.parse()?, values), output_from(printed));
        self.sightings.push(Sighting { defect, printed, line, file: None });
        Ok(())
    }

    pub fn checked(&mut self, is_clean: bool) {
        let sightings = std::mem::take(&mut self.sightings);
        self.state.reply(Reply::Checked(Checked { sightings, is_clean }));
    }

    pub fn hurry(&self) {
        self.state.hurry();
    }

    pub fn stop(&mut self) {
        self.state.stop();
    }

    #[wasm_bindgen(unchecked_return_type = "Account")]
    pub fn account(&self) -> JsValue {
        plain(&self.state.account())
    }
}
