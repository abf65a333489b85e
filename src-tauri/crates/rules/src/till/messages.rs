//! What the till engine says to players. The words are in `till.ftl` and `till-print.ftl`.

use crate::{messages, refusals};

refusals! {
    pub(super) enum TillRefusal {
        TooLittle => ("wrong-change", "till-too-little"),
        TooMuch => ("wrong-change", "till-too-much"),
        ChangePossible => ("change-possible", "till-change-possible"),
        NoSuchVisitor => ("no-such-visitor", "till-no-such-visitor"),
        NoSuchCoin => ("no-such-coin", "till-no-such-coin"),
        NoneInTill => ("none-in-till", "till-none-in-till"),
        NoneInTray => ("none-in-tray", "till-none-in-tray"),
    }
}

messages! {
    pub(super) enum TillLine {
        QueueBrief { visitors: u32 } => "till-queue-brief",
        WindowBrief { visitors: u32, window: u32 } => "till-window-brief",
        Won { score: u32, served: u32, fewest: u32, lost: u32 } => "till-won",
        Lost { score: u32, lost: u32 } => "till-lost",
    }
}

messages! {
    pub(super) enum TillPrint {
        Standing { score: u32, remaining: usize } => "till-print-standing",
        Drawer => "till-print-drawer",
        DrawerColumns => "till-print-drawer-columns",
        Window => "till-print-window",
        WindowColumns => "till-print-window-columns",
        Prices { adult: u32, child: u32 } => "till-print-prices",
    }
}
