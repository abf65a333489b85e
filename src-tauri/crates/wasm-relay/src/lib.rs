//! The web app's way to a relay: it carries out a device's orders, and reports what happens.

mod lines;

use tokio::sync::mpsc;
use two_keys_wasm_wire::Order;
use wasm_bindgen::prelude::*;

use lines::Lines;

/// Lasts as long as the page.
#[wasm_bindgen]
pub struct Relay(mpsc::UnboundedSender<Order>);

#[wasm_bindgen]
impl Relay {
    /// `on_report` is given each report as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(on_report: js_sys::Function) -> Self {
        let (orders, inbox) = mpsc::unbounded_channel();
        wasm_bindgen_futures::spawn_local(Lines::run(inbox, move |report| {
            if let Ok(json) = serde_json::to_string(&report) {
                let _ = on_report.call1(&JsValue::NULL, &json.into());
            }
        }));
        Self(orders)
    }

    /// Takes an order as JSON.
    pub fn order(&self, json: &str) -> Result<(), JsError> {
        Ok(self.0.send(serde_json::from_str(json)?)?)
    }
}
