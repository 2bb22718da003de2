//! The exports that `js/` wraps. That side checks the arguments' types, and this fills in defaults.
//!
//! The crate is compiled twice. Judging a program and explaining its failure take half of its code,
//! which most users never run, so that is a module of its own, which the feature `coach` selects.

#[cfg(feature = "coach")]
mod coach;
#[cfg(not(feature = "coach"))]
mod solver;

use js_sys::JsString;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::registry::too_long;
use crate::{Error, InputError, MAX_INPUT_BYTES};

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

fn plain(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}

/// Bad input is thrown as plain fields, from which `js/` makes its `InputError`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        match error {
            Error::Input(error) => plain(&error),
            Error::Argument(message) => message.into(),
        }
    }
}
