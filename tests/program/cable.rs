//! The cable, on pseudo-terminals that the tests make. No test opens a real port.
//!
//! `CFX_CASIOCOM=PATH cargo test casiocom -- --ignored` adds the tests with that independent program.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;

use serialport::{SerialPort, TTYPort};

use crate::common;

/// The far end of a cable. The near end stays open too, so that the line is up before `cfx` starts.
struct Peer {
    far: TTYPort,
    port: String,
    _near: fs::File,
}

impl Peer {
    fn new() -> Self {
        let (far, near) = TTYPort::pair().unwrap();
        // A child must inherit neither end, or the plug could not be pulled.
        let (mut far, port) = (far.try_clone_native().unwrap(), near.name().unwrap());
        far.set_timeout(Duration::from_secs(20)).unwrap();
        Self { far, _near: fs::File::open(&port).unwrap(), port }
    }

    fn hears(&mut self, count: usize) -> Vec<u8> {
        let mut bytes = vec![0; count];
        self.far.read_exact(&mut bytes).unwrap();
        bytes
    }

    /// Says something, and returns the first `count` bytes of the answer.
    fn says(&mut self, bytes: &[u8], count: usize) -> Vec<u8> {
        self.far.write_all(bytes).unwrap();
        self.hears(count)
    }

    /// Starts `cfx` on this cable. The arguments are separated by `|`.
    fn start(&self, folder: &Path, arguments: &str) -> Child {
        let mut cfx = common::cfx();
        cfx.current_dir(folder).args(arguments.split('|')).args([
            "--headless",
            "--port",
            &self.port,
        ]);
        cfx.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }
}

fn run_headless(folder: &Path, arguments: &str) -> Output {
    common::cfx().current_dir(folder).args(arguments.split('|')).arg("--headless").output().unwrap()
}

/// Returns the status, and all that was printed.
fn ending(child: Child) -> (i32, String) {
    let done = child.wait_with_output().unwrap();
    (done.status.code().unwrap(), String::from_utf8([done.stdout, done.stderr].concat()).unwrap())
}

/// Passes bytes between two cables until both programs have ended.
fn joined(peers: [&mut Peer; 2], mut children: [Child; 2]) -> [(i32, String); 2] {
    for _ in 0..20_000 {
        for from in 0..2 {
            let mut bytes = [0; 4096];
            peers[from].far.set_timeout(Duration::from_millis(2)).unwrap();
            let count = peers[from].far.read(&mut bytes).unwrap_or(0);
            peers[1 - from].far.write_all(&bytes[..count]).unwrap();
        }
        if children.iter_mut().all(|child| child.try_wait().unwrap().is_some()) {
            return children.map(ending);
        }
    }
    children.iter_mut().for_each(|child| drop(child.kill()));
    panic!("they have not ended: {:?}", children.map(Child::wait_with_output));
}

fn between(folder: &Path, arguments: [&str; 2]) -> [(i32, String); 2] {
    let (mut one, mut other) = (Peer::new(), Peer::new());
    let children = [one.start(folder, arguments[0]), other.start(folder, arguments[1])];
    joined([&mut one, &mut other], children)
}

fn folder_with(listing: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), listing).unwrap();
    folder
}

fn packet(body: &[u8]) -> Vec<u8> {
    [b":", body, &[body.iter().fold(0_u8, |sum, byte| sum.wrapping_sub(*byte))]].concat()
}

fn header(start: &[u8], length: usize) -> Vec<u8> {
    packet(&[start, &vec![0xFF; length - 2 - start.len()]].concat())
}

#[test]
fn link_receives_from_the_command_line_and_transmits_to_it() {
    let folder = folder_with("@@ Prog A\nProg \"B\":MOD(7,2)\n@@ Prog B\n5\n@@ List 1\n1");
    let link = "--data-dir|memory|--print|text|--keys|LN";
    let [sent, shown] = between(folder.path(), ["send|a.txt", &format!("{link} F2")]);
    assert!(
        sent.0 == 0
            && ["lacks: MOD(", "List 1 is not sent", "sent A, B"]
                .iter()
                .all(|part| sent.1.contains(part)),
        "{sent:?}"
    );
    assert!(shown.1.starts_with("Received") && shown.1.contains("A, B"), "{shown:?}");

    let [shown, received] = between(folder.path(), [&format!("{link} F1 EXE F1"), "receive|b.txt"]);
    assert!(shown.1.starts_with("Complete!") && received.0 == 0, "{shown:?} {received:?}");
    let listing = fs::read_to_string(folder.path().join("b.txt")).unwrap();
    assert!(listing.contains("MOD(7,2)") && listing.contains("@@ Prog \"B\"\n5"), "{listing}");
}

#[test]
fn send_and_receive_work_in_a_program_and_give_com_error_without_a_cable() {
    let folder = folder_with("1.5->A:Send(A):4->B:Send(B)");
    let link = "--data-dir|memory|--keys|LN F2";
    assert_eq!(between(folder.path(), ["run|a.txt", link]).map(|end| end.0), [0, 0]);
    fs::write(folder.path().join("a.txt"), "Receive(A):Receive(B):AB").unwrap();
    assert_eq!(between(folder.path(), ["run|a.txt|--print|text", link])[0], (0, "6\n".to_owned()));

    let alone =
        common::cfx().current_dir(&folder).args(["run", "a.txt", "--headless"]).output().unwrap();
    assert_eq!(alone.stderr, b"cfx: Com ERROR in A, line 1: no cable is plugged in\n");
}

