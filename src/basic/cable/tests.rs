//! The protocol against scripted peers, and against itself.

use data_encoding::HEXLOWER;
use proptest::prelude::*;

use super::*;
use crate::basic::files::cas::packets::packet;
use crate::basic::files::{self, Archive};
use crate::hardware::{Pen, TICK};
use crate::support::seeded::seeded;

const HI: &str = "@@ Prog HI\n1->A\nLocate 1,1,\"HI\"";
const PATIENCE: Millis = Millis(10_000);

fn hex(text: &str) -> Vec<u8> {
    HEXLOWER.decode(text.replace(' ', "").as_bytes()).unwrap()
}

fn items(listing: &str) -> Vec<Item> {
    files::read("", listing.as_bytes()).unwrap().items
}

fn sending(listing: &str) -> Transfer {
    Transfer::sending(Parcels::of(&items(listing), FREE_MEMORY).unwrap())
}

fn packets(listing: &str) -> Vec<Vec<u8>> {
    writing::packets_of(&items(listing)[0]).unwrap()
}

fn header(start: &[u8], length: usize) -> Vec<u8> {
    packet(&[start, &vec![0xFF; length - 2 - start.len()]].concat())
}

impl Transfer {
    /// Says `bytes` to it, and returns what it says within the next 400 ms.
    fn told(&mut self, bytes: &[u8]) -> Vec<u8> {
        let first = self.exchange(bytes, TICK);
        first.into_iter().chain((0..40).flat_map(|_| self.exchange(&[], TICK))).collect()
    }

    fn greeted() -> Self {
        let mut transfer = Self::receiving(PATIENCE, None);
        assert_eq!(transfer.told(&[0x16]), [0x13]);
        transfer
    }

    #[track_caller]
    fn takes(&mut self, packets: &[Vec<u8>]) {
        for packet in packets {
            assert_eq!(self.told(packet), [0x06]);
        }
    }

    /// Leaves it in silence, and returns how it ends.
    fn ending(&mut self) -> Result<(), Failure> {
        let outcome = |_| {
            self.exchange(&[], TICK);
            self.outcome()
        };
        (0..1400).find_map(outcome).expect("it ends within seconds")
    }
}

fn connect(one: &mut Transfer, other: &mut Transfer) {
    let mut bytes = Vec::new();
    for _ in 0..3000 {
        bytes = other.exchange(&one.exchange(&bytes, TICK), TICK);
    }
    assert_eq!([one.outcome(), other.outcome()], [Some(Ok(())), Some(Ok(()))]);
}

#[test]
fn a_program_goes_as_it_did_between_two_independent_programs() {
    let (mut transfer, padding) = (sending(HI), "ff");
    assert_eq!(transfer.told(&[]), [0x16]);
    let header =
        format!("3a54585400504700000011 4849{} 4e4c{} 4f", padding.repeat(22), padding.repeat(12));
    assert_eq!(transfer.told(&[0x13]), hex(&header));
    assert_eq!(transfer.told(&[0x06]), hex("3a 31 0e 41 0d f7 10 31 2c 31 2c 22 48 49 22 ff de"));
    assert_eq!(transfer.told(&[0x06]), hex(&format!("3a454e44{}56", padding.repeat(45))));
    assert_eq!((transfer.outcome(), transfer.delivered), (Some(Ok(())), vec!["HI".to_owned()]));
}

#[test]
fn numbers_are_written_as_they_were_measured() {
    for (value, bytes) in [
        ("-0.01234", "01 23 40 00 00 00 00 00 50 98"),
        ("0", "00 00 00 00 00 00 00 00 00 00"),
        ("1", "01 00 00 00 00 00 00 00 01 00"),
        ("1.23456789012345E12", "01 23 45 67 89 01 23 45 01 12"),
        ("2 -3i", "02 00 00 00 00 00 00 00 81 00 03 00 00 00 00 00 00 00 d1 00"),
    ] {
        let cell = packet(&hex(&format!("00 01 00 01 {bytes}")));
        assert_eq!(packets(&format!("@@ A\n{value}"))[1], cell, "{value}");
    }
}

#[test]
fn all_that_can_be_sent_arrives_as_it_was() {
    let picture = format!("{:.<126}7\n", "124").repeat(63);
    let listing = format!(
        "{HI}\n@@ Prog B\n@@ Password X\n@@ Base-n\n1\n@@ θ\n-1E-99\n@@ Z\n1 -2i\n@@ Picture 3\n{picture}"
    );
    let mut receiver = Transfer::receiving(PATIENCE, None);
    connect(&mut sending(&listing), &mut receiver);
    assert_eq!(receiver.arrivals.archive.items, items(&listing));
    assert_eq!(files::read("", &receiver.arrivals.recording).unwrap().items, items(&listing));
}

