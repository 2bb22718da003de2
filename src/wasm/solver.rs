//! The module that every user of the package loads.

use js_sys::JsString;
use serde::Deserialize;
use serde::de::value::{self, StrDeserializer};
use wasm_bindgen::prelude::*;

use super::{copy_in, input_from, plain};
use crate::{
    AlternativesOptions, CheckOptions, Defect, DefectKind, Error, GenerateOptions, MAX_INPUT_BYTES,
    Method, Survey, TraceOptions,
};

/// An output is copied whole, however long. If it were cut, a right start could be accepted.
fn output_from(text: &JsString) -> String {
    copy_in(text, usize::MAX)
}

#[wasm_bindgen(unchecked_return_type = "ProblemInfo[]")]
pub fn problems() -> JsValue {
    plain(&crate::problems())
}

#[wasm_bindgen]
pub fn solve(problem: &str, input: &JsString) -> Result<String, Error> {
    Ok(crate::solve(problem.parse()?, &input_from(input)?)?)
}

#[wasm_bindgen(unchecked_return_type = "Answer[]")]
pub fn answers(problem: &str, input: &JsString) -> Result<JsValue, Error> {
    Ok(plain(&crate::answers(problem.parse()?, &input_from(input)?)?))
}

#[wasm_bindgen(unchecked_return_type = "Survey")]
pub fn survey(problem: &str, input: &JsString) -> Result<JsValue, Error> {
    let problem = problem.parse()?;
    Ok(plain(&match input_from(input) {
        Ok(input) => crate::survey(problem, &input),
        Err(too_long) => Survey::refused(0, too_long),
    }))
}

#[wasm_bindgen(unchecked_return_type = "Trace")]
pub fn trace(
    problem: &str,
    input: &JsString,
    case_number: Option<usize>,
    from: Option<usize>,
    limit: Option<usize>,
    scene: Option<bool>,
    method: Option<String>,
) -> Result<JsValue, Error> {
    let default = TraceOptions::default();
    let options = TraceOptions {
        case_number: case_number.unwrap_or(default.case_number),
        from: from.unwrap_or(default.from),
        limit: limit.unwrap_or(default.limit),
        scene: scene.unwrap_or(default.scene),
    };
    let method = Method::new(problem.parse()?, method.as_deref())?;
    Ok(plain(&method.trace(&input_from(input)?, &options)?))
}

#[wasm_bindgen(unchecked_return_type = "Overview")]
pub fn overview(
    problem: &str,
    input: &JsString,
    case_number: Option<usize>,
    method: Option<String>,
) -> Result<JsValue, Error> {
    let method = Method::new(problem.parse()?, method.as_deref())?;
    Ok(plain(&method.overview(&input_from(input)?, case_number.unwrap_or(1))?))
}

#[wasm_bindgen(unchecked_return_type = "Problem | null")]
pub fn detect(input: &JsString) -> JsValue {
    plain(&input_from(input).ok().and_then(|input| crate::detect(&input)))
}

#[wasm_bindgen(js_name = decidingStep, unchecked_return_type = "StepAddress | null")]
pub fn deciding_step(
    problem: &str,
    input: &JsString,
    line: usize,
    method: Option<String>,
) -> Result<JsValue, Error> {
    let method = Method::new(problem.parse()?, method.as_deref())?;
    Ok(plain(&method.deciding_step(&input_from(input)?, line)?))
}

#[wasm_bindgen]
pub fn exercise(problem: &str, seed: Option<u32>, method: Option<String>) -> Result<String, Error> {
    let seed = seed.unwrap_or(GenerateOptions::default().seed);
    Ok(Method::new(problem.parse()?, method.as_deref())?.exercise(seed))
}

#[wasm_bindgen(unchecked_return_type = "Alternatives")]
pub fn alternatives(
    problem: &str,
    input: &JsString,
    case_number: Option<usize>,
    limit: Option<usize>,
) -> Result<JsValue, Error> {
    let default = AlternativesOptions::default();
    let options = AlternativesOptions {
        case_number: case_number.unwrap_or(default.case_number),
        limit: limit.unwrap_or(default.limit),
    };
    Ok(plain(&crate::alternatives(problem.parse()?, &input_from(input)?, &options)?))
}

#[wasm_bindgen(unchecked_return_type = "Finding[]")]
pub fn validate(problem: &str, input: &JsString) -> Result<JsValue, Error> {
    Ok(plain(&crate::validate(problem.parse()?, &copy_in(input, MAX_INPUT_BYTES))))
}

#[wasm_bindgen(unchecked_return_type = "Prepared")]
pub fn prepare(problem: &str, input: &JsString) -> Result<JsValue, Error> {
    Ok(plain(&crate::prepare(problem.parse()?, &output_from(input))))
}

#[wasm_bindgen(unchecked_return_type = "Judgement")]
pub fn check(
    problem: &str,
    input: &JsString,
    output: &JsString,
    any_reading: Option<bool>,
) -> Result<JsValue, Error> {
    let options = CheckOptions { any_reading: any_reading.unwrap_or_default() };
    Ok(plain(&crate::check(problem.parse()?, &input_from(input)?, &output_from(output), &options)?))
}

#[wasm_bindgen]
pub fn generate(
    problem: &str,
    shape: Option<String>,
    seed: Option<u32>,
    size: Option<usize>,
    cases: Option<usize>,
) -> Result<String, Error> {
    let seed = seed.unwrap_or(GenerateOptions::default().seed);
    crate::generate(problem.parse()?, &GenerateOptions { shape, seed, size, cases })
}

#[wasm_bindgen(unchecked_return_type = "SuiteCase[]")]
pub fn suite(problem: &str, seed: Option<u32>) -> Result<JsValue, Error> {
    Ok(plain(&crate::suite(problem.parse()?, seed.unwrap_or(GenerateOptions::default().seed))))
}

/// Gives the sentence, and whether the defect is a second fault.
#[wasm_bindgen(js_name = describeDefect, unchecked_return_type = "[string, boolean]")]
pub fn describe_defect(
    problem: &str,
    input: &JsString,
    output: &JsString,
    kind: &str,
    values: Vec<String>,
    printed: &JsString,
    any_reading: Option<bool>,
) -> Result<JsValue, Error> {
    let kind = DefectKind::deserialize(StrDeserializer::<value::Error>::new(kind))
        .map_err(|_| Error::Argument(format!("No defect is a {kind}.")))?;
    let defect = Defect { printed: output_from(printed), ..Defect::new(kind, values) };
    let options = CheckOptions { any_reading: any_reading.unwrap_or_default() };
    let (input, output) = (input_from(input)?, output_from(output));
    let is_second = defect.is_second(problem.parse()?, &input, &output, &options)?;
    Ok(plain(&(defect.sentence(is_second), is_second)))
}
