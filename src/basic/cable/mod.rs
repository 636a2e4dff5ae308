//! The protocol of the serial link, as a state machine: bytes and time go in, and bytes come out.
//! The host owns the port.

mod line;
mod parcels;
mod receiver;
mod screen_copy;
mod sender;
mod socket;
#[cfg(test)]
mod tests;

use line::Line;
pub(crate) use parcels::{FREE_MEMORY, Parcels};
pub(crate) use receiver::Arrivals;
use receiver::Receiver;
use sender::Sender;
pub(crate) use socket::Socket;

use super::Workspace;
use super::files::Item;
use super::files::cas::writing;
use crate::hardware::Millis;

/// The packets of one byte.
mod signal {
    /// It begins a transfer in LINK.
    pub const HELLO: u8 = 0x16;
    /// It begins the transfer of `Send(` or `Receive(`.
    pub const HELLO_FROM_A_PROGRAM: u8 = 0x15;
    pub const HERE: u8 = 0x13;
    pub const ACCEPTED: u8 = 0x06;
    pub const HAVE_THAT_NAME: u8 = 0x21;
    pub const KEEP_YOURS: u8 = 0x15;
    pub const WRONG_CHECKSUM: u8 = 0x2B;
    pub const AGAIN: u8 = 0x05;
    pub const NO_ROOM: u8 = 0x24;
    pub const FAULTY_HEADER: u8 = 0x51;
    pub const ERROR: u8 = 0x22;
    pub const IDLE: u8 = 0x00;
}

/// Silence for this long within a transfer ends it.
const LONGEST_SILENCE: Millis = Millis(3000);
/// How often a packet may go over the line.
const MOST_TRIES: u8 = 3;

/// Why a transfer has ended early. Each text says what to try.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Failure {
    #[error("no cable is plugged in")]
    NoCable,
    #[error(
        "nobody answers. Press LINK and RECV on the other unit, push the plug in fully, and check the port"
    )]
    NoReceiver,
    #[error(
        "nothing came. Press LINK and TRAN on the other unit, push the plug in fully, and check the port"
    )]
    NoSender,
    #[error("the other side is sending too. One side must wait in LINK, with RECV")]
    BothSend,
    #[error("the other side fell silent. Check the plug and the unit's batteries, and try again")]
    Silence,
    #[error(
        "there is noise on the line. Check the port, the plug, and that the cable is made for this calculator"
    )]
    Noise,
    #[error("the checksum is wrong, again and again. Check the plug and the unit's batteries")]
    Checksum,
    #[error(
        "the other unit has no room for {0}, or does not know its kind. Delete something there"
    )]
    NoRoom(String),
    #[error("the other unit does not take {0}. Check that it is a CFX-9850G or a sister model")]
    Refused(String),
    #[error("the other side has broken off. See what it shows, and try again")]
    BrokenOff,
    #[error("what came cannot be taken: {0}. Send the other items one by one")]
    Unreadable(String),
    #[error(
        "the other side asks for {0}, but only a calculator in LINK answers, and only with a variable"
    )]
    Unanswerable(String),
    #[error("{0}")]
    Port(String),
    #[error("it was cancelled")]
    Cancelled,
}

enum Role {
    Sending(Sender),
    Receiving(Receiver),
    /// The outcome counts once all has been written.
    Ended(Result<(), Failure>),
}

/// What a role wants after a byte or a silence.
enum Next {
    Same,
    Other(Role),
}

const DONE: Result<Next, Failure> = Ok(Next::Other(Role::Ended(Ok(()))));

pub(crate) struct Transfer {
    role: Role,
    line: Line,
    /// What has arrived whole, even if the transfer fails later.
    pub arrivals: Arrivals,
    /// The names of what the other side has taken, and of what it has kept its own version of.
    pub delivered: Vec<String>,
    pub left_alone: Vec<String>,
}

impl Transfer {
    fn new(role: impl FnOnce(&mut Line) -> Role) -> Self {
        let mut line = Line::default();
        let (role, arrivals) = (role(&mut line), Arrivals::default());
        Self { role, line, arrivals, delivered: Vec::new(), left_alone: Vec::new() }
    }

