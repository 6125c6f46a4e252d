//! For the busiest queries. SeaORM makes every LIMIT a parameter, also that of `one`, and SQLite
//! then plans the statement anew each time that it runs.

use sea_orm::{ConnectionTrait, DbErr, EntityTrait, FromQueryResult, QueryTrait, Select};

pub trait Lookup<E: EntityTrait>: Sized {
    fn first<Row: FromQueryResult + Send>(
        self,
        most: u64,
        db: &impl ConnectionTrait,
    ) -> impl Future<Output = Result<Vec<Row>, DbErr>> + Send;

    /// As `one`, for a filter that a unique index answers.
    fn only(
        self,
        db: &impl ConnectionTrait,
    ) -> impl Future<Output = Result<Option<E::Model>, DbErr>> + Send;
}

impl<E: EntityTrait> Lookup<E> for Select<E> {
    async fn first<Row: FromQueryResult + Send>(
        self,
        most: u64,
        db: &impl ConnectionTrait,
    ) -> Result<Vec<Row>, DbErr> {
        let mut statement = self.build(db.get_database_backend());
        statement.sql += &format!(" LIMIT {most}");
        let rows = db.query_all_raw(statement).await?;
        rows.iter()
            .map(|row| Row::from_query_result(row, ""))
            .collect()
    }

    async fn only(self, db: &impl ConnectionTrait) -> Result<Option<E::Model>, DbErr> {
        Ok(self.all(db).await?.pop())
    }
}
