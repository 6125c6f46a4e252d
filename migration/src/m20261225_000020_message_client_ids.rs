//! The id that a sender's device gives a message, so that sending it again stores nothing.

use sea_orm_migration::prelude::*;

use crate::columns::*;

const INDEX: &str = "messages_sender_id_client_id_unique";

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let column = Table::alter()
            .table("messages")
            .add_column(uuid_null("client_id"))
            .take();
        manager.alter_table(column).await?;
        let index = Index::create()
            .name(INDEX)
            .table("messages")
            .col("sender_id")
            .col("client_id")
            .unique()
            .take();
        manager.create_index(index).await
    }

    async fn down(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        manager
            .drop_index(Index::drop().name(INDEX).to_owned())
            .await?;
        let column = Table::alter()
            .table("messages")
            .drop_column("client_id")
            .take();
        manager.alter_table(column).await
    }

    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }
}
