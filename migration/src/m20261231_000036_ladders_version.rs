//! A cache version for the ladders and the names that their steps match, and an index for a
//! member's coming bookings.

use sea_orm_migration::{prelude::*, sea_orm::DbBackend};

use crate::columns::*;

const WATCHED: [&str; 3] = ["ladders", "ladder_steps", "exercise_names"];
const WRITES: [&str; 3] = ["insert", "update", "delete"];
const INDEX: &str = "bookings_coming_index";

fn version() -> [(&'static str, ColumnDef); 1] {
    [("stamps", big_integer("ladders").default(0).take())]
}

fn create_triggers(backend: DbBackend) -> Vec<String> {
    if backend == DbBackend::Postgres {
        let function =
            "CREATE OR REPLACE FUNCTION stamp_ladders() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                UPDATE stamps SET ladders = txid_current() WHERE ladders <> txid_current();
                RETURN NULL;
            END $$";
        let triggers = WATCHED.map(|table| {
            format!(
                "CREATE CONSTRAINT TRIGGER stamp_ladders AFTER INSERT OR UPDATE OR DELETE ON {table}
                DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION stamp_ladders()"
            )
        });
        return [function.to_owned()].into_iter().chain(triggers).collect();
    }
    for_each_write(|table, write| {
        format!(
            "CREATE TRIGGER stamp_ladders_{table}_{write} AFTER {write} ON {table}
            BEGIN UPDATE stamps SET ladders = random(); END"
        )
    })
}

fn drop_triggers(backend: DbBackend) -> Vec<String> {
    if backend == DbBackend::Postgres {
        return vec!["DROP FUNCTION stamp_ladders CASCADE".to_owned()];
    }
    for_each_write(|table, write| format!("DROP TRIGGER stamp_ladders_{table}_{write}"))
}

fn for_each_write(statement: impl Fn(&str, &str) -> String) -> Vec<String> {
    let of_table = |table| WRITES.map(|write| statement(table, write));
    WATCHED.into_iter().flat_map(of_table).collect()
}

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        add_columns(manager, version()).await?;
        let mut statements = create_triggers(manager.get_database_backend());
        statements.push(format!(
            "CREATE INDEX {INDEX} ON bookings (member_id, class_id)"
        ));
        for sql in statements {
            manager.get_connection().execute_unprepared(&sql).await?;
        }
        Ok(())
    }

    async fn down(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let mut statements = drop_triggers(manager.get_database_backend());
        statements.push(format!("DROP INDEX {INDEX}"));
        for sql in statements {
            manager.get_connection().execute_unprepared(&sql).await?;
        }
        drop_columns(manager, version()).await
    }

    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }
}
