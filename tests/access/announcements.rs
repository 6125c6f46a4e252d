use super::{Rule, World};

pub async fn rules(_world: &World) -> Vec<Rule> {
    vec![]
}
