//! Takes a command from its JSON to its answer, across any wait for a port, a write or a certificate.

use std::io;

use serde_json::Value;
use two_keys_code::{Fingerprint, RelayId};
use two_keys_rules::Refusal;
use two_keys_table::Player;

use crate::command::{Command, unreadable};
use crate::context::Context;
use crate::media::Transfers;
use crate::messages::DeviceRefusal;
use crate::outcome::{LibraryChange, Outcome};
use crate::screen::Screen;
use crate::storage::Saver;
use crate::system_error::{cause, remedy};
use crate::tables::Tables;
use crate::{DeviceCommand, Effect, Port, Write, added_games, commands, new_player};

/// A command that is half done, and its id.
pub(crate) enum Pending {
    Port(Value, DeviceCommand),
    Write(Value, LibraryChange),
    Certificate(Value, Player),
}

/// The parts of a device that a command can reach.
pub(crate) struct Dispatch<'a> {
    pub cx: &'a mut Context,
    pub tables: &'a mut Tables,
    pub transfers: &'a mut Transfers,
    pub screen: &'a mut Screen,
    pub saver: &'a mut Saver,
    pub pending: &'a mut Option<Pending>,
}

impl Dispatch<'_> {
    pub fn read_command(&mut self, command: serde_json::Result<Value>) {
        let id = command.as_ref().ok().and_then(|command| command.get("id")).cloned().unwrap_or_default();
        if self.screen.export.take().is_some() {
            self.screen.mark_stale();
        }
        match command.map_err(unreadable).and_then(|command| Command::read(&command)) {
            Ok(Command::Seat { command, attempt, seat }) => {
                if let Err(why) = commands::pass_to_seat(command, attempt, seat, id.clone(), self.tables, self.cx) {
                    self.screen.answer(id, Err(why));
                }
            }
            Ok(Command::Device(command)) => self.run_command(id, command),
            Err(why) => self.screen.answer(id, Err(why.into())),
        }
    }

    fn run_command(&mut self, id: Value, command: DeviceCommand) {
        match commands::handle_command(&command, self.tables, self.transfers, self.screen, self.cx) {
            Ok(Outcome::Done) => self.finish_command(id, Ok(())),
            Ok(Outcome::NeedsPort(port)) => {
                self.listen(port);
                *self.pending = Some(Pending::Port(id, command));
            }
            Ok(Outcome::Found(found)) => self.screen.answer_with(id, Ok(found)),
            Ok(Outcome::NeedsBlobs(errand)) => self.transfers.errands.push(id, errand),
            Ok(Outcome::NeedsWrite(change)) => self.write(id, change),
            Ok(Outcome::NeedsCertificate(player)) => {
                self.cx.effects.push(Effect::ReplaceCertificate);
                *self.pending = Some(Pending::Certificate(id, player));
            }
            Err(why) => self.finish_command(id, Err(why)),
        }
    }

    /// The device waits for it. A change that no command asked for has a null `id`.
    pub fn write(&mut self, id: Value, change: LibraryChange) {
        let write = match &change {
            LibraryChange::Add { addition, blobs, .. } => Write::add_game(addition, blobs),
            LibraryChange::Remove(id) => Write::remove_game(id),
            LibraryChange::Store(blob, _) => Write::store(blob),
        };
        self.cx.effects.push(Effect::Write(Box::new(write)));
        *self.pending = Some(Pending::Write(id, change));
    }

    /// The write that a command asked for has ended.
    pub fn written(&mut self, outcome: io::Result<()>) {
        let Some(Pending::Write(id, change)) = self.pending.take() else { return };
        if let Err(error) = outcome {
            self.transfers.write_failed();
            return self.finish_command(id, Err(unsaved(error)));
        }
        if let LibraryChange::Add { addition, .. } = &change {
            self.saver.note_added(addition);
        }
        match added_games::apply(change, self.screen, self.cx) {
            Some(found) => self.screen.answer_with(id, Ok(found)),
            None => self.finish_command(id, Ok(())),
        }
    }

    pub fn certificate_replaced(&mut self, outcome: io::Result<(Fingerprint, Option<RelayId>)>) {
        let Some(Pending::Certificate(id, player)) = self.pending.take() else { return };
        let outcome = outcome.map(|names| new_player::hand_down(player, names, self.tables, self.cx));
        self.finish_command(id, outcome.map_err(unsaved));
    }

    fn finish_command(&mut self, id: Value, outcome: Result<(), Refusal>) {
        if outcome.is_ok() {
            self.saver.mark_dirty(self.cx.now.ms);
            self.screen.mark_stale();
        }
        self.screen.answer(id, outcome);
    }

    /// A partner looks for this device on the port that it last had.
    fn listen(&mut self, port: Port) {
        let preferred = *self.cx.profile.port_mut(port);
        self.cx.network.listen(port, preferred, &mut self.cx.effects);
    }

    pub fn listening(&mut self, port: Port, outcome: io::Result<u16>) {
        self.cx.network.listening(port, outcome.as_ref().ok().copied());
        let (id, command) = match self.pending.take() {
            Some(Pending::Port(id, command)) => (id, Some(command)),
            _ => (Value::Null, None),
        };
        match outcome {
            Ok(number) => {
                *self.cx.profile.port_mut(port) = number;
                self.saver.mark_dirty(self.cx.now.ms);
                if let Some(command) = command {
                    self.run_command(id, command);
                }
            }
            Err(error) => self.screen.answer(id, Err(DeviceRefusal::CannotListen { cause: cause(&error) }.into())),
        }
    }

    /// On Android a socket stays tied to the network that there was when it opened. Connections that are still good
    /// carry on.
    pub fn reopen_ports(&mut self) {
        self.cx.effects.push(Effect::RenewSockets);
        if self.pending.is_none() {
            self.cx.network.stop_serving_browsers(&mut self.cx.effects);
            if let Outcome::NeedsPort(port) = self.tables.serve_browsers(self.cx) {
                self.listen(port);
            }
        }
    }
}

fn unsaved(error: io::Error) -> Refusal {
    DeviceRefusal::Unsaved { cause: cause(&error), remedy: remedy(&error) }.into()
}
