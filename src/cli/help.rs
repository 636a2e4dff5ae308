//! Help that lists only what a subcommand uses, and the man page.

use anyhow::Result;
use clap::{Arg, Command};
use clap_mangen::Man;

/// The subcommands that never show the LCD, each with the options of `RunArgs` that it uses.
const TOOLS: &[(&str, &[&str])] = &[
    ("tactix solve", &[]),
    ("tactix move", &[]),
    ("tactix analyse", &[]),
    ("tactix duel", &["seed"]),
    ("tactix invite", &["seed"]),
    ("tactix reply", &[]),
    ("tactix show", &[]),
    ("snake list", &["data_dir"]),
    ("snake convert", &["data_dir"]),
    ("snake ladder", &["data_dir"]),
    ("snake report", &["data_dir"]),
    ("snake code", &["data_dir"]),
    ("snake tournament", &["data_dir", "seed"]),
    ("snake evolve", &["data_dir", "seed"]),
    ("calc", &["seed"]),
    ("check", &["data_dir"]),
    ("convert", &[]),
    ("export", &["data_dir"]),
    ("code", &[]),
    ("send", &["data_dir", "port"]),
    ("receive", &["port", "capture_scale", "capture_case", "capture_style"]),
    ("ports", &[]),
    ("memory", &["data_dir"]),
    ("memory save", &["data_dir"]),
    ("memory load", &["data_dir"]),
    ("keys", &["data_dir", "keymap"]),
    ("completions", &[]),
    ("man", &[]),
];

/// Every subcommand accepts all the global options. This hides those that mean nothing to it.
pub(super) fn hide_unused_options(command: Command) -> Command {
    let globals =
        Vec::from_iter(command.get_arguments().filter(|arg| arg.is_global_set()).cloned());
    TOOLS.iter().fold(command, |command, (path, used)| {
        // clap does not pass a global option down to a subcommand that has its own of that name.
        let own =
            |arg: &Arg| arg.clone().hide(!used.contains(&arg.get_id().as_str())).help_heading(None);
        add_options(command, path, globals.iter().map(own).collect())
    })
}

fn add_options(command: Command, path: &str, options: Vec<Arg>) -> Command {
    match path.split_once(' ') {
        Some((name, rest)) => {
            command.mut_subcommand(name, |inner| add_options(inner, rest, options))
        }
        None => command.mut_subcommand(path, |tool| tool.args(options)),
    }
}

/// One page, with a section for each subcommand.
pub(super) fn man_page(command: Command) -> Result<String> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let (man, mut page) = (Man::new(command.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut page = String::from_utf8(page)? + ".SH COMMANDS\n";
    describe_subcommands(&command, "cfx", &mut page)?;
    Ok(page + include_str!("man_ending.roff"))
}

fn describe_subcommands(parent: &Command, parent_name: &str, page: &mut String) -> Result<()> {
    for command in parent.get_subcommands() {
        let name = format!("{parent_name} {}", command.get_name());
        // The global options have been described once.
        let own =
            command.get_arguments().filter(|arg| !arg.is_global_set() && arg.get_id() != "help");
        let alone =
            Command::new(name.clone()).about(command.get_about().cloned().unwrap_or_default());
        let (man, mut text) = (Man::new(alone.disable_help_flag(true).args(own)), Vec::new());
        man.render_synopsis_section(&mut text)?;
        man.render_description_section(&mut text)?;
        man.render_options_section(&mut text)?;
        *page += &format!(".SS \"{name}\"\n");
        for line in String::from_utf8(text)?.lines() {
            *page += if line.starts_with(".SH") { ".PP" } else { line };
            page.push('\n');
        }
        describe_subcommands(command, &name, page)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    fn undescribed(command: &Command) -> Vec<String> {
        let own =
            command.get_arguments().filter(|arg| arg.get_help().is_none() && !arg.is_hide_set());
        let own = own.map(|arg| format!("{} {}", command.get_name(), arg.get_id()));
        own.chain(command.get_subcommands().flat_map(undescribed)).collect()
    }

    #[test]
    fn every_argument_is_described() {
        assert_eq!(undescribed(&crate::cli::Cli::command()), [""; 0]);
    }
}
