//! What the UI takes from Rust: the types that it sends and receives, and what a browser seat must agree on.

use serde_json::json;
use strum::VariantNames;
use two_keys_rules::Refusal;
use two_keys_rules::typescript::Declarations;
use two_keys_table::{
    CommandRefusal, MAX_COMMAND_BYTES, MAX_COMMAND_DEPTH, MAX_KEPT_COMMANDS, MAX_SILENCE_MS, PROTOCOL, SILENCE_MS,
    SILENT_ROUND_TRIPS, SeatCommand, ToHost, ToSeat,
};

use crate::greeting::Greeting;
use crate::joining::{FIRST_WORD_PATIENCE_MS, OFFER_HELP_AFTER_MS, REDIAL_GAP_MS, REPEAT_PONG_AFTER_MS};
use crate::messages::MakerRefusal;
use crate::{DeviceCommand, Update};

/// The TypeScript for everything that the UI sends and receives, in a window or as a browser seat.
pub fn typescript() -> String {
    let types = Declarations::default()
        .with::<Update>()
        .with::<DeviceCommand>()
        .with::<ToHost>()
        .with::<ToSeat>()
        .with::<Greeting>();
    let refusal = |refusal: CommandRefusal| json!(Refusal::from(refusal));
    let constants = [
        ("PROTOCOL", json!(PROTOCOL)),
        ("SILENCE_MS", json!(SILENCE_MS)),
        ("MAX_SILENCE_MS", json!(MAX_SILENCE_MS)),
        ("SILENT_ROUND_TRIPS", json!(SILENT_ROUND_TRIPS)),
        ("FIRST_WORD_PATIENCE_MS", json!(FIRST_WORD_PATIENCE_MS)),
        ("REPEAT_PONG_AFTER_MS", json!(REPEAT_PONG_AFTER_MS)),
        ("REDIAL_GAP_MS", json!(REDIAL_GAP_MS)),
        ("OFFER_HELP_AFTER_MS", json!(OFFER_HELP_AFTER_MS)),
        ("MAX_KEPT_COMMANDS", json!(MAX_KEPT_COMMANDS)),
        ("MAX_COMMAND_BYTES", json!(MAX_COMMAND_BYTES)),
        ("MAX_COMMAND_DEPTH", json!(MAX_COMMAND_DEPTH)),
        ("SEAT_COMMANDS", json!(SeatCommand::VARIANTS)),
        ("TOO_LONG", refusal(CommandRefusal::TooLong)),
        ("HOST_BUSY", refusal(CommandRefusal::HostBusy)),
        ("NOT_SEATED", refusal(CommandRefusal::NotSeated)),
        ("MEDIA_UNAVAILABLE", json!(Refusal::from(MakerRefusal::MediaUnavailable))),
        ("ABANDONED", refusal(CommandRefusal::Abandoned)),
    ];
    let mut file = types.into_file();
    file +=
        "\nexport type Command = (SeatCommand | DeviceCommand) & { id?: number; attempt?: number; seat?: number };\n";
    constants.iter().fold(file, |file, (name, value)| format!("{file}\nexport const {name} = {value};\n"))
}