#[test]
fn without_a_terminal_the_units_own_program_stays_unless_forced() {
    for (flag, answer) in [("", 0x15), ("|--force", 0x06)] {
        let (folder, mut unit) = (folder_with("1"), Peer::new());
        let cfx = unit.start(folder.path(), &format!("send|a.txt{flag}"));
        unit.hears(1);
        unit.says(&[0x13], 50);
        assert_eq!(unit.says(&[0x21], 1), [answer]);
        if answer == 0x06 {
            assert_eq!(unit.says(&[0x06], 4), packet(b"1\xFF"));
        }
        assert_eq!(unit.says(&[0x06], 50), header(b"END", 50));
        let (status, told) = ending(cfx);
        assert_eq!((status, told.contains("keeps its own")), (0, flag.is_empty()), "{told}");
    }
}

#[test]
fn a_pulled_plug_keeps_what_came_whole_and_replaces_no_file() {
    let (folder, mut unit) = (folder_with("old"), Peer::new());
    let cfx = unit.start(folder.path(), "receive|a.txt|--force");
    unit.says(&[0x16], 1);
    for bytes in
        [header(b"TXT\0PG\0\0\0\x04A", 50), packet(b"7\xFF"), header(b"TXT\0PG\0\0\0\x04B", 50)]
    {
        assert_eq!(unit.says(&bytes, 1), [0x06]);
    }
    drop(unit);
    let (status, told) = ending(cfx);
    assert!(
        status == 1 && told.contains("saved A as a.2.txt") && told.to_lowercase().contains("plug"),
        "{told}"
    );
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("a.txt") == "old" && read("a.2.txt").ends_with("\"A\"\n7\n"));
}

#[test]
fn a_screen_copy_and_a_backup_are_saved_whatever_the_files_extension() {
    let screen = [header(b"DD\x40\x80\x10DWF", 40), packet(&[0x0F; 1024])];
    let backup = [header(b"MEM\0BU\0\0\0\x05", 50), packet(b"ROM")];
    for (packets, given, saved, start) in [
        (&screen, "b.png", "b.png", &b"\x89PNG"[..]),
        (&screen, "b.cat", "b.png", b"\x89PNG"),
        (&backup, "b.cat", "b.cas", b":MEM"),
    ] {
        let (folder, mut unit) = (folder_with(""), Peer::new());
        let cfx = unit.start(folder.path(), &format!("receive|{given}"));
        unit.says(&[0x16], 1);
        packets.iter().for_each(|packet| assert_eq!(unit.says(packet, 1), [0x06]));
        assert_eq!(ending(cfx).0, 0);
        assert!(fs::read(folder.path().join(saved)).unwrap().starts_with(start));
    }
}

#[test]
fn what_cannot_work_is_refused_before_a_transfer() {
    let folder = folder_with(&"1\n".repeat(20_000));
    for (arguments, cause) in [
        ("send|a.txt|--port|none", "has room for 28672"),
        ("send|TACTIX|--port|none", "see `cfx ports`"),
        ("send|TACTIX|--port|a.txt", "cannot open a.txt as a serial port"),
        ("send|TACTIX", "--port"),
        ("send|TACTICS|--port|none", "no program is called"),
        ("receive|a.txt|--port|none", "--force replaces it"),
        ("receive|b.doc|--port|none", "ends in none of"),
        ("receive|no/b.txt|--port|none", "cannot write"),
    ] {
        let done = run_headless(folder.path(), arguments);
        let told = String::from_utf8(done.stderr).unwrap();
        assert!(done.status.code() == Some(1) && told.contains(cause), "{arguments}: {told}");
    }
}

fn casiocom(folder: &Path, peer: &Peer, arguments: &[&str]) -> Child {
    let mut casiocom = Command::new(std::env::var_os("CFX_CASIOCOM").expect("CFX_CASIOCOM is set"));
    casiocom.current_dir(folder).args(["-d", &peer.port]).args(arguments);
    casiocom.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
#[ignore = "needs casiocom"]
fn casiocom_takes_tactix_and_gives_it_back_and_reads_our_g1m() {
    let folder = folder_with("");
    let exchange = |ours: &str, theirs: &[&str]| {
        let (mut one, mut other) = (Peer::new(), Peer::new());
        let children = [one.start(folder.path(), ours), casiocom(folder.path(), &other, theirs)];
        let endings = joined([&mut one, &mut other], children);
        assert!(endings.iter().all(|end| end.0 == 0), "{endings:?}");
    };
    let output = |arguments: &str| {
        let done = run_headless(folder.path(), arguments);
        assert!(done.status.success(), "{done:?}");
        done.stdout
    };
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    output("export|TACTIX|tactix.cat");
    exchange("send|TACTIX", &["receive", "theirs.g1m"]);
    assert_eq!(output("convert|theirs.g1m|-"), output("convert|tactix.cat|-"));
    exchange("receive|back.cat|--wait|60", &["transmit", "theirs.g1m"]);
    assert_eq!(read("back.cat"), read("tactix.cat"));

    output("export|TACTIX|ours.g1m");
    exchange("receive|ours.txt|--wait|60", &["transmit", "ours.g1m"]);
    assert_eq!(read("ours.txt"), output("convert|ours.g1m|-"));
}
