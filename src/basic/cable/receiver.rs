//! The side that receives. It reads each whole item as a piece of a CAS file, so a file's limits hold.

use std::collections::BTreeSet;

use super::line::Line;
use super::sender::Sender;
use super::signal::*;
use super::{DONE, Failure, LONGEST_SILENCE, MOST_TRIES, Next, Parcels, Role, screen_copy};
use crate::basic::Workspace;
use crate::basic::files::cas::packets::{
    Header, Kind, START, TELLING_LENGTH, header_length, is_intact,
};
use crate::basic::files::{Archive, Item, cas, name_after_file};
use crate::basic::program::title_of;
use crate::basic::tokens::{self, CAPACITY};
use crate::basic::workspace::Variable;
use crate::hardware::{Lcd, Millis};
use crate::memory::FILE_SIZE_LIMIT;

/// Plugging in makes a few stray bytes, and an earlier transfer may have left some.
const MOST_STRAY_BYTES: usize = 600;
/// A packet of unknown length has ended once its sum is right and the line has been quiet for this long.
const END_OF_A_PACKET: Millis = Millis(300);
const TIME_TO_DECIDE: Millis = Millis(60_000);
/// No unit has more memory than we have, so no packet is longer.
const LONGEST_PACKET: usize = CAPACITY;

#[derive(Default)]
pub(crate) struct Arrivals {
    pub archive: Archive,
    /// The packets as they came, which make a CAS file. Only these hold what `archive` has skipped.
    pub recording: Vec<u8>,
    pub screen: Option<Lcd>,
}

impl Arrivals {
    fn add(&mut self, packets: &[u8]) -> Result<(), String> {
        let count = self.archive.items.len();
        let result = match self.recording.len() + packets.len() {
            ..=FILE_SIZE_LIMIT => cas::read(packets, &name_after_file(""), &mut self.archive),
            _ => Err(format!("it is larger than {} KB", FILE_SIZE_LIMIT / 1024)),
        };
        match result {
            Ok(()) => self.recording.extend(packets),
            Err(_) => self.archive.items.truncate(count),
        }
        result
    }
}

/// The item whose header has come.
struct Incoming {
    header: Vec<u8>,
    name: String,
    data: Vec<u8>,
}

impl Incoming {
    fn header(&self) -> Header<'_> {
        Header(&self.header)
    }
}

#[derive(Default)]
pub(super) struct Receiver {
    /// How long to wait for a greeting. It is `None` once a header has come.
    patience: Option<Millis>,
    is_greeted: bool,
    incoming: Option<Incoming>,
    packet: Vec<u8>,
    stray_bytes: usize,
    wrong_tries: u8,
    variables: Vec<Item>,
    titles: BTreeSet<String>,
    /// Whether the sender is deciding about a name that is taken.
    has_asked: bool,
    /// Whether a program has greeted. Each of its `Send(` and `Receive(` is a transfer of its own.
    serves_a_program: bool,
    /// Whether one of those has ended, so that silence is no failure.
    is_lingering: bool,
}

impl Receiver {
    pub fn waiting(patience: Millis, workspace: Option<&Workspace>) -> Self {
        let mut receiver = Self { patience: Some(patience), ..Self::default() };
        if let Some(Workspace { data, programs, .. }) = workspace {
            receiver.variables =
                Variable::all().map(|name| Item::Variable(name, data.variables[name])).collect();
            receiver.titles = programs.own().iter().map(|program| program.title()).collect();
        }
        receiver
    }

    fn lingering(&mut self) -> Self {
        let variables = std::mem::take(&mut self.variables);
        Self {
            patience: Some(LONGEST_SILENCE),
            is_lingering: true,
            variables,
            titles: self.titles.clone(),
            ..Self::default()
        }
    }

    pub fn after_a_request() -> Self {
        Self { is_greeted: true, ..Self::default() }
    }

    pub fn has_partner(&self) -> bool {
        self.is_greeted
    }

    pub fn hear(
        &mut self,
        byte: u8,
        line: &mut Line,
        arrivals: &mut Arrivals,
    ) -> Result<Next, Failure> {
        // A sender that was broken off in the middle of a packet may start again.
        if byte == HELLO && !self.packet.is_empty() && line.silence >= END_OF_A_PACKET {
            (self.is_greeted, self.incoming, self.packet) = (false, None, Vec::new());
        }
        match (self.is_greeted, byte) {
            (true, ACCEPTED | KEEP_YOURS) if std::mem::take(&mut self.has_asked) => {
                self.incoming.take_if(|_| byte == KEEP_YOURS);
                line.say(&[ACCEPTED]);
            }
            (true, _) if !self.packet.is_empty() || byte == START => {
                self.packet.push(byte);
                line.silence = Millis::ZERO;
                return self.look_at_packet(line, arrivals);
            }
            (false, HELLO | HELLO_FROM_A_PROGRAM) => {
                (self.is_greeted, self.serves_a_program) = (true, byte != HELLO);
                line.say(&[HERE]);
            }
            (true, ERROR) => return Err(Failure::BrokenOff),
            _ => self.stray_bytes += usize::from(!matches!(byte, HELLO | IDLE)),
        }
        if self.stray_bytes > MOST_STRAY_BYTES { Err(Failure::Noise) } else { Ok(Next::Same) }
    }

