//! What each side of the booth sees, as data and as Markdown.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::booth::Booth;
use super::change::Purse;
use super::messages::{TillLine, TillPrint};
use super::play::{Outcome, Receipt, State};
use super::queue::Visitor;
use super::source::{Prices, Sky};
use crate::markdown::page;
use crate::words::{joined, worded};
use crate::{Message, Role, Status};

/// One player's screen. Someone playing alone has both the drawer and the window.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The points so far in this shift.
    pub score: u32,
    /// The closing line, once the shift has ended.
    pub line: Option<String>,
    /// `line` as data.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub line_text: Option<Message>,
    /// The Cashier's half.
    pub drawer: Option<Drawer>,
    /// The Greeter's half, while the shift lasts.
    pub window: Option<Window>,
    /// Those who have been and gone, in that order.
    pub receipts: Vec<Receipt>,
    /// How many are yet to be served.
    pub remaining: usize,
    /// Losing this many visitors loses the shift.
    pub loss_limit: u32,
    /// It changes only the look.
    pub sky: Sky,
    /// Whether anyone has been dealt with out of turn.
    #[serde(default)]
    pub out_of_turn: bool,
}

/// How many of each coin are where.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Drawer {
    /// The coins that can still be given.
    pub till: Purse,
    /// The change counted out so far.
    pub tray: Purse,
}

/// Who is at the window.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Window {
    /// The one in front.
    pub visitor: Visitor,
    /// All who can be called, the one in front first.
    pub waiting: Vec<Visitor>,
    /// Only the Greeter is told them.
    pub prices: Prices,
}

impl View {
    pub(super) fn of(booth: &Booth, state: &State, role: Role) -> Self {
        let line_text = closing_line(booth, state).map(Message::from);
        let sees_the_window = line_text.is_none() && state.holds(role, Role::B);
        let in_front = if sees_the_window { state.queue.first() } else { None };
        Self {
            score: state.score(),
            line: line_text.as_ref().map(Message::to_string),
            line_text,
            drawer: state.holds(role, Role::A).then(|| Drawer { till: state.till.clone(), tray: state.tray.clone() }),
            window: in_front.map(|visitor| Window {
                visitor: visitor.clone(),
                waiting: state.queue.iter().take(state.window).cloned().collect(),
                prices: booth.rules.prices,
            }),
            receipts: state.receipts.clone(),
            remaining: state.queue.len(),
            loss_limit: booth.rules.loss_limit,
            sky: state.sky,
            out_of_turn: state.is_out_of_turn,
        }
    }

    pub(super) fn to_markdown(&self) -> String {
        let parts = [
            Some(worded(TillPrint::Standing { score: self.score, remaining: self.remaining })),
            self.window.as_ref().map(Window::to_markdown),
            self.drawer.as_ref().map(Drawer::to_markdown),
            self.line.clone(),
        ];
        page(parts.into_iter().flatten())
    }
}

fn closing_line(booth: &Booth, state: &State) -> Option<TillLine> {
    let (score, fewest, lost) = (state.score(), state.count(Outcome::Fewest), state.count(Outcome::Lost));
    match state.status(booth) {
        Status::Playing => None,
        Status::Lost => Some(TillLine::Lost { score, lost }),
        Status::Won(_) => Some(TillLine::Won { score, served: fewest + state.count(Outcome::Exact), fewest, lost }),
    }
}

impl Drawer {
    fn to_markdown(&self) -> String {
        let row = |((coin, in_till), on_tray)| format!("\n| {coin} | {in_till} | {on_tray} |");
        let rows: String = self.till.iter().zip(self.tray.values()).map(row).collect();
        let [heading, columns] = [TillPrint::Drawer, TillPrint::DrawerColumns].map(Message::from);
        format!("## {heading}\n\n{columns}\n|---|---|---|{rows}")
    }
}

impl Window {
    fn to_markdown(&self) -> String {
        let row = |(place, visitor): (usize, &Visitor)| {
            format!("\n| {place} | {} | {} | {} |", visitor.adults, visitor.children, joined(&visitor.paid, " + "))
        };
        let rows: String = (1..).zip(&self.waiting).map(row).collect();
        let prices = Message::from(TillPrint::Prices { adult: self.prices.adult, child: self.prices.child });
        let [heading, columns] = [TillPrint::Window, TillPrint::WindowColumns].map(Message::from);
        format!("## {heading}\n\n{prices}\n\n{columns}\n|---|---|---|---|{rows}")
    }
}
