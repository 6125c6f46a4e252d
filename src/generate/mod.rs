//! `cargo loco generate`, which stands in for Loco's own.
//!
//! Overriding Loco's templates is not enough: its generators also migrate the developer's database,
//! need sea-orm-cli, and register what they write in files that VALKA does not have.

mod background;
mod changes;
mod controller;
mod field;
mod guard;
mod migration;
mod name;
mod project;
mod resource;

use std::process::ExitCode;

use changes::Changes;
use clap::{Parser, Subcommand};
use field::Field;
use guard::Guard;
use name::{Label, Name};

/// The error is a sentence for whoever typed the command.
type Result<T> = std::result::Result<T, String>;

const FIELDS: &str = "NAME:TYPE, then ! if required or ^ if also unique, then =LABEL in Spanish";

#[derive(Parser)]
#[command(bin_name = "cargo loco")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Loco takes it with any command. It changes nothing here.
    #[arg(short, long, global = true, hide = true)]
    environment: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    /// Write new code in this project's style. See docs/generators.md
    #[command(alias = "g", subcommand)]
    Generate(Kind),
}

#[derive(Subcommand)]
enum Kind {
    /// A table, its validation and its model
    Model {
        name: Name,
        #[arg(required = true, help = FIELDS)]
        fields: Vec<Field>,
    },
    /// A model with an admin's API and screen
    Scaffold {
        name: Name,
        #[arg(required = true, help = FIELDS)]
        fields: Vec<Field>,
        /// The screen's title, in Spanish
        #[arg(long)]
        title: Option<Label>,
        /// The ability that its routes ask for
        #[arg(long, default_value = "manage_club")]
        ability: Guard,
    },
    /// An API or pages, guarded, with their access rules and a test
    Controller(controller::Controller),
    /// A change to the schema, such as CreateVenues, AddNotesToVenues or RemoveNotesFromVenues
    Migration {
        name: Name,
        #[arg(help = FIELDS)]
        fields: Vec<Field>,
    },
    /// An outbox job and its worker
    Worker { name: Name },
    /// A command for `cargo loco task`
    Task { name: Name },
    /// A mail to a member, with its job and worker
    Mailer { name: Name },
    #[command(external_subcommand)]
    Other(Vec<String>),
}

/// `None` when the command line asks for something else.
pub fn run_if_asked() -> Option<ExitCode> {
    if !is_asked() {
        return None;
    }
    let Command::Generate(kind) = Cli::parse().command;
    Some(match generate(kind) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("valka: {cause}");
            ExitCode::FAILURE
        }
    })
}

fn is_asked() -> bool {
    let mut words = std::env::args_os().skip(1);
    while let Some(word) = words.next() {
        match word.to_string_lossy().as_ref() {
            "-e" | "--environment" => drop(words.next()),
            word if word == "help" || word.starts_with('-') => {}
            word => return matches!(word, "generate" | "g"),
        }
    }
    false
}

fn generate(kind: Kind) -> Result<()> {
    let mut changes = Changes::new()?;
    let planned = match kind {
        Kind::Model { name, fields } => resource::model(&mut changes, &name, fields),
        Kind::Scaffold {
            name,
            fields,
            title,
            ability,
        } => resource::scaffold(&mut changes, &name, fields, title, &ability),
        Kind::Controller(arguments) => controller::generate(&mut changes, arguments),
        Kind::Migration { name, fields } => migration::named(&mut changes, &name, fields),
        Kind::Worker { name } => background::worker(&mut changes, &name),
        Kind::Task { name } => background::task(&mut changes, &name),
        Kind::Mailer { name } => background::mailer(&mut changes, &name),
        Kind::Other(words) => Err(unsupported(&words[0])),
    };
    planned.map_err(|cause| format!("{cause} Nothing was written."))?;
    changes.write()
}

fn unsupported(kind: &str) -> String {
    let instead = match kind {
        "scheduler" => "Generate a worker, and list its job in src/workers/schedule.rs.",
        "data" => "Files in assets/ travel with the binary: read one with `Assets::text`.",
        "deployment" => "deploy/ already has those files.",
        "override" => "The templates are in .loco-templates/: edit them there.",
        _ => "The generators are model, migration, scaffold, controller, worker, task and mailer.",
    };
    format!("VALKA has no `{kind}` generator. {instead}")
}
