//! What every program has.

/// Smaller and quicker than the default.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Makes a panic say why, in the console.
pub fn main() {
    console_error_panic_hook::set_once();
}

/// The whole program for a puzzle's lesson. It links every mode of that puzzle.
#[macro_export]
macro_rules! lesson {
    ($($puzzle:ident)::+) => {
        use hats_and_coins::figure::Catalog;
        use hats_and_coins::puzzles::*;
        use hats_and_coins::site::lessons::{LessonPage, LessonProgram};
        use $crate::main;

        static CATALOG: Catalog = catalog(&[every_mode::<$($puzzle)::+>()]);

        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn mount(root: web_sys::Element) {
            hats_and_coins::site::mount::<LessonPage>(root, const { LessonProgram::of::<$($puzzle)::+>(&CATALOG) });
        }
    };
}
