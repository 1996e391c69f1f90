//! The engine as its worker calls it: JSON in, JSON out.

#![cfg(not(engine = "teacher"))]

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The worker's own; see `web/src/worker.ts`.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(positions: f64);
}

#[wasm_bindgen]
pub struct Engine(super::Engine);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(start: &str, words: &str) -> Result<Engine, JsError> {
        crate::base::text::catalogue::carry(words)?;
        super::Engine::start(serde_json::from_str(start)?).map(Self).ok_or_else(|| JsError::new("damaged course"))
    }

    pub fn handle(&mut self, request: &str) -> Result<(), JsError> {
        self.0.handle(serde_json::from_str(request)?);
        Ok(())
    }

    pub fn reply(&mut self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.reply())?)
    }

    pub fn prepare(&self) {
        self.0.prepare();
    }

    pub fn skip(&mut self) {
        self.0.skip();
    }

    pub fn search(&mut self, name: &str) {
        self.0.search(name, |positions| report_progress(positions as f64));
    }
}
