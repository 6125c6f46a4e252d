//! Loco's routes, which also keep each handler's signature for the API's document.

use axum::{handler::Handler, http::Method};
use loco_rs::{app::AppContext, controller};

use super::openapi::{Endpoint, Signature};

#[derive(Default)]
pub struct Routes {
    served: controller::Routes,
    endpoints: Vec<Endpoint>,
}

macro_rules! verbs {
    ($($verb:ident: $method:ident),*) => {$(
        pub fn $verb<H, Extractors, Arguments>(mut self, path: &'static str, handler: H) -> Self
        where
            H: Handler<Extractors, AppContext> + Signature<Arguments>,
            Extractors: 'static,
        {
            self.endpoints.push(Endpoint {
                method: Method::$method,
                path,
                handler: std::any::type_name::<H>(),
                describe: H::describe,
            });
            self.served = self.served.$verb(path, handler);
            self
        }
    )*};
}

impl Routes {
    pub fn new() -> Self {
        Self::default()
    }

    verbs!(get: GET, post: POST, put: PUT, patch: PATCH, delete: DELETE);

    pub fn merge(mut self, other: Self) -> Self {
        self.served = self.served.merge(other.served);
        self.endpoints.extend(other.endpoints);
        self
    }

    pub fn merge_all(self, others: Vec<Self>) -> Self {
        others.into_iter().fold(self, Self::merge)
    }

    pub fn endpoints(&self) -> &[Endpoint] {
        &self.endpoints
    }
}

impl From<Routes> for controller::Routes {
    fn from(routes: Routes) -> Self {
        routes.served
    }
}
