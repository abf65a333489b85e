//! A table's join codes as text. Every state has them, and writing them out costs as much as a move does.

use std::cell::RefCell;

use two_keys_code::FullCode;

use crate::internet::Internet;

/// Keeps the last that were written.
#[derive(Debug, Default)]
pub(super) struct Codes(RefCell<Option<(FullCode, Written)>>);

#[derive(Clone, Debug)]
pub(super) struct Written {
    pub invitation: String,
    pub short: Option<String>,
}

impl Codes {
    pub fn write(&self, code: FullCode, internet: &Internet) -> Written {
        let mut last = self.0.borrow_mut();
        last.take_if(|(earlier, _)| *earlier != code);
        let (_, written) = last.get_or_insert_with(|| {
            let written = Written { invitation: internet.invitation(&code), short: code.local.short() };
            (code, written)
        });
        written.clone()
    }
}
