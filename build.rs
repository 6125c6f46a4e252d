//! Builds the frontend before a release build embeds it, so that `cargo install` needs no other step.

use std::{env, process::Command};

const SOURCES: [&str; 6] = [
    "assets",
    "domain-wasm/src",
    "frontend/build",
    "frontend/src",
    "frontend/vite.config.ts",
    "package-lock.json",
];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // A debug build reads the frontend from the checkout when it runs.
    if env::var("PROFILE").as_deref() != Ok("release") {
        return;
    }
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
    }
    if let Err(report) = build_frontend() {
        for line in report.lines() {
            println!("cargo::error={line}");
        }
    }
}

fn build_frontend() -> Result<(), String> {
    let mut build = Command::new("bash");
    build.args(["bin/build", "tools", "packages", "wasm", "frontend"]);
    // These describe this build, and would misdirect that of the WebAssembly.
    for name in [
        "CARGO_ENCODED_RUSTFLAGS",
        "RUSTC",
        "RUSTC_WORKSPACE_WRAPPER",
    ] {
        build.env_remove(name);
    }
    let output = build
        .output()
        .map_err(|cause| format!("VALKA needs bash to build its frontend: {cause}"))?;
    if output.status.success() {
        return Ok(());
    }
    let printed = String::from_utf8_lossy(&output.stderr);
    Err(format!("The frontend could not be built.\n{printed}"))
}
