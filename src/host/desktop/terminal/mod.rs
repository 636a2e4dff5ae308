//! The host in a terminal.

mod picture;

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use crossterm::event::{
    self, DisableBracketedPaste, EnableBracketedPaste, Event, KeyCode, KeyEvent, KeyModifiers,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue, style};

use picture::Cells;

use super::actions::Actions;
use crate::host::console::Console;
use crate::host::held_keys::Source;
use crate::host::interrupt;
use crate::host::keymap::{Action, Keymap, NamedKey, PcKey};
use crate::support::code;
use crate::support::text::wrap;
use crate::{Key, Millis};

const FRAME: Duration = Duration::from_millis(25);
const QUIT: PcKey = PcKey::control('c');

static IS_TAKEN_OVER: AtomicBool = AtomicBool::new(false);

pub(crate) fn is_available() -> bool {
    io::stdout().is_terminal()
}

/// Gives the terminal back as it was. Any thread may call this, at any time.
fn restore() {
    if IS_TAKEN_OVER.swap(false, Ordering::Relaxed) {
        let _ = execute!(
            io::stdout(),
            DisableBracketedPaste,
            style::ResetColor,
            cursor::Show,
            LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}

/// Shows the calculator until the user quits.
pub(crate) fn run(console: &mut Console, actions: &mut Actions) -> Result<()> {
    ensure!(is_available(), "standard output is no terminal; --headless runs without one");
    console.keymap.unbind(QUIT);
    interrupt::before_forced_exit(restore);
    interrupt::catch();
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report_panic(panic);
    }));
    terminal::enable_raw_mode().context("cannot use the terminal")?;
    IS_TAKEN_OVER.store(true, Ordering::Relaxed);
    let result = show(console, actions);
    restore();
    console.messages.report();
    result
}

fn show(console: &mut Console, actions: &mut Actions) -> Result<()> {
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
    // Not every terminal supports bracketed paste. Without it, a paste arrives as typing.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    // Read on a thread: a read may block for ever once the terminal is gone, and we must still save.
    let (sender, events) = mpsc::channel();
    std::thread::spawn(
        move || while event::read().is_ok_and(|event| sender.send(event).is_ok()) {},
    );

    let mut shown = Vec::new();
    while !console.is_quitting && !interrupt::is_requested() {
        let first = events.recv_timeout(FRAME);
        let now = console.catch_up()?;
        console.is_quitting = first == Err(RecvTimeoutError::Disconnected);
        for event in first.into_iter().chain(events.try_iter()) {
            match event {
                Event::Key(key) if !key.is_release() => press(console, actions, key)?,
                Event::Paste(text) => {
                    let outcome = console.paste(&text);
                    console.tell(outcome);
                }
                Event::Resize(..) => shown.clear(),
                _ => {}
            }
        }
        draw(&mut shown, lines(console, now)?)?;
    }
    Ok(())
}

fn press(console: &mut Console, actions: &mut Actions, key: KeyEvent) -> Result<()> {
    let Some(pressed) = pc_key(key) else { return Ok(()) };
    if pressed == QUIT {
        console.ask_to_quit();
    } else if let Some(binding) = console.binding(pressed)
        && let Some(action) = console.act(Source::Tap, binding)?
    {
        actions.carry_out(action, console);
    }
    console.release(Source::Tap);
    Ok(())
}

