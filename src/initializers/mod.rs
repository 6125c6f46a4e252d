//! The state that a feature sets up once, before the app serves or works.

mod assistant;
mod events;
mod metrics;
mod uploads;

use loco_rs::app::Initializer;

pub fn all() -> Vec<Box<dyn Initializer>> {
    vec![
        Box::new(assistant::Setup),
        Box::new(events::Setup),
        Box::new(metrics::Setup),
        Box::new(uploads::Setup),
    ]
}
