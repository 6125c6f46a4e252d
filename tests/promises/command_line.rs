//! A script written against a release's commands, flags and tasks still runs.

use std::collections::BTreeSet;

use super::{Release, lost_lines};
use crate::support::server::Installation;

fn printed_by(shell: &Installation, words: &[&str]) -> String {
    let output = shell.run(words);
    assert!(output.status.success(), "{words:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn section<'a>(help: &'a str, title: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = help.lines().skip_while(move |line| *line != title);
    lines.skip(1).take_while(|line| !line.is_empty())
}

fn flags_in(command: &str, help: &str) -> BTreeSet<String> {
    let flags = section(help, "Options:").flat_map(|line| {
        let words = line.split([' ', ',']).filter(|word| !word.is_empty());
        words.take_while(|word| word.starts_with('-'))
    });
    flags.map(|flag| format!("{command} {flag}")).collect()
}

/// The command, those under it, and the flags of each.
fn commands_from(shell: &Installation, words: &[&str]) -> BTreeSet<String> {
    let help = printed_by(shell, &[words, &["-h"]].concat());
    let command = [&["valka"], words].concat().join(" ");
    let mut lines = flags_in(&command, &help);
    let names = section(&help, "Commands:").filter_map(|line| line.split_whitespace().next());
    for name in names.filter(|name| *name != "help") {
        lines.extend(commands_from(shell, &[words, &[name]].concat()));
    }
    lines.insert(command);
    lines
}

/// From lines such as `restore  [Restore a backup: file:PATH [force:true]]`.
fn tasks_in(listing: &str) -> BTreeSet<String> {
    let mut lines = BTreeSet::new();
    for (task, detail) in listing.lines().filter_map(|line| line.split_once('[')) {
        let task = format!("valka task {}", task.trim());
        let arguments = detail.split(' ').filter_map(|word| word.split_once(':'));
        let mut required = Vec::new();
        for (name, _) in arguments.filter(|(_, example)| !example.is_empty()) {
            lines.insert(format!("{task} {}:", name.trim_start_matches('[')));
            required.extend((!name.starts_with('[')).then_some(name));
        }
        lines.insert(format!("{task} requires [{}]", required.join(", ")));
    }
    lines
}

#[test]
fn every_released_command_flag_and_task_is_there() {
    let shell = Installation::new(&[]);
    let mut today = commands_from(&shell, &[]);
    today.extend(tasks_in(&printed_by(&shell, &["task"])));
    for release in Release::all() {
        release.assert_keeps("commands.txt", &today);
    }
}

#[test]
fn a_lost_flag_task_or_argument_is_found_and_so_is_a_newly_required_one() {
    let released = "valka start -p\nvalka start --port";
    let lost = |help| lost_lines(released, &flags_in("valka start", help));
    assert_eq!(lost("Options:\n  -p, --port <PORT>  Port"), [""; 0]);
    assert_eq!(
        lost("Options:\n  -p, --listen <PORT>  Was --port"),
        ["gone or changed: valka start --port"]
    );

    let released = "valka task backup file:\nvalka task backup requires []";
    let lost = |listing| lost_lines(released, &tasks_in(listing)).len();
    assert_eq!(lost("backup  [Save: [file:PATH] [new:true]]"), 0);
    assert_eq!(lost("backup  [Save: [path:PATH]]"), 1);
    assert_eq!(lost("backup  [Save: file:PATH]"), 1);
    assert_eq!(lost("save  [Save: [file:PATH]]"), 2);
}
