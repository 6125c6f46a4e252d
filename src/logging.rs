//! Loco's log, but in colour only on a terminal.

use std::io::{IsTerminal, stdout};

use loco_rs::{
    app::Hooks,
    config::Logger,
    logger::{init_env_filter, init_layer},
};
use tracing_subscriber::{layer::SubscriberExt, util::SubscriberInitExt};

pub fn start<App: Hooks>(config: &Logger) {
    let is_coloured = stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    tracing_subscriber::registry()
        .with(init_layer(stdout, &config.format, is_coloured))
        .with(init_env_filter::<App>(
            config.override_filter.as_ref(),
            &config.level,
        ))
        .init();
}
