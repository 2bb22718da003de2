//! A run as JavaScript reports it.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::output_from;
use crate::{Ending, Error};

#[wasm_bindgen]
extern "C" {
    /// A run whose fields `js/` has checked. Reading it with serde would take far more code.
    #[wasm_bindgen(typescript_type = "Run")]
    pub type CheckedRun;

    #[wasm_bindgen(method, getter)]
    fn ending(this: &CheckedRun) -> String;
    #[wasm_bindgen(method, getter)]
    fn output(this: &CheckedRun) -> JsString;
    #[wasm_bindgen(method, getter)]
    fn message(this: &CheckedRun) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn line(this: &CheckedRun) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn seconds(this: &CheckedRun) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn stderr(this: &CheckedRun) -> Option<String>;
}

pub fn run_from(run: &CheckedRun) -> Result<crate::Run, Error> {
    const ENDINGS: &str = "finished, crashed, timed-out, flooded, out-of-memory, unjudgeable";
    let ending = match run.ending().as_str() {
        "finished" => Ending::Finished,
        "crashed" => Ending::Crashed,
        "timed-out" => Ending::TimedOut,
        "flooded" => Ending::Flooded,
        "out-of-memory" => Ending::OutOfMemory,
        "unjudgeable" => Ending::Unjudgeable,
        _ => return Err(Error::Argument(format!("A run's ending must be one of {ENDINGS}."))),
    };
    Ok(crate::Run {
        ending,
        output: output_from(&run.output()),
        message: run.message(),
        line: run.line(),
        seconds: run.seconds(),
        stderr: run.stderr(),
    })
}
