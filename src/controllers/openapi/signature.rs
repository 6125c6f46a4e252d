//! A handler is described by each of its arguments, and then by its answer.

use super::{Answer, Input, Operation};

#[diagnostic::on_unimplemented(
    message = "this handler cannot be described in the OpenAPI document",
    note = "each argument must be an `openapi::Input`, and the answer an `openapi::Answer`",
    note = "what goes in `Json`, `Path` or `Query` must derive `JsonSchema`"
)]
pub trait Signature<Arguments> {
    fn describe(operation: &mut Operation);
}

macro_rules! signatures {
    ($(($($argument:ident),*)),*) => {$(
        impl<Handler, Pending, $($argument: Input),*> Signature<($($argument,)*)> for Handler
        where
            Handler: FnOnce($($argument),*) -> Pending,
            Pending: Future<Output: Answer>,
        {
            fn describe(operation: &mut Operation) {
                $($argument::describe(operation);)*
                <Pending::Output as Answer>::describe(operation);
            }
        }
    )*};
}

// Clippy allows a function seven arguments.
signatures![
    (),
    (A),
    (A, B),
    (A, B, C),
    (A, B, C, D),
    (A, B, C, D, E),
    (A, B, C, D, E, F),
    (A, B, C, D, E, F, G)
];
