//! Values for the tests that generators write. Each call gives another, to suit unique columns.

#![allow(dead_code, reason = "only generated tests call these")]

use std::{
    cell::RefCell,
    collections::HashMap,
    sync::atomic::{AtomicI64, Ordering},
};

use chrono::TimeDelta;
use sea_orm::{
    ConnectionTrait,
    sea_query::{Order, Query},
};
use uuid::Uuid;

use super::{TestApp, Value, json, time};

/// A valid value of one of the generators' field types.
pub fn of(kind: &str) -> Value {
    static CALLS: AtomicI64 = AtomicI64::new(1);
    let n = CALLS.fetch_add(1, Ordering::Relaxed);
    let instant = time("2026-01-01T15:30:00Z") + TimeDelta::days(n);
    match kind {
        "string" => json!(format!("Ejemplo {n}")),
        "text" => json!(format!("Ejemplo {n},\nen dos líneas")),
        "int" => json!(n),
        "big_int" => json!(5_000_000_000 + n),
        "float" => json!(n as f64 + 0.5),
        "bool" => json!(true),
        "date" => json!(instant.date_naive()),
        "timestamp" => json!(instant),
        "uuid" => json!(Uuid::new_v4()),
        _ => panic!("there is no sample of `{kind}`"),
    }
}

pub async fn member_id(app: &TestApp) -> Uuid {
    app.member(&format!("Socio {}", of("int"))).await.id
}

/// The ids that the starter content has in `table`, each in turn.
pub async fn starter_id(app: &TestApp, table: &'static str) -> i64 {
    // A test has a thread to itself.
    thread_local! {
        static TURNS: RefCell<HashMap<&'static str, usize>> = Default::default();
    }
    valka::maintenance::starter::load(&app.ctx).await.unwrap();
    let query = Query::select()
        .column("id")
        .from(table)
        .order_by("id", Order::Asc)
        .take();
    let rows = app.ctx.db.query_all(&query).await.unwrap();
    assert!(
        !rows.is_empty(),
        "the starter content has no `{table}`: make this test create one"
    );
    let turn = TURNS.with_borrow_mut(|turns| {
        *turns
            .entry(table)
            .and_modify(|turn| *turn += 1)
            .or_default()
    });
    rows[turn % rows.len()].try_get_by_index(0).unwrap()
}
