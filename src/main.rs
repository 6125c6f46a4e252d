//! The `valka` binary: Loco's command line around the app.

#[cfg(debug_assertions)]
mod generate;

use std::process::ExitCode;

use migration::Migrator;
use rusqlite::ffi;
use valka::{app::App, tasks::ExportTypes};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main]
async fn main() -> ExitCode {
    stop_counting_sqlite_memory();
    #[cfg(debug_assertions)]
    if let Some(outcome) = generate::run_if_asked() {
        return outcome;
    }
    let outcome = if ExportTypes::is_asked() {
        ExportTypes::write()
    } else {
        loco_rs::cli::main::<App, Migrator>().await
    };
    valka::db::checkpoint::run();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("valka: {error}");
            ExitCode::FAILURE
        }
    }
}

/// The count, which nothing reads, makes all connections share one lock for every allocation.
#[expect(unsafe_code, reason = "the switch has no pragma and no safe wrapper")]
fn stop_counting_sqlite_memory() {
    // SAFETY: nothing has used SQLite yet, and this switch takes one int.
    unsafe { ffi::sqlite3_config(ffi::SQLITE_CONFIG_MEMSTATUS, 0) };
}
