//! The teacher's engine as its worker calls it: JSON and a file in, JSON and a file out.

#![cfg(not(engine = "student"))]

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The worker's own; see `web/src/workbench/worker.ts`.
    #[wasm_bindgen(js_name = secondsEastOfUtc)]
    fn seconds_east_of_utc(time: f64) -> i32;
}

#[wasm_bindgen]
pub struct Workbench(super::Workbench);

#[wasm_bindgen]
impl Workbench {
    #[wasm_bindgen(constructor)]
    pub fn new(lessons: &[u8], words: &str) -> Result<Workbench, JsError> {
        crate::base::text::catalogue::carry(words)?;
        let started = super::Workbench::start(lessons, |time| seconds_east_of_utc(time as f64));
        started.map(Self).ok_or_else(|| JsError::new("damaged page"))
    }

    pub fn handle(&mut self, request: &str, bytes: Vec<u8>) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.handle(serde_json::from_str(request)?, bytes))?)
    }

    pub fn output(&mut self) -> Vec<u8> {
        self.0.take_output()
    }
}
