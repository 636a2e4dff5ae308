//! The side that sends: it greets, sends each packet and waits for its answer, and closes with END.

use super::line::Line;
use super::parcels::{Parcel, Parcels};
use super::receiver::Receiver;
use super::signal::*;
use super::{DONE, Failure, LONGEST_SILENCE, MOST_TRIES, Next, Role};
use crate::basic::files::cas::writing;
use crate::hardware::Millis;

const GREETING_INTERVAL: Millis = Millis(500);
const MOST_GREETINGS: u8 = 10;
/// A program greets only once, as the real unit's does.
const WAIT_IN_A_PROGRAM: Millis = Millis(2000);
/// A data logger may hold a request back until it has measured.
const WAIT_FOR_A_LOGGER: Millis = Millis(10_000);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Greeting {
        hello: u8,
        /// The last byte that was no answer.
        heard: Option<u8>,
    },
    /// The other side has made a request, and is to say that it is ready.
    Invited,
    /// This packet of the first parcel is on its way.
    Packet(usize),
    /// The user is to say whether the other side's item may be overwritten.
    Asking,
    Declined,
}

pub(super) struct Sender {
    parcels: Parcels,
    step: Step,
    tries: u8,
    bytes_in_all: usize,
    /// What goes on once a request has been answered.
    afterwards: Option<Box<Receiver>>,
    pub delivered: Vec<String>,
    pub left_alone: Vec<String>,
}

impl Sender {
    fn new(step: Step, parcels: Parcels) -> Self {
        let bytes_in_all = parcels.queue.iter().map(Parcel::length).sum();
        Self {
            parcels,
            step,
            tries: 1,
            bytes_in_all,
            afterwards: None,
            delivered: Vec::new(),
            left_alone: Vec::new(),
        }
    }

    pub fn greeting(hello: u8, parcels: Parcels, line: &mut Line) -> Self {
        line.say(&[hello]);
        Self::new(Step::Greeting { hello, heard: None }, parcels)
    }

    pub fn invited(parcels: Parcels, afterwards: Receiver) -> Self {
        Self { afterwards: Some(Box::new(afterwards)), ..Self::new(Step::Invited, parcels) }
    }

    pub fn has_partner(&self) -> bool {
        !matches!(self.step, Step::Greeting { .. })
    }

    fn name(&self) -> &str {
        &self.parcels.queue[0].name
    }

    pub fn hear(&mut self, byte: u8, line: &mut Line) -> Result<Next, Failure> {
        match (self.step, byte) {
            (Step::Greeting { .. }, HERE) | (Step::Invited, ACCEPTED) => return self.send(0, line),
            // Each greeting may get an answer of its own.
            (_, IDLE | HERE) => {}
            // What is left of an earlier transfer, or comes from plugging in, must not end this one.
            (Step::Greeting { hello, .. }, _) => {
                self.step = Step::Greeting { hello, heard: Some(byte) }
            }
            (_, ERROR) => return Err(Failure::BrokenOff),
            (_, NO_ROOM) => return Err(Failure::NoRoom(self.name().to_owned())),
            (_, FAULTY_HEADER) => return Err(Failure::Refused(self.name().to_owned())),
            _ if !line.is_idle() => return Err(Failure::Noise),
            (Step::Packet(index), ACCEPTED) => return self.send(index + 1, line),
            (Step::Packet(0), HAVE_THAT_NAME) if !self.parcels.is_request => {
                self.step = Step::Asking
            }
            (Step::Packet(_), WRONG_CHECKSUM | AGAIN) if self.tries == MOST_TRIES => {
                return Err(Failure::Checksum);
            }
            (Step::Packet(index), WRONG_CHECKSUM | AGAIN) => {
                self.tries += 1;
                line.say(&self.parcels.queue[0].packets[index]);
            }
            (Step::Declined, ACCEPTED) => return self.pass_over(line),
            _ => return Err(Failure::Noise),
        }
        Ok(Next::Same)
    }

    /// Sends this packet of the first parcel. After its last one comes the next parcel.
    fn send(&mut self, index: usize, line: &mut Line) -> Result<Next, Failure> {
        match self.parcels.queue.front().map(|parcel| parcel.packets.get(index)) {
            Some(Some(packet)) => {
                line.say(packet);
                (self.step, self.tries) = (Step::Packet(index), 1);
                Ok(Next::Same)
            }
            Some(None) if self.parcels.is_request => {
                line.say(&[ACCEPTED]);
                Ok(Next::Other(Role::Receiving(Receiver::after_a_request())))
            }
            Some(None) => {
                self.delivered.extend(self.parcels.queue.pop_front().map(|parcel| parcel.name));
                self.send(0, line)
            }
            // Not every receiver answers END.
            None => {
                line.say(&writing::end());
                self.afterwards
                    .take()
                    .map_or(DONE, |receiver| Ok(Next::Other(Role::Receiving(*receiver))))
            }
        }
    }

    fn pass_over(&mut self, line: &mut Line) -> Result<Next, Failure> {
        self.left_alone.extend(self.parcels.queue.pop_front().map(|parcel| parcel.name));
        self.send(0, line)
    }

    pub fn wait(&mut self, line: &mut Line) -> Result<Next, Failure> {
        let patience = match self.step {
            Step::Asking => return Ok(Next::Same),
            Step::Greeting { hello: HELLO, .. } => GREETING_INTERVAL,
            Step::Greeting { .. } => WAIT_IN_A_PROGRAM,
            _ if self.parcels.is_request => WAIT_FOR_A_LOGGER,
            _ => LONGEST_SILENCE,
        };
        match self.step {
            _ if line.silence < patience => Ok(Next::Same),
            Step::Greeting { hello: HELLO, .. } if self.tries < MOST_GREETINGS => {
                self.tries += 1;
                line.say(&[HELLO]);
                Ok(Next::Same)
            }
            Step::Greeting { heard: Some(HELLO | HELLO_FROM_A_PROGRAM), .. } => {
                Err(Failure::BothSend)
            }
            Step::Greeting { heard: Some(_), .. } => Err(Failure::Noise),
            Step::Greeting { .. } => Err(Failure::NoReceiver),
            // One source has a unit end the transfer after a no.
            Step::Declined => self.pass_over(line),
            Step::Packet(_) if self.tries > 1 => Err(Failure::Checksum),
            _ => Err(Failure::Silence),
        }
    }

    pub fn question(&self) -> Option<&str> {
        (self.step == Step::Asking).then(|| self.name())
    }

    /// A yes is accepted as the header would have been.
    pub fn overwrite(&mut self, is_allowed: bool, line: &mut Line) {
        if self.step == Step::Asking {
            line.say(&[if is_allowed { ACCEPTED } else { KEEP_YOURS }]);
            self.step = if is_allowed { Step::Packet(0) } else { Step::Declined };
        }
    }

    pub fn progress(&self, line: &Line) -> Option<(&str, usize, usize)> {
        let Step::Packet(index) = self.step else { return None };
        let handed_over: usize = self.parcels.queue[0].packets[..=index].iter().map(Vec::len).sum();
        let in_queue: usize = self.parcels.queue.iter().map(Parcel::length).sum();
        let done = (self.bytes_in_all - in_queue + handed_over).saturating_sub(line.unwritten());
        Some((self.name(), done, self.bytes_in_all))
    }
}
