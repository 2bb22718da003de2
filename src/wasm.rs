//! The exports that `js/` wraps. That side checks the arguments' types, and this fills in defaults.

mod defect;
mod judging;
mod mend;

use js_sys::JsString;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::registry::too_long;
use crate::{
    AlternativesOptions, CheckOptions, Error, GenerateOptions, InputError, MAX_INPUT_BYTES, Method,
    Survey, TraceOptions,
};

#[wasm_bindgen]
extern "C" {
    /// `web_sys` has no binding for `encodeInto`.
    #[wasm_bindgen(extends = web_sys::TextEncoder)]
    type Encoder;
    type Encoded;

    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &Encoder, text: &JsString, bytes: &mut [u8]) -> Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> usize;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Encodes straight into this module's memory, where a `&str` argument is copied a character at a
/// time. Stops soon after `most` bytes.
fn copy_in(text: &JsString, most: usize) -> String {
    let encoder: Encoder = web_sys::TextEncoder::new().unwrap_throw().unchecked_into();
    let units = text.length() as usize;
    let (mut bytes, mut read, mut rest) = (Vec::new(), 0, text.clone());
    while read < units && bytes.len() <= most {
        // A byte for each unit is enough for ASCII. Other text takes a few more rounds.
        let start = bytes.len();
        let room = (units - read).min(most - start) + 16;
        bytes.reserve_exact(room);
        bytes.resize(start + room, 0);
        let encoded = encoder.encode_into(&rest, &mut bytes[start..]);
        bytes.truncate(start + encoded.written());
        read += encoded.read();
        rest = text.slice(read as u32, units as u32);
    }
    String::from_utf8(bytes).map_err(|error| error.utf8_error()).expect("TextEncoder writes UTF-8")
}

fn input_from(text: &JsString) -> Result<String, InputError> {
    if text.length() as usize > MAX_INPUT_BYTES {
        return Err(too_long());
    }
    Ok(copy_in(text, MAX_INPUT_BYTES))
}

/// An output is copied whole, however long. If it were cut, a right start could be accepted.
fn output_from(text: &JsString) -> String {
    copy_in(text, usize::MAX)
}

fn plain(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}

/// Thrown as plain fields, from which `js/` makes its `InputError`.
impl From<InputError> for JsValue {
    fn from(error: InputError) -> Self {
        plain(&error)
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        match error {
            Error::Input(error) => error.into(),
            Error::Argument(message) => message.into(),
        }
    }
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

#[wasm_bindgen(js_name = outputLimit)]
pub fn output_limit(input_bytes: usize) -> usize {
    crate::output_limit(input_bytes)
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
