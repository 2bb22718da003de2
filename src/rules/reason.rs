//! The codes for kinds of mistake. Each is declared beside the code that gives it.

use wasm_bindgen::prelude::wasm_bindgen;

/// A code for a kind of mistake. Make one with [`reasons`], so that TypeScript knows it too.
#[derive(Clone, Copy, Default)]
pub struct Reason(pub &'static str);

impl Reason {
    pub fn code(self) -> &'static str {
        self.0
    }
}

/// Declares a constant for each code. TypeScript merges interfaces of one name, so every use of
/// this adds its codes to the package's `Reason` type.
macro_rules! reasons {
    ($($visibility:vis $name:ident = $code:literal,)*) => {
        $($visibility const $name: $crate::rules::Reason = $crate::rules::Reason($code);)*

        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const REASONS: &str = concat!("export interface Reasons {", $(" '", $code, "': true;",)* " }");
    };
}

pub(crate) use reasons;

#[wasm_bindgen(typescript_custom_section)]
const REASON: &str = "export type Reason = keyof Reasons;";