    fn look_at_packet(
        &mut self,
        line: &mut Line,
        arrivals: &mut Arrivals,
    ) -> Result<Next, Failure> {
        let known = self.incoming.as_ref().and_then(|item| item.header().data());
        let length = match (known, header_length(&self.packet)) {
            (Some((_, length)), _) | (None, Some(length)) => length,
            _ if self.packet.len() > LONGEST_PACKET => return Err(Failure::Noise),
            _ if self.incoming.is_some() || self.packet.len() < TELLING_LENGTH => {
                return Ok(Next::Same);
            }
            // A header whose first letters are damaged is asked for again, once it has passed.
            _ => cas::packets::HEADER_LENGTH,
        };
        if self.packet.len() < length {
            return Ok(Next::Same);
        }
        let packet = std::mem::take(&mut self.packet);
        let item = self.incoming.as_mut().filter(|_| known.is_some());
        if !item.as_ref().map_or(is_intact(&packet), |item| item.header().accepts(&packet)) {
            self.wrong_tries += 1;
            line.say(&[WRONG_CHECKSUM]);
            return if self.wrong_tries < MOST_TRIES {
                Ok(Next::Same)
            } else {
                Err(Failure::Checksum)
            };
        }
        (self.wrong_tries, self.stray_bytes, self.patience) = (0, 0, None);
        match item {
            Some(item) => item.data.extend(packet),
            None if header_length(&packet).is_none() => return Err(Failure::Noise),
            None => {
                // An item of an unknown kind ends with the next header.
                self.finish_item(arrivals)?;
                let header = Header(&packet);
                match (header.kind(), header.data()) {
                    (Kind::End, _) if self.serves_a_program => {
                        return Ok(Next::Other(Role::Receiving(self.lingering())));
                    }
                    (Kind::End, _) => return DONE,
                    (Kind::Request, _) => return self.answer(header, line, arrivals),
                    (_, Some((1.., length))) if !(2..=LONGEST_PACKET).contains(&length) => {
                        let cause =
                            format!("{} is said to take {length} bytes", cas::description(header));
                        return Err(Failure::Unreadable(cause));
                    }
                    _ => {}
                }
                let name = match header.kind() {
                    Kind::Screen { .. } | Kind::Backup => cas::description(header),
                    _ => tokens::text(&cas::name_in(header)),
                };
                self.has_asked = header.kind() == Kind::Program
                    && self.titles.contains(&title_of(&cas::name_in(header)));
                self.incoming = Some(Incoming { header: packet, name, data: Vec::new() });
                if self.has_asked {
                    line.say(&[HAVE_THAT_NAME]);
                    return Ok(Next::Same);
                }
            }
        }
        let is_whole = self.progress().is_some_and(|(_, done, all)| done == all);
        let kind = self.incoming.as_ref().map(|item| item.header().kind());
        if is_whole {
            self.finish_item(arrivals)?;
        }
        line.say(&[ACCEPTED]);
        // These two have no END.
        if is_whole && matches!(kind, Some(Kind::Backup | Kind::Screen { .. })) {
            DONE
        } else {
            Ok(Next::Same)
        }
    }

    fn finish_item(&mut self, arrivals: &mut Arrivals) -> Result<(), Failure> {
        let Some(item) = self.incoming.take() else { return Ok(()) };
        if let Kind::Screen { has_colors } = item.header().kind() {
            arrivals.screen = Some(screen_copy::read(&item.data, has_colors));
            return Ok(());
        }
        arrivals.add(&[item.header, item.data].concat()).map_err(Failure::Unreadable)
    }

    /// Answers another unit's `Receive(`.
    fn answer(
        &mut self,
        request: Header,
        line: &mut Line,
        arrivals: &Arrivals,
    ) -> Result<Next, Failure> {
        let name = cas::name_in(request);
        let is_it = |item: &&Item| matches!(item, Item::Variable(variable, _) if name == [variable.token()]);
        let latest = self.variables.iter().chain(&arrivals.archive.items).rfind(is_it);
        let parcels = latest.and_then(|item| Parcels::of(std::slice::from_ref(item), 0).ok());
        let parcels = parcels.ok_or_else(|| Failure::Unanswerable(tokens::text(&name)))?;
        line.say(&[ACCEPTED]);
        Ok(Next::Other(Role::Sending(Sender::invited(parcels, self.lingering()))))
    }

    pub fn wait(&mut self, line: &mut Line) -> Result<Next, Failure> {
        if let Some(item) = self.incoming.as_mut().filter(|item| item.header().data().is_none())
            && line.silence >= END_OF_A_PACKET
            && is_intact(&self.packet)
        {
            if item.data.len() > LONGEST_PACKET {
                return Err(Failure::Unreadable(format!(
                    "{} does not end",
                    cas::description(item.header())
                )));
            }
            item.data.append(&mut self.packet);
            line.say(&[ACCEPTED]);
        }
        match self.patience.filter(|_| !self.is_greeted) {
            _ if self.has_asked && line.silence < TIME_TO_DECIDE => Ok(Next::Same),
            patience if line.silence < patience.unwrap_or(LONGEST_SILENCE) => Ok(Next::Same),
            Some(_) if self.is_lingering => DONE,
            _ if self.packet.last() == Some(&ERROR) => Err(Failure::BrokenOff),
            _ if self.wrong_tries > 0 => Err(Failure::Checksum),
            _ if self.stray_bytes > 2 => Err(Failure::Noise),
            Some(_) => Err(Failure::NoSender),
            // The greeting may have been an old one, which was still in the port.
            None if self.packet.is_empty()
                && self.patience.is_some_and(|patience| patience > line.silence) =>
            {
                self.patience = self.patience.map(|patience| patience - line.silence);
                self.is_greeted = false;
                Ok(Next::Same)
            }
            None => Err(Failure::Silence),
        }
    }

    pub fn progress(&self) -> Option<(&str, usize, usize)> {
        let item = self.incoming.as_ref()?;
        let (count, length) = item.header().data()?;
        Some((&item.name, item.data.len() + self.packet.len(), count * length))
    }
}