#[test]
fn what_a_unit_cannot_take_is_named_before_anything_is_sent() {
    let parcels =
        |listing: &str| Parcels::of(&items(listing), FREE_MEMORY).map(|parcels| parcels.left_out);
    assert!(parcels(&format!("{HI}\n@@ List 1\n1")).unwrap()[0].starts_with("List 1 is not sent"));
    assert!(parcels("@@ Mat A\n1").unwrap_err().starts_with("Mat A is not sent"));
    assert!(
        parcels(&format!("@@ Prog A\n{}", "1\n".repeat(15_000)))
            .unwrap_err()
            .contains("30016 bytes")
    );
}

#[test]
fn the_user_decides_about_a_name_that_the_unit_has() {
    for (is_allowed, answer, next) in
        [(true, 0x06, packets(HI).remove(1)), (false, 0x15, writing::end())]
    {
        let mut transfer = sending(HI);
        transfer.told(&[0x13]);
        transfer.told(&[0x21]);
        transfer.exchange(&[], Millis(600_000));
        assert_eq!(transfer.question(), Some("HI"), "the user may take their time");
        transfer.overwrite(is_allowed);
        assert_eq!(transfer.told(&[]), [answer]);
        assert_eq!(transfer.told(&[0x06]), next);
        assert_eq!(transfer.left_alone.is_empty(), is_allowed);
    }
}

#[test]
fn a_sender_names_each_fault() {
    let name = || "HI".to_owned();
    for (answers, failure) in [
        ("", Failure::NoReceiver),
        ("16 16", Failure::BothSend),
        ("7a", Failure::Noise),
        ("13", Failure::Silence),
        ("13 06", Failure::Silence),
        ("13 7a", Failure::Noise),
        ("13 24", Failure::NoRoom(name())),
        ("13 51", Failure::Refused(name())),
        ("13 06 22", Failure::BrokenOff),
        ("13 06 2b", Failure::Checksum),
        ("13 06 2b 2b 2b", Failure::Checksum),
    ] {
        let mut transfer = sending(HI);
        hex(answers).into_iter().for_each(|byte| drop(transfer.told(&[byte])));
        assert_eq!((transfer.ending(), transfer.delivered.len()), (Err(failure), 0), "{answers}");
    }
    let mut transfer = sending(HI);
    transfer.told(&[0x13, 0x13, 0x00]);
    assert_eq!(transfer.told(&[0x06]), transfer.told(&[0x2B]), "a damaged packet goes again");
}

#[test]
fn a_receiver_names_each_fault_and_keeps_what_came_whole() {
    let [head, data] = <[_; 2]>::try_from(packets("@@ Prog B\n12345")).unwrap();
    let damaged = [&data[..2], b"9", &data[3..]].concat();
    let huge = header(b"TXT\0PG\x7F\xFF\xFF\xFFBIG", 50);
    for (rest, failure) in [
        (vec![], Failure::Silence),
        (vec![head.clone(), data[..3].to_vec()], Failure::Silence),
        (vec![head.clone(), damaged.clone()], Failure::Checksum),
        (vec![head.clone(), damaged.repeat(3)], Failure::Checksum),
        (vec![b"garbage".to_vec()], Failure::Noise),
        (vec![head.clone(), vec![0x22]], Failure::BrokenOff),
        (vec![huge], Failure::Unreadable("\"BIG\" is said to take 2147483647 bytes".to_owned())),
    ] {
        let mut transfer = Transfer::greeted();
        transfer.takes(&packets(HI));
        rest.iter().for_each(|bytes| drop(transfer.told(bytes)));
        assert_eq!((transfer.ending(), transfer.arrivals.archive.items), (Err(failure), items(HI)));
    }
    assert_eq!(Transfer::receiving(PATIENCE, None).ending(), Err(Failure::NoSender));
    let mut transfer = Transfer::greeted();
    transfer.takes(&[head]);
    assert_eq!((transfer.told(&damaged), transfer.told(&data)), (vec![0x2B], vec![0x06]));
}

