//! The export that words a defect.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::output_from;
use crate::wasm::{input_from, plain};
use crate::{CheckOptions, Defect, Error};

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
    let options = CheckOptions { any_reading: any_reading.unwrap_or_default() };
    let (output, printed) = (output_from(output), output_from(printed));
    let mut defect = Defect::new(kind.parse()?, values);
    defect.place(problem.parse()?, &input_from(input)?, &output, &printed, &options)?;
    Ok(plain(&(defect.sentence(), defect.is_second)))
}