    /// Transmits, as LINK does.
    pub fn sending(parcels: Parcels) -> Self {
        Self::new(|line| Role::Sending(Sender::greeting(signal::HELLO, parcels, line)))
    }

    /// Waits up to `patience` for a sender. With a workspace, it acts as a unit does: the sender must decide
    /// about the programs that are there already, and a `Receive(` gets the variable that it asks for.
    pub fn receiving(patience: Millis, workspace: Option<&Workspace>) -> Self {
        Self::new(|_| Role::Receiving(Receiver::waiting(patience, workspace)))
    }

    /// Runs `Send(`.
    pub fn sending_from_a_program(parcels: Parcels) -> Self {
        Self::new(|line| {
            Role::Sending(Sender::greeting(signal::HELLO_FROM_A_PROGRAM, parcels, line))
        })
    }

    /// Runs `Receive(`, for what has the name of `like`.
    pub fn requesting(like: &Item) -> Self {
        Self::sending_from_a_program(Parcels::request(like.to_string(), writing::request(like)))
    }

    /// Lets `time` pass, in which `incoming` has arrived. Returns the bytes to write.
    pub fn exchange(&mut self, incoming: &[u8], time: Millis) -> Vec<u8> {
        self.line.pass(time);
        for &byte in incoming {
            let next = match &mut self.role {
                Role::Sending(sender) => sender.hear(byte, &mut self.line),
                Role::Receiving(receiver) => {
                    receiver.hear(byte, &mut self.line, &mut self.arrivals)
                }
                Role::Ended(_) => break,
            };
            self.follow(next);
        }
        let next = match &mut self.role {
            Role::Sending(sender) => sender.wait(&mut self.line),
            Role::Receiving(receiver) => receiver.wait(&mut self.line),
            Role::Ended(_) => Ok(Next::Same),
        };
        self.follow(next);
        self.line.take_output()
    }

    fn follow(&mut self, next: Result<Next, Failure>) {
        if let Role::Sending(sender) = &mut self.role {
            self.delivered.append(&mut sender.delivered);
            self.left_alone.append(&mut sender.left_alone);
        }
        match next {
            Ok(Next::Same) => {}
            Ok(Next::Other(role)) => self.role = role,
            Err(failure) => self.fail(failure),
        }
    }

    /// Ends the transfer, and tells the other side if that may still be waiting.
    pub fn fail(&mut self, failure: Failure) {
        let has_partner = match &self.role {
            Role::Sending(sender) => sender.has_partner(),
            Role::Receiving(receiver) => receiver.has_partner(),
            Role::Ended(_) if matches!(failure, Failure::Port(_)) && !self.line.is_idle() => false,
            Role::Ended(_) => return,
        };
        self.line.drop_output();
        match failure {
            Failure::Port(_) | Failure::BrokenOff | Failure::NoRoom(_) | Failure::Refused(_) => {}
            _ if !has_partner => {}
            Failure::Unreadable(_) => self.line.say(&[signal::NO_ROOM]),
            _ => self.line.say(&[signal::ERROR]),
        }
        self.role = Role::Ended(Err(failure));
    }

    pub fn outcome(&self) -> Option<Result<(), Failure>> {
        match &self.role {
            Role::Ended(outcome) if self.line.is_idle() => Some(outcome.clone()),
            _ => None,
        }
    }

    /// The name of an item that the other side has already. The transfer waits for [`Self::overwrite`].
    pub fn question(&self) -> Option<&str> {
        if let Role::Sending(sender) = &self.role { sender.question() } else { None }
    }

    pub fn overwrite(&mut self, is_allowed: bool) {
        if let Role::Sending(sender) = &mut self.role {
            sender.overwrite(is_allowed, &mut self.line);
        }
    }

    /// Returns the item that is on its way, with the bytes that are done and all bytes. A sender counts
    /// those of all items.
    pub fn progress(&self) -> Option<(&str, usize, usize)> {
        match &self.role {
            Role::Sending(sender) => sender.progress(&self.line),
            Role::Receiving(receiver) => receiver.progress(),
            Role::Ended(_) => None,
        }
    }
}
