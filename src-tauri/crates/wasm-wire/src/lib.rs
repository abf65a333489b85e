//! What the web app's two WebAssembly modules say to each other, as JSON that the page passes on unread.
//!
//! The device is one module and the relay's code another, so that a game on one device never downloads that.

use serde::{Deserialize, Serialize};

/// Positive for a call that came in, and negative for a dial.
pub type Line = i64;

/// One of a device's effects. Codes and relays are in their written form.
#[derive(Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "`two_keys_device::Effect` describes each")]
pub enum Order {
    OpenStation { identity: String, relays: Vec<String> },
    AnswerSpoken(Option<(String, String)>),
    CloseStation,
    RenewSockets,
    DialId(Line, [u8; 32], Vec<String>),
    DialSpoken(Line, String, Vec<String>),
    Send(Line, Vec<String>),
    Close(Line),
}

/// One of a device's inputs. A peer is its certificate's fingerprint.
#[derive(Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "`two_keys_device::Input` describes each")]
pub enum Report {
    Home(Option<String>),
    Accepted(Line, [u8; 32]),
    Dialled(Line, Option<[u8; 32]>),
    Frame(Line, String),
    Receiving(Line),
    Closed(Line),
}