#[test]
fn lists_are_read_and_unknown_kinds_are_recorded_without_ending_the_transfer() {
    let cell = |row: u8, digit: u8| packet(&[0, row, 0, 1, digit, 0, 0, 0, 0, 0, 0, 0, 1, 0]);
    let list = [header(b"VAL\0LT\0\x02\0\0List 3", 50), cell(2, 7), cell(1, 5)];
    let unknown = [header(b"FNC\0GF\0\0\0\x06Y1", 50), packet(b"X:X\xFF"), packet(b"2")];
    let mut transfer = Transfer::greeted();
    transfer.takes(&[&unknown[..], &list].concat());
    assert_eq!((transfer.told(&writing::end()), transfer.outcome()), (vec![], Some(Ok(()))));
    let Arrivals { archive: Archive { items: read, skipped, .. }, recording, .. } =
        transfer.arrivals;
    assert_eq!(
        (read, skipped),
        (items("@@ List 3\n5,7"), vec!["\"Y1\" of type \"GF\"".to_owned()])
    );
    assert_eq!(recording, [unknown.concat(), list.concat()].concat());
}

#[test]
fn a_screen_copy_and_a_backup_end_without_end() {
    let plane = |start: &[u8]| packet(&[start, &[0x80], &[0; 1023]].concat());
    let mut transfer = Transfer::greeted();
    transfer.takes(&[header(b"DD\x40\x80\x10DWF", 40), plane(&[])]);
    assert_eq!(transfer.outcome(), Some(Ok(())));
    assert_eq!(transfer.arrivals.screen.unwrap().pixel(120, 0), Some(Pen::Blue));

    let (mut transfer, blank) =
        (Transfer::greeted(), |color| packet(&[&[color], &[0; 1024][..]].concat()));
    let color_left_out_of_the_sum = [b":\x04", &plane(&[])[1..]].concat();
    transfer.takes(&[
        header(b"DC\x40\x80\x11UWF\x03", 40),
        blank(1),
        blank(2),
        color_left_out_of_the_sum,
    ]);
    assert_eq!(transfer.arrivals.screen.unwrap().pixel(120, 63), Some(Pen::Orange));

    let (mut transfer, backup) =
        (Transfer::greeted(), [header(b"MEM\0BU\0\0\0\x05", 50), packet(b"ROM")]);
    transfer.takes(&backup);
    assert_eq!((transfer.outcome(), transfer.arrivals.recording), (Some(Ok(())), backup.concat()));
}

#[test]
fn a_program_may_send_and_ask_several_times() {
    let (values, mut workspace) = (items("@@ B\n2.5\n@@ C\n7"), Workspace::new(1));
    values[0].store(&mut workspace).unwrap();
    let (mut unit, mut bytes) = (Transfer::receiving(PATIENCE, Some(&workspace)), Vec::new());
    let mut run = |mut transfer: Transfer| {
        while transfer.outcome().is_none() {
            bytes = unit.exchange(&transfer.exchange(&bytes, TICK), TICK);
        }
        assert_eq!(transfer.outcome(), Some(Ok(())));
        transfer.arrivals.archive.items
    };
    run(Transfer::sending_from_a_program(Parcels::of(&values[1..], 0).unwrap()));
    assert_eq!(
        [&values[0], &values[1]].map(|like| run(Transfer::requesting(like))).concat(),
        values
    );
    assert_eq!(unit.ending(), Ok(()));
}

#[test]
fn our_calculator_lets_the_sender_decide_about_a_name_that_it_has() {
    let mut workspace = Workspace::new(1);
    items("@@ Prog HI\n0")[0].store(&mut workspace).unwrap();
    for (answer, data) in [(0x15, 0), (0x06, 1)] {
        let mut unit = Transfer::receiving(PATIENCE, Some(&workspace));
        unit.told(&[0x16]);
        assert_eq!(unit.told(&packets(HI)[0]), [0x21]);
        unit.takes(
            &[&[vec![answer]], &packets(HI)[1..][..data], &packets("@@ Prog B\n1")].concat(),
        );
        assert_eq!(unit.arrivals.archive.items.len(), 1 + data);
    }
}

#[test]
fn a_sender_can_start_again_after_breaking_off_in_a_packet() {
    let mut unit = Transfer::greeted();
    unit.takes(&packets(HI)[..1]);
    unit.told(b":1\x22");
    connect(&mut sending(HI), &mut unit);
    assert_eq!(unit.arrivals.archive.items, items(HI));
}

proptest! {
    #![proptest_config(seeded(31, 300))]

    #[test]
    fn a_damaged_byte_never_gives_a_wrong_program(at in 0..117_usize, byte: u8) {
        let mut stream = [packets(HI).concat(), writing::end()].concat();
        stream[at] = byte;
        let mut transfer = Transfer::greeted();
        transfer.told(&stream);
        let outcome = transfer.ending();
        let arrived = transfer.arrivals.archive.items;
        prop_assert!(arrived == items(HI) || arrived.is_empty() && outcome.is_err());
    }
}
