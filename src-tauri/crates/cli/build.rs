//! Orders a release's code.

#[path = "../../code_order.rs"]
mod code_order;

fn main() {
    code_order::apply("../../code-order.ld");
}
