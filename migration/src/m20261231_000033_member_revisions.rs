//! A cache version for each member, in the place of the one that all accounts shared.

use sea_orm_migration::{prelude::*, sea_orm::DbBackend};

use crate::columns::*;

/// What changed the shared one.
const WATCHED: [&str; 2] = ["members", "logins"];
const WRITES: [&str; 2] = ["update", "delete"];

fn revision() -> [(&'static str, ColumnDef); 1] {
    [("members", big_integer("revision").default(0).take())]
}

fn shared_version() -> [(&'static str, ColumnDef); 1] {
    [("stamps", big_integer("accounts").default(0).take())]
}

fn new_triggers(backend: DbBackend) -> Vec<String> {
    if backend == DbBackend::Postgres {
        return vec![
            "DROP FUNCTION stamp_accounts CASCADE".to_owned(),
            "CREATE OR REPLACE FUNCTION revise_member() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                NEW.revision = OLD.revision + 1;
                RETURN NEW;
            END $$"
                .to_owned(),
            "CREATE TRIGGER revise_member BEFORE UPDATE ON members
            FOR EACH ROW EXECUTE FUNCTION revise_member()"
                .to_owned(),
        ];
    }
    let mut statements = vec![
        "CREATE TRIGGER revise_member AFTER UPDATE ON members WHEN NEW.revision = OLD.revision
        BEGIN UPDATE members SET revision = revision + 1 WHERE id = NEW.id; END"
            .to_owned(),
    ];
    for table in WATCHED {
        statements
            .extend(WRITES.map(|write| format!("DROP TRIGGER stamp_accounts_{table}_{write}")));
    }
    statements
}

fn old_triggers(backend: DbBackend) -> Vec<String> {
    if backend == DbBackend::Postgres {
        let mut statements = vec![
            "DROP FUNCTION revise_member CASCADE".to_owned(),
            "CREATE OR REPLACE FUNCTION stamp_accounts() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                UPDATE stamps SET accounts = txid_current() WHERE accounts <> txid_current();
                RETURN NULL;
            END $$"
                .to_owned(),
        ];
        statements.extend(WATCHED.map(|table| {
            format!(
                "CREATE CONSTRAINT TRIGGER stamp_accounts AFTER UPDATE OR DELETE ON {table}
                DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION stamp_accounts()"
            )
        }));
        return statements;
    }
    let mut statements = vec!["DROP TRIGGER revise_member".to_owned()];
    for table in WATCHED {
        statements.extend(WRITES.map(|write| {
            format!(
                "CREATE TRIGGER stamp_accounts_{table}_{write} AFTER {write} ON {table}
                BEGIN UPDATE stamps SET accounts = random(); END"
            )
        }));
    }
    statements
}

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        add_columns(manager, revision()).await?;
        for sql in new_triggers(manager.get_database_backend()) {
            manager.get_connection().execute_unprepared(&sql).await?;
        }
        drop_columns(manager, shared_version()).await
    }

    async fn down(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        add_columns(manager, shared_version()).await?;
        for sql in old_triggers(manager.get_database_backend()) {
            manager.get_connection().execute_unprepared(&sql).await?;
        }
        drop_columns(manager, revision()).await
    }

    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }
}