fn pc_key(key: KeyEvent) -> Option<PcKey> {
    Some(PcKey::Named(match key.code {
        // Windows reports a capital while Caps Lock is on, and AltGr as Ctrl with Alt.
        KeyCode::Char(letter @ ('a'..='z' | 'A'..='Z'))
            if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL =>
        {
            return Some(PcKey::control(letter));
        }
        KeyCode::Char(character) => return Some(PcKey::Character(character)),
        KeyCode::F(number) => NamedKey::Function(number),
        KeyCode::Enter => NamedKey::Enter,
        KeyCode::Esc => NamedKey::Escape,
        KeyCode::Tab => NamedKey::Tab,
        KeyCode::Backspace => NamedKey::Backspace,
        KeyCode::Delete => NamedKey::Delete,
        KeyCode::Insert => NamedKey::Insert,
        KeyCode::Home => NamedKey::Home,
        KeyCode::End => NamedKey::End,
        KeyCode::PageUp => NamedKey::PageUp,
        KeyCode::PageDown => NamedKey::PageDown,
        KeyCode::Up => NamedKey::Up,
        KeyCode::Down => NamedKey::Down,
        KeyCode::Left => NamedKey::Left,
        KeyCode::Right => NamedKey::Right,
        _ => return None,
    }))
}

fn lines(console: &mut Console, now: Millis) -> Result<Vec<String>> {
    let (columns, rows) = terminal::size().context("cannot use the terminal")?;
    let (columns, rows) = (usize::from(columns), usize::from(rows));
    let wrapped = |text: &str| wrap(text, |line| line.chars().count() < columns.max(2));
    let mut lines = match Cells::fitting(columns, rows) {
        _ if console.shows_help => {
            let left_out = [Action::NextSkin, Action::ToggleFade, Action::Menu, Action::ToggleKeys];
            wrapped(&console.keymap.help(&left_out))
        }
        Some(cells) => cells.lines(&console.driver.calculator.lcd()),
        None => wrapped("The LCD needs a terminal of at least 64×17."),
    };
    // A code is also given as text, which can be selected where there is no clipboard, as over SSH.
    let code = console.driver.calculator.text_to_copy().filter(|_| !console.shows_help);
    let room = rows.saturating_sub(lines.len() + 1) * columns.saturating_sub(1);
    lines.extend(code.iter().flat_map(|code| match code.len() > room.max(code::LONGEST) {
        true => wrapped(&format!("The code does not fit here; {}", console.keymap.how_to_copy())),
        false => wrapped(code),
    }));
    let mark = if console.driver.is_recording() { "● REC  " } else { "" };
    let status = console.messages.current(now).map(|message| message.text.clone());
    lines.extend(wrapped(&format!(
        "{mark}{}",
        status.unwrap_or_else(|| help_line(&console.keymap))
    )));
    lines.resize(rows, String::new());
    Ok(lines)
}

fn help_line(keymap: &Keymap) -> String {
    let way = |key: Key| {
        format!("{} {key}  ", keymap.ways_to_press(key).direct.first().map_or("-", String::as_str))
    };
    format!(
        "{}{} help  Ctrl+C quit",
        [Key::Exe, Key::Exit, Key::Menu].map(way).concat(),
        keymap.help_key()
    )
}

/// Writes only the lines that have changed, which matters over SSH.
fn draw(shown: &mut Vec<String>, lines: Vec<String>) -> io::Result<()> {
    let mut output = Vec::new();
    for (row, line) in lines.iter().enumerate().filter(|&(row, line)| shown.get(row) != Some(line))
    {
        queue!(
            output,
            cursor::MoveTo(0, row as u16),
            Clear(ClearType::CurrentLine),
            style::Print(line)
        )?;
    }
    *shown = lines;
    io::stdout().write_all(&output).and_then(|()| io::stdout().flush())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_c_is_ctrl_c_with_caps_lock_too() {
        let [control, shift, alt] = [KeyModifiers::CONTROL, KeyModifiers::SHIFT, KeyModifiers::ALT];
        let read = |letter, modifiers| pc_key(KeyEvent::new(KeyCode::Char(letter), modifiers));
        for (letter, modifiers) in [('c', control), ('C', control), ('C', control | shift)] {
            assert_eq!(read(letter, modifiers), Some(PcKey::control('c')));
        }
        assert_eq!(read('c', control | alt), Some(PcKey::Character('c')));
    }
}
