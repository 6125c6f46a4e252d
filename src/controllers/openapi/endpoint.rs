//! A route as it was declared, and the names that the document gives it.

use axum::http::Method;

use super::Operation;

pub struct Endpoint {
    pub method: Method,
    pub path: &'static str,
    /// Its whole name, such as `valka::controllers::api::admin::programs::weeks::create`.
    pub handler: &'static str,
    pub describe: fn(&mut Operation),
}

impl Endpoint {
    pub(super) fn is_api(&self) -> bool {
        self.path.starts_with("/api/")
    }

    pub(super) fn verb(&self) -> String {
        self.method.as_str().to_lowercase()
    }

    pub(super) fn path_parameters(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.path.split('/').filter_map(parameter)
    }

    /// `get_programs_by_id`. It is made of the method and the path, so moving code never changes it.
    pub(super) fn id(&self) -> String {
        let words = self.path.split('/').skip(2).map(|segment| {
            parameter(segment).map_or_else(
                || segment.replace(['-', '.'], "_"),
                |name| format!("by_{name}"),
            )
        });
        format!("{}_{}", self.verb(), words.collect::<Vec<_>>().join("_"))
    }

    /// The handler's file or folder under `api/`, or under `api/admin/`: `admin/programs`.
    pub(super) fn area(&self) -> String {
        let module = self.handler.rsplit_once("::").unwrap_or_default().0;
        let module = module.split_once("::api::").map_or(module, |(_, own)| own);
        let depth = if module.starts_with("admin::") { 2 } else { 1 };
        module.split("::").take(depth).collect::<Vec<_>>().join("/")
    }

    /// The handler's module and name: `weeks: create`.
    pub(super) fn summary(&self) -> String {
        let mut names = self.handler.rsplit("::");
        let action = names.next().unwrap_or_default();
        let resource = names.next().unwrap_or_default();
        format!("{resource}: {action}").replace('_', " ")
    }
}

fn parameter(segment: &str) -> Option<&str> {
    segment.strip_prefix('{')?.strip_suffix('}')
}
